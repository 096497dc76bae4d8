#include "games/trails/bot/trail.hpp"

#include <bit>

#include "games/trails/rules/play/attempt.hpp"

namespace trails {
namespace {

constexpr Tick stride = 60;  // of the proof's time, from here to a goal
constexpr Span near_enough = 900;

Span gap_between(Point one, Point other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

bool covers(Feats has, Feats needed) {
  return (has & needed) == needed;
}

}  // namespace

Trail::Trail(const Course& course, std::string_view route)
    : course_(course), wary_(course.tuning), chart_(course.layout) {
  wary_.hurt_box += Point(500, 240);
  wary_.grace = std::min(wary_.grace, 2);
  wary_.step_up = 0;

  Life life = first_life(course);
  Events events;
  const auto note = [&](std::vector<Foothold>& places) {
    // A prize that the route happened to pass through is not needed.
    Feats feats = chart_.feats(life);
    for (std::size_t bit = 0; bit < chart_.landmarks().size(); ++bit) {
      const Part part = course.layout.things[chart_.landmarks()[bit]].part;
      if (part == Part::orb || part == Part::piece) feats &= ~(1U << bit);
    }
    places.push_back({life.pip.at, feats, life.beat});
  };
  note(footholds_);
  for (const Moves moves : unrolled(route).value_or(std::vector<Moves>{})) {
    step(course, life, moves, events);
    if (life.fate == Fate::alive && is_safe(life) && life.beat >= footholds_.back().time + hold_ticks)
      note(footholds_);
    if (life.beat % hold_ticks == 0) note(waypoints_);
  }
  note(footholds_);
  note(waypoints_);
}

// A ringing bell is a promise that will not keep.
bool Trail::is_safe(const Life& life) const {
  if (!life.pip.grounded || life.pip.riding != no_thing) return false;
  const Part below = course_.layout.tile(cell_of(life.pip.at - Point(0, 1))).part;
  return (is_firm(below) || below == Part::ledge) && life.bell == 0;
}

// The waypoint that Pip is closest to, among those whose feats are done.
int Trail::nearest(const Life& life) const {
  const Feats done = chart_.feats(life);
  const auto cost = [&](const Foothold& each) {
    constexpr Span out_of_turn = 6 * cell_size;
    if (!covers(done, each.feats)) return count_limit;
    return gap_between(each.at, life.pip.at) + std::popcount(done & ~each.feats) * out_of_turn;
  };
  const auto best = std::ranges::min_element(waypoints_.rbegin(), waypoints_.rend(), {}, cost);
  return static_cast<int>(waypoints_.rend() - best) - 1;
}

bool Trail::has_reached(int goal, const Life& life) const {
  constexpr int lookahead = 12;
  if (life.fate != Fate::alive) return life.fate == Fate::finished;
  const int exit = static_cast<int>(footholds_.size()) - 1;
  if (goal == exit || !life.pip.grounded || life.pip.riding != no_thing) return false;
  const Feats done = chart_.feats(life);
  if (course_.layout.boss) return covers(done, footholds_[goal].feats);
  return std::ranges::any_of(std::span(footholds_).subspan(goal, std::min(lookahead, exit - goal)),
                             [&](const Foothold& each) {
                               return each.at.y == life.pip.at.y && covers(done, each.feats) &&
                                      std::abs(each.at.x - life.pip.at.x) <= near_enough;
                             });
}

bool Trail::leads_to(int goal, Life life, std::span<const Moves> moves) const {
  Events events;
  for (const Moves each : moves) step(course_, life, each, events);
  return has_reached(goal, life);
}

std::optional<Trail::Plan> Trail::search(const Tuning& tuning, const Life& life, int goal, const Grain& grain,
                                         Search::Guide guide) const {
  constexpr Tick spare_time = 8 * core::ticks_per_second;
  constexpr Span stray = 14 * cell_size;
  constexpr Span pace = 100;  // what a tick of the proof is worth
  const Foothold& target = footholds_[goal];
  const int here = nearest(life);
  const Tick span = std::max(target.time - waypoints_[here].time, 0);
  const std::span<const Foothold> ahead =
      std::span(waypoints_)
          .subspan(here, std::min<std::size_t>(span / hold_ticks + 2, waypoints_.size() - here));
  const Span leash = stray + gap_between(ahead.front().at, life.pip.at);
  guide.rank = [&](const Life& tried) -> std::optional<int> {
    const Feats done = chart_.feats(tried);
    const int lacking = std::popcount(target.feats & ~done);
    if (boss_stands(course_.layout, tried))
      return lacking * stray * 10 + (tried.pip.grounded ? 0 : gap_between(tried.pip.at, tried.fight.at));
    Span closest = count_limit;
    int best = count_limit;
    for (const Foothold& each : ahead) {
      if (!covers(done, each.feats)) break;
      const Span gap = gap_between(each.at, tried.pip.at);
      closest = std::min(closest, gap);
      best = std::min(best, 2 * gap + (target.time - each.time) * pace);
    }
    if (closest > leash && !course_.layout.boss) return std::nullopt;
    // Lives that wait must not be crowded out by those that leap to their deaths.
    return tried.pip.grounded ? best - stray : best;
  };
  Search search({tuning, course_.layout}, chart_, life, grain, std::move(guide));
  for (Tick time = 0; time < 2 * span + spare_time && search.advance(); time += hold_ticks) {
    for (const Search::Node& node : search.frontier()) {
      if (!has_reached(goal, node.life)) continue;
      Plan found{search.moves_to(node), goal};
      if (leads_to(goal, life, found.moves)) return found;
    }
  }
  return std::nullopt;
}

std::optional<Trail::Plan> Trail::plan(const Life& life, int effort) const {
  constexpr int narrow = 48;
  const Tick now = waypoints_[nearest(life)].time;
  const Feats done = chart_.feats(life);
  const auto next = std::find_if(footholds_.begin(), footholds_.end() - 1, [&](const Foothold& each) {
    return course_.layout.boss ? !covers(done, each.feats) : each.time >= now + stride * (1 + effort / 2);
  });
  const int goal = static_cast<int>(next - footholds_.begin());
  const int beam = narrow << std::min(2 * effort, 4);
  const Grain& grain = effort == 0 ? coarse_grain : medium_grain;
  if (auto wary = search(wary_, life, goal, grain, {.beam = beam, .sure_footed = true})) return wary;
  return search(course_.tuning, life, goal, medium_grain, {.beam = beam});
}

}  // namespace trails
