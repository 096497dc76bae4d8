#include "games/siege/rules/mechanics.hpp"

namespace siege {

void start_roll(Turn& turn, Hero& hero, const HeroStats& stats, Vec2 move) {
  const HeroRules& rules = turn.content.heroes;
  hero.body.facing = core::unit(move, hero.body.facing);
  hero.body.begin(Doing::roll, ticks_for(rules.roll_time));
  hero.immune = std::max(hero.immune, stats.roll_immunity);
  hero.roll_wait = hero.body.total + core::to_ticks(rules.roll_cooldown);
  hero.riposte = hero.body.total + core::to_ticks(turn.content.traits.riposte_time);
  turn.emit(EventKind::dodge, hero, hero.class_.index);
}

void finish_roll(Turn& turn, Hero& hero, const HeroStats& stats) {
  if (!stats.boosts.has(Stat::tumble)) return;
  hero.reload_wait = 0;
  hero.fired = 0;
  trait_burst(turn, hero.body.position, Element::steel,
              core::to_float(stats.boosts.amount(Stat::tumble)) * stats.power, turn.seat_of(hero));
}

void reward_evasion(Turn& turn, Hero& hero) {
  Tick& wait = hero.abilities.front().wait;
  wait = std::max(0, wait - core::to_ticks(turn.content.heroes.evade_recharge));
  turn.emit(EventKind::evade, hero, hero.class_.index);
}

// Fast out of the blocks and slower into the finish, for the same distance in all.
Vec2 roll_velocity(const Hero& hero, const HeroStats& stats) {
  const Tick total = std::max(1, hero.body.total);
  const float through = (core::to_float(hero.body.elapsed) + 0.5F) / core::to_float(total);
  return hero.body.facing * (stats.roll_distance / core::to_seconds(total) * (1.5F - through));
}

}  // namespace siege
