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

// Ticks until the end of a daze that has begun, or is the next move; otherwise 0.
Tick time_to_strike(const Boss& boss, const Fight& fight) {
  if (fight.move == Fight::reeling) return 0;
  const std::vector<BossMove>& moves = boss.phases[fight.phase].moves;
  Tick left = -fight.age;
  for (int ahead = 0; ahead <= 1; ++ahead) {
    const BossMove& move = moves[(fight.move + ahead) % moves.size()];
    left += core::to_ticks(move.seconds);
    if (move.deed == Deed::dazed) return left;
  }
  return 0;
}

// The x at which the boss is first dazed, unless that depends on where Pip is.
std::optional<Span> perch_of(const Phase& phase) {
  std::optional<Span> x;
  for (const BossMove& move : phase.moves) {
    if (move.deed == Deed::dazed) break;
    if (move.to) x = to_span(move.to->x - 0.5F);
    if (move.to_mark) x.reset();
  }
  return x;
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
  if (course_.layout.boss) return life.fight.phase >= goal && life.pip.grounded;
  const int exit = static_cast<int>(footholds_.size()) - 1;
  if (goal == exit || !life.pip.grounded || life.pip.riding != no_thing) return false;
  const Feats done = chart_.feats(life);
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
    Span closest = count_limit;
    int best = count_limit;
    for (const Foothold& each : ahead) {
      if (!covers(done, each.feats)) break;
      const Span gap = gap_between(each.at, tried.pip.at);
      closest = std::min(closest, gap);
      best = std::min(best, 2 * gap + (target.time - each.time) * pace);
    }
    if (closest > leash) return std::nullopt;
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

// Goes for the blow if there is time to land one, and otherwise for staying alive within reach of the next
// chance.
std::optional<Trail::Plan> Trail::plan_a_fight(const Boss& boss, const Life& life) const {
  constexpr Tick foresight = 90;
  constexpr Span striking_distance = 7 * cell_size;
  constexpr int dodging_beam = 24;
  constexpr int hunting_beam = 90;
  const int phase = life.fight.phase;
  const bool won = !boss_stands(course_.layout, life);
  const Tick chance = won ? 4 * foresight : time_to_strike(boss, life.fight);
  const auto rank = [&](const Life& tried) { return rank_in_a_fight(boss, tried); };
  // Either way of waiting can miss the same chance for ever, so it tries each in turn.
  const bool closes_in = !won && life.beat / (20 * core::ticks_per_second) % 2 == 1;
  const std::optional<Span> perch = closes_in ? perch_of(boss.phases[phase]) : std::nullopt;
  std::optional<Plan> dodge;
  Span to_beat = count_limit;
  for (const Tuning* tuning : {&wary_, &course_.tuning}) {
    Search search({*tuning, course_.layout}, chart_, life, coarse_grain,
                  {rank, chance > 0 ? hunting_beam : dodging_beam});
    for (Tick time = hold_ticks; time <= chance + foresight && search.advance(); time += hold_ticks) {
      for (const Search::Node& node : search.frontier()) {
        if (has_reached(phase + 1, node.life)) return Plan{search.moves_to(node), phase + 1};
        const Span too_far =
            perch ? std::max(std::abs(node.life.pip.at.x - *perch) - striking_distance, 0) : 0;
        if (time != foresight || !node.life.pip.grounded || too_far >= to_beat) continue;
        dodge = {search.moves_to(node), phase};
        to_beat = too_far;
      }
    }
    if (dodge) to_beat = 0;
    if (dodge && chance == 0) break;
  }
  return dodge;
}

std::optional<Trail::Plan> Trail::plan(const Life& life, int effort) const {
  constexpr int narrow = 48;
  if (course_.layout.boss) return plan_a_fight(*course_.layout.boss, life);
  const Tick now = waypoints_[nearest(life)].time;
  const auto next = std::find_if(footholds_.begin(), footholds_.end() - 1, [&](const Foothold& each) {
    return each.time >= now + stride * (1 + effort / 2);
  });
  const int goal = static_cast<int>(next - footholds_.begin());
  const int beam = narrow << std::min(2 * effort, 4);
  const Grain& grain = effort == 0 ? coarse_grain : medium_grain;
  if (auto wary = search(wary_, life, goal, grain, {.beam = beam, .sure_footed = true})) return wary;
  return search(course_.tuning, life, goal, medium_grain, {.beam = beam});
}

}  // namespace trails
