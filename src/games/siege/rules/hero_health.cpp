// Wounds, and the ways to recover from them.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr Tick hero_flinch_ticks = 10;
constexpr Tick fall_ticks = 50;
constexpr float wound_push = 5;
constexpr Tick rest_pulse = 30;

}  // namespace

bool wound_hero(Turn& turn, Hero& hero, float damage, Vec2 from) {
  if (!hero.alive() || hero.immune > 0) return false;
  const float taken = damage * 100 / (100 + stats_of(turn.content, hero).defence);
  const Vec2 away = core::unit(hero.body.position - from, -hero.body.facing);
  const float least = turn.state.setup.horde > 0 ? 1 : 0;
  hero.health = std::max(least, hero.health - taken);
  hero.immune = core::to_ticks(turn.content.heroes.wound_immunity);
  hero.push = away * wound_push;
  turn.emit(
      {EventKind::wound, hero.id, hero.body.position, away, taken, turn.seat_of(hero), hero.class_.index});

  if (hero.health <= 0) {
    hero.body.begin(Doing::fallen, fall_ticks);
    hero.velocity = {0, 0};
    turn.emit(EventKind::hero_falls, hero, hero.class_.index);
  } else if (hero.body.at_ease() || hero.body.doing == Doing::gather) {
    hero.body.begin(Doing::flinch, hero_flinch_ticks);
  }
  return true;
}

float heal_hero(const Content& content, Hero& hero, float health) {
  const float before = hero.health;
  hero.health = std::min(stats_of(content, hero).full_health, hero.health + health);
  return hero.health - before;
}

void drink_potion(Turn& turn, Hero& hero) {
  const HeroRules& rules = turn.content.heroes;
  const float full = stats_of(turn.content, hero).full_health;
  if (count_of(hero, rules.potion) == 0 || hero.health >= full) return;
  give(hero, {rules.potion, -1});
  hero.potion_wait = core::to_ticks(rules.potion_cooldown);
  turn.emit(EventKind::potion, hero, rules.potion.index,
            heal_hero(turn.content, hero, full * rules.potion_heals));
}

bool is_resting(const Content& content, const State& state, const Hero& hero) {
  return state.phase == Phase::break_ && hero.alive() &&
         core::within(hero.body.position, village_fire.centre, content.heroes.rest_range);
}

void rest(Turn& turn, Hero& hero) {
  if (turn.state.phase_ticks % rest_pulse != 0 || !is_resting(turn.content, turn.state, hero)) return;
  const float share = turn.content.heroes.rest_heals * core::to_seconds(rest_pulse);
  const float healed = heal_hero(turn.content, hero, share * stats_of(turn.content, hero).full_health);
  if (healed > 0) turn.emit(EventKind::heal, hero, hero.class_.index, healed);
}

void return_fallen_guests(Turn& turn) {
  for (Hero& hero : turn.state.heroes) {
    if (hero.alive()) continue;
    hero.body = {.position = village_fire.centre + Vec2{0, 2}};
    hero.health = stats_of(turn.content, hero).full_health / 2;
    turn.emit(EventKind::hero_returns, hero, hero.class_.index);
  }
}

}  // namespace siege
