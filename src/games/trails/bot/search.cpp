#include "games/trails/bot/search.hpp"

#include <numeric>

#include "core/random.hpp"

namespace trails {
namespace {

constexpr Tick longest_wait = 15 * core::ticks_per_second;
// Pip may have to wait this far from a thing.
constexpr Point waiting_room{4 * cell_size, 3 * cell_size};
constexpr int phase_shift = 24;

Tick round_of(const Thing& thing) {
  if (thing.part == Part::ember) return 0;
  return thing.track.size() > 1 ? static_cast<Tick>(thing.track.size()) : 0;
}

Tick round_of(const Boss& boss) {
  float longest = 0;
  for (const Phase& phase : boss.phases) {
    float seconds = 2;
    for (const BossMove& move : phase.moves) seconds += move.seconds;
    longest = std::max(longest, seconds);
  }
  return core::to_ticks(longest);
}

// Rounds to the nearest, so that standing still is a class of its own.
int class_of(int value, int width) {
  return (value + width / 2 + 4000 * width) / width;
}

bool is_on_an_edge(const Layout& layout, const Life& life) {
  if (life.pip.riding != no_thing) {
    const Span middle = pose_of(layout, life, life.pip.riding).at.x;
    return std::abs(life.pip.at.x - middle) > layout.things[life.pip.riding].half.x;
  }
  const Tile& below = layout.tile(cell_of(life.pip.at - Point(0, 1)));
  return below.part != Part::ledge && !is_solid(layout, life, below);
}

// Of two lives that are alike, the one that is further on its way is worth keeping.
bool is_ahead(const Life& one, const Life& other) {
  if (one.fate == Fate::finished) return one.beat < other.beat;
  return (one.pip.at.x - other.pip.at.x) * one.pip.speed.x > 0;
}

Search::Node& place_in(std::vector<Search::Node>& pool, std::size_t index) {
  if (index == pool.size()) pool.emplace_back();
  return pool[index];
}

}  // namespace

Chart::Chart(const Layout& layout)
    : layout_(&layout), rounds_(layout.districts.size(), layout.boss ? round_of(*layout.boss) : 0) {
  const auto mark = [&](const Box& box, Tick round) {
    for (const int district : layout.districts_in(box.grown(waiting_room)))
      rounds_[district] = std::max(rounds_[district], std::min(round, longest_wait));
  };
  for (ThingId id = 0; id < std::ssize(layout.things); ++id) {
    const Thing& thing = layout.things[id];
    const bool counts = thing.part == Part::key || thing.part == Part::door || thing.part == Part::orb ||
                        thing.part == Part::piece;
    if (counts && landmarks_.size() < phase_shift) landmarks_.push_back(id);
    if (round_of(thing) > 0) mark(thing.swept(), round_of(thing));
  }
  for (int index = 0; index < std::ssize(layout.tiles); ++index) {
    const Part part = layout.tiles[index].part;
    if (part == Part::sun_block || part == Part::moon_block) minds_the_moon_ = true;
    if (part == Part::tick_block || part == Part::tock_block)
      mark(Box::around(centre_of({index % layout.size.x, index / layout.size.x}), {}), 2 * layout.tempo);
  }
}

Feats Chart::feats(const Life& life) const {
  Feats feats = ((1U << life.fight.phase) - 1) << phase_shift;
  for (std::size_t bit = 0; bit < landmarks_.size(); ++bit)
    feats |= Feats{life.has_taken(landmarks_[bit])} << bit;
  return feats;
}

int rank_in_a_fight(const Boss& boss, const Life& life) {
  constexpr int phase_worth = 1'000'000;
  const Point gap = glm::abs(life.fight.at + Point(0, to_span(boss.size.y)) - life.pip.at);
  const bool waiting = life.pip.grounded && life.pip.speed.x == 0;
  const bool hunting = !waiting && life.fight.phase < std::ssize(boss.phases);
  return (hunting ? gap.x + gap.y : 0) - life.fight.phase * phase_worth;
}

Search::Search(const Course& course, const Chart& chart, const Life& start, const Grain& grain, Guide guide)
    : course_(course),
      chart_(chart),
      grain_(grain),
      guide_(std::move(guide)),
      sightings_(1024),
      frontier_{{start}},
      frontier_size_(1) {}

std::uint64_t Search::key_of(const Life& life) const {
  constexpr Tick bell_grain = 45;
  constexpr Span mark_grain = 4 * cell_size;
  std::uint64_t key = core::scramble(chart_.feats(life));
  const auto add = [&](int value) {
    key = (key + static_cast<std::uint32_t>(value) + 1) * 0x9E3779B97F4A7C15ULL;
  };
  if (life.fate == Fate::finished) return core::scramble(key) | 1U;
  const Pip& pip = life.pip;
  const bool can_jump = pip.grounded || pip.grace > 0 || pip.wall != 0 || pip.spare_jump;
  add(class_of(pip.at.x, grain_.place.x));
  add(class_of(pip.at.y, grain_.place.y));
  add(class_of(pip.speed.x, grain_.speed.x));
  add(class_of(pip.speed.y, grain_.speed.y));
  for (const bool flag :
       {pip.grounded, can_jump, can_jump && pip.held, pip.spare_jump, life.moon && chart_.minds_the_moon()})
    add(int{flag});
  add((life.bell + bell_grain - 1) / bell_grain);
  // A spider or a boar that has been drawn out makes another world.
  for (const Timer& timer : life.timers) {
    const Thing& thing = course_.layout.things[timer.thing];
    if (thing.lure && thing.lure->grown(waiting_room).overlaps({pip.at, pip.at + 1})) add(timer.thing);
  }
  if (course_.layout.boss) add(life.fight.at.x / mark_grain);
  return core::scramble(key) | 1U;
}

bool Search::play(Life& life, Moves moves) {
  for (Tick tick = 0; tick < hold_ticks && life.fate == Fate::alive; ++tick) {
    const bool airborne = !life.pip.grounded;
    step(course_, life, moves, events_);
    if (guide_.sure_footed && airborne && life.pip.grounded && is_on_an_edge(course_.layout, life))
      return false;
  }
  events_.clear();
  return life.fate != Fate::dead;
}

void Search::expand(const Node& parent) {
  const Pip& pip = parent.life.pip;
  const Steer on = pip.facing > 0 ? Steer::right : Steer::left;
  const Steer back = pip.facing > 0 ? Steer::left : Steer::right;
  const bool on_a_ledge =
      pip.grounded && course_.layout.tile(cell_of(pip.at - Point(0, 1))).part == Part::ledge;
  const std::uint64_t parent_key = key_of(parent.life);
  // An input that changes nothing comes first, so that a route is not made of needless twitches.
  const bool holds = pip.held && !pip.grounded;
  for (const Moves moves :
       {Moves{on, holds}, Moves{on, !holds}, Moves{Steer::still, holds}, Moves{Steer::still, !holds},
        Moves{back, holds}, Moves{back, !holds}, Moves{Steer::down}}) {
    if (moves.steer == Steer::down && !on_a_ledge) continue;
    Node& child = place_in(children_, candidates_.size());
    child.life = parent.life;
    if (!play(child.life, moves)) continue;
    const std::optional<int> rank = guide_.rank ? guide_.rank(child.life) : 0;
    if (!rank) continue;
    child.rank = *rank;
    const std::uint64_t key = key_of(child.life);
    candidates_.push_back({{parent.trace, moves}, key, key == parent_key && child.life.pip.at != pip.at});
    if (guide_.beam > 0) continue;
    admit(child, candidates_.back());
    candidates_.clear();
  }
}

Search::Sighting& Search::sighting(std::uint64_t key) {
  const auto place_of = [](std::vector<Sighting>& table, std::uint64_t wanted) -> Sighting& {
    auto index = static_cast<std::size_t>(wanted >> 32U) & (table.size() - 1);
    while (table[index].key != 0 && table[index].key != wanted) index = (index + 1) & (table.size() - 1);
    return table[index];
  };
  if (2 * sighted_ > sightings_.size()) {
    std::vector<Sighting> larger(4 * sightings_.size());
    for (const Sighting& seen : sightings_) {
      if (seen.key != 0) place_of(larger, seen.key) = seen;
    }
    sightings_ = std::move(larger);
  }
  return place_of(sightings_, key);
}

// Waiting is standing on one spot again and again, so the ground is new again at once.
bool Search::is_new(const Sighting& seen, const Life& life, bool goes_on) const {
  constexpr Tick dawdling = 5 * hold_ticks;
  if (goes_on && time_ - seen.first <= dawdling) return true;
  const bool rested = life.pip.grounded || goes_on || time_ - seen.last >= grain_.revisit;
  return rested && time_ - seen.first <= chart_.round_at(life.pip.at) * grain_.patience;
}

void Search::admit(Node& node, const Candidate& candidate) {
  Sighting& seen = sighting(candidate.key);
  if (seen.key != 0 && seen.last == time_) {
    Node& rival = frontier_[seen.holder];
    if (!is_ahead(node.life, rival.life)) return;
    traces_[rival.trace] = candidate.trace;
    std::swap(rival.life, node.life);
    return;
  }
  if (seen.key == 0) {
    seen = {candidate.key, time_};
    ++sighted_;
  } else if (!is_new(seen, node.life, candidate.goes_on)) {
    return;
  }
  seen.last = time_;
  seen.holder = static_cast<int>(frontier_size_);
  node.trace = lives_kept();
  traces_.push_back(candidate.trace);
  std::swap(place_in(frontier_, frontier_size_++), node);
}

bool Search::advance() {
  time_ += hold_ticks;
  std::swap(parents_, frontier_);
  for (const Node& parent : std::span(parents_.data(), std::exchange(frontier_size_, 0))) {
    if (parent.life.fate == Fate::alive) expand(parent);
  }
  std::vector<int> order(candidates_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return children_[index].rank; });
  for (const int index : order) {
    if (std::cmp_less(frontier_size_, guide_.beam)) admit(children_[index], candidates_[index]);
  }
  candidates_.clear();
  return frontier_size_ > 0;
}

std::vector<Moves> Search::moves_to(const Node& node) const {
  std::vector<Moves> moves;
  for (int at = node.trace; at >= 0; at = traces_[at].parent)
    moves.insert(moves.end(), hold_ticks, traces_[at].moves);
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace trails
