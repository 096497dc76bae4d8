// Whether an attempt from a file is safe to step.
#include "games/trails/rules/play/attempt.hpp"

namespace trails {
namespace {

bool is_within(int value, int low, int high) {
  return value >= low && value <= high;
}

bool is_near(Point point) {
  constexpr Span far = 2 * longest_side * cell_size;
  return is_within(point.x, -far, far) && is_within(point.y, -far, far);
}

bool is_part(const Layout& layout, ThingId id, Part one, Part other) {
  return id >= 0 && id < std::ssize(layout.things) &&
         (layout.things[id].part == one || layout.things[id].part == other);
}

bool is_sound(const Layout& layout, const Pip& pip) {
  const auto is_brief = [](Tick ticks) { return is_within(ticks, 0, 2 * core::ticks_per_second); };
  return is_near(pip.at) && is_within(pip.speed.x, -fastest_speed, fastest_speed) &&
         is_within(pip.speed.y, -fastest_speed, fastest_speed) && (pip.facing == 1 || pip.facing == -1) &&
         is_within(pip.wall, -1, 1) && is_brief(pip.wall_grace) && is_brief(pip.grace) &&
         is_brief(pip.buffered) && is_brief(pip.locked) &&
         (pip.riding == no_thing || is_part(layout, pip.riding, Part::platform, Part::raft));
}

bool is_sound(const Layout& layout, const Fight& fight) {
  const int phases = layout.boss ? static_cast<int>(layout.boss->phases.size()) : 0;
  if (!is_within(fight.phase, 0, phases) || !is_within(fight.age, 0, longest_route) || !is_near(fight.at) ||
      !is_near(fight.from) || !is_near(fight.to) || !is_near({fight.mark, 0}) ||
      !is_within(fight.facing, -1, 1))
    return false;
  if (!layout.boss || fight.phase == phases) return fight.missiles.empty();
  const std::vector<BossMove>& moves = layout.boss->phases[fight.phase].moves;
  const int last = static_cast<int>(moves.size()) - 1;
  return is_within(fight.move, Fight::reeling, last) &&
         std::ranges::all_of(fight.missiles, [&](const Missile& missile) {
           return is_within(missile.move, 0, last) && missile.index >= 0 &&
                  missile.index < std::ssize(moves[missile.move].throws) && is_near(missile.from) &&
                  is_within(missile.facing, -1, 1) && is_within(missile.age, 0, 10 * core::ticks_per_second);
         });
}

bool is_sound(const Layout& layout, const Life& life) {
  const int things = static_cast<int>(layout.things.size());
  return is_sound(layout, life.pip) && is_sound(layout, life.fight) &&
         std::ssize(life.taken) == things / 32 + 1 &&
         is_part(layout, life.origin, Part::start, Part::checkpoint) &&
         is_part(layout, life.checkpoint, Part::start, Part::checkpoint) &&
         is_within(life.beat, 0, count_limit) && is_within(life.bell, 0, longest_route) &&
         is_within(life.embers, 0, most_things) && is_within(life.keys, 0, most_things) &&
         std::ranges::all_of(life.timers, [&](const Timer& timer) {
           return is_within(timer.thing, 0, things - 1) && is_within(timer.age, 1, longest_route);
         });
}

bool is_sound(const Chain& chain) {
  return is_within(chain.length, 0, most_things) && is_within(chain.longest, 0, most_things) &&
         is_within(chain.left, 0, longest_route) && is_within(chain.links, 0, 20 * most_things);
}

}  // namespace

bool is_sound(const Course& course, const Attempt& attempt) {
  return attempt.fingerprint == course.layout.fingerprint && is_sound(course.layout, attempt.life) &&
         is_sound(course.layout, attempt.kept) && is_sound(attempt.chain) && is_sound(attempt.kept_chain) &&
         is_within(attempt.clock, 0, count_limit) && is_within(attempt.deaths, 0, count_limit) &&
         is_within(attempt.dying, 0, longest_route) && (!attempt.route || unrolled(*attempt.route));
}

}  // namespace trails
