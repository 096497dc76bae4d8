#include "games/trails/rules/play/life.hpp"

#include "games/trails/rules/play/mechanics.hpp"

namespace trails {
namespace {

// What was knocked out is seen coming back before it can do harm.
constexpr Tick return_warning = 30;
constexpr Span fatal_depth = -1500;

Tick timer_length(const Thing& thing) {
  return thing.waits ? static_cast<Tick>(thing.track.size()) : thing.lasts;
}

bool is_in_the_tide(const Turn& turn, const Tide& tide) {
  const Point middle = turn.life.pip.at + Point(0, turn.tuning.body.y / 2);
  const Point ahead = step_of(tide.way);
  const Span edge = tide_edge(turn.layout, tide, turn.life);
  return ((is_level(tide.way) ? middle.x : middle.y) - edge) * (ahead.x + ahead.y) < 0;
}

}  // namespace

Life first_life(const Course& course) {
  Life life{.checkpoint = course.layout.start};
  life.taken.resize(course.layout.things.size() / 32 + 1);
  return next_life(course, std::move(life));
}

Life next_life(const Course& course, Life life) {
  const Layout& layout = course.layout;
  life.fate = Fate::alive;
  life.pip = {.at = layout.things[life.checkpoint].home - Point(0, cell_size / 2)};
  life.pip.grounded = is_firm(layout.tile(cell_of(life.pip.at - Point(0, 1))).part);
  life.beat = life.bell = 0;
  life.origin = life.checkpoint;
  life.banking = life.moon = false;
  life.timers.clear();
  if (layout.boss) life.fight = fight_from_home(layout, *layout.boss, life.fight.phase);
  return life;
}

void step(const Course& course, Life& life, Moves moves, Events& events) {
  if (life.fate != Fate::alive) return;
  const Layout& layout = course.layout;
  const Turn turn{course.tuning, layout, life, events, moves, life.pip.at};
  ++life.beat;
  life.banking = false;
  life.bell = std::max(life.bell - 1, 0);
  for (Timer& timer : life.timers) ++timer.age;
  std::erase_if(life.timers,
                [&](const Timer& timer) { return timer.age >= timer_length(layout.things[timer.thing]); });

  move_pip(turn);
  touch_things(turn);
  touch_tiles(turn);
  if (layout.boss) step_fight(turn, *layout.boss);
  if (life.pip.at.y < fatal_depth || (layout.tide && is_in_the_tide(turn, *layout.tide))) turn.kill();
  if (life.fate == Fate::dead) turn.tell(EventKind::died);
}

Tick age_of(const Life& life, ThingId id) {
  const auto timer = std::ranges::find(life.timers, id, &Timer::thing);
  return timer == life.timers.end() ? 0 : timer->age;
}

Pose pose_of(const Layout& layout, const Life& life, ThingId id, Tick ago) {
  const Thing& thing = layout.things[id];
  const Tick age = age_of(life, id);
  const auto tick = static_cast<std::uint32_t>(std::max((thing.waits ? age : life.beat) - ago, 0));
  const auto length = static_cast<std::uint32_t>(thing.track.size());
  Pose pose = thing.track[length > 1 ? tick % length : 0];
  if (age > 0 && !thing.waits) pose.act = age < thing.lasts - return_warning ? Act::absent : Act::warning;
  if (life.has_taken(id) && thing.part != Part::checkpoint) pose.act = Act::absent;
  if (thing.phases != 0xFF && (thing.phases >> life.fight.phase & 1U) == 0) pose.act = Act::absent;
  return pose;
}

bool is_solid(const Layout& layout, const Life& life, const Tile& tile) {
  switch (tile.part) {
    case Part::air: return false;
    case Part::tick_block: return life.beat / layout.tempo % 2 == 0;
    case Part::tock_block: return life.beat / layout.tempo % 2 == 1;
    case Part::sun_block: return !life.moon;
    case Part::moon_block: return life.moon;
    case Part::bell_block: return life.bell > 0;
    case Part::crumble:
    case Part::door: return pose_of(layout, life, tile.thing).act != Act::absent;
    default: return is_firm(tile.part);
  }
}

Span tide_edge(const Layout& layout, const Tide& tide, const Life& life) {
  const Point origin = layout.things[life.origin].home;
  const Point ahead = step_of(tide.way);
  const Span advance =
      to_span(std::min(tide.speed * core::to_seconds(life.beat) - tide.lead, 2.0F * longest_side));
  return (is_level(tide.way) ? origin.x : origin.y) + advance * (ahead.x + ahead.y);
}

}  // namespace trails
