// Wounds, and the ways to recover from them.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr Tick hero_flinch_ticks = 10;
constexpr Tick fall_ticks = 50;
constexpr float wound_push = 5;
constexpr Tick rest_pulse = 30;

// Regeneration is counted over this many seconds.
constexpr float regeneration_time = 10;

// What is left of a wound after the ward, if it is up.
float ward_off(Turn& turn, Hero& hero, const Boosts& boosts, float damage) {
  if (!boosts.has(Stat::ward) || hero.ward_wait > 0) return damage;
  const float stopped = damage * core::saturate(boosts.share(Stat::ward));
  hero.ward_wait = core::to_ticks(turn.content.traits.ward_time);
  turn.emit(EventKind::warded, hero, hero.class_.index, stopped);
  return damage - stopped;
}

void catch_second_wind(Turn& turn, Hero& hero, const HeroStats& stats) {
  if (!stats.boosts.has(Stat::second_wind) || hero.second_wind_spent) return;
  hero.second_wind_spent = true;
  hero.health = stats.full_health * core::saturate(stats.boosts.share(Stat::second_wind));
  hero.immune = std::max(hero.immune, core::ticks_per_second);
  turn.emit(EventKind::second_wind, hero, hero.class_.index, hero.health);
}

}  // namespace

float wound_share(float defence) {
  return 100 / (100 + defence);
}

bool wound_hero(Turn& turn, Hero& hero, float damage, Vec2 from) {
  if (!hero.in_play() || hero.immune > 0) return false;
  const HeroStats stats = stats_of(turn.content, hero);
  const float taken = ward_off(turn, hero, stats.boosts, damage * wound_share(stats.defence));
  hero.immune = core::to_ticks(turn.content.heroes.wound_immunity);
  if (taken <= 0) return true;

  const Vec2 away = core::unit(hero.body.position - from, -hero.body.facing);
  const float least = turn.state.setup.horde > 0 ? 1 : 0;
  hero.health = std::max(least, hero.health - taken);
  hero.push = away * wound_push;
  turn.emit(
      {EventKind::wound, hero.id, hero.body.position, away, taken, turn.seat_of(hero), hero.class_.index});
  for (const Slot slot : {Slot::head, Slot::body, Slot::legs}) wear_down(turn, hero, slot, stats.boosts);
  if (stats.boosts.has(Stat::thorns)) {
    trait_burst(turn, hero.body.position, Element::steel,
                core::to_float(stats.boosts.amount(Stat::thorns)) * stats.power, turn.seat_of(hero));
  }

  if (hero.health <= 0) catch_second_wind(turn, hero, stats);
  if (hero.health <= 0) {
    hero.body.begin(Doing::fallen, fall_ticks);
    hero.velocity = {0, 0};
    stop_dismantling(hero);
    turn.emit(EventKind::hero_falls, hero, hero.class_.index);
  } else if (hero.body.at_ease() || hero.body.doing == Doing::gather) {
    hero.body.begin(Doing::flinch, hero_flinch_ticks);
  }
  return true;
}

float heal_hero(const Content& content, Hero& hero, float health) {
  const float before = hero.health;
  hero.health = std::max(before, std::min(stats_of(content, hero).full_health, before + health));
  return hero.health - before;
}

void restore_health(Turn& turn, Hero& hero, float health) {
  const float healed = health > 0 ? heal_hero(turn.content, hero, health) : 0;
  if (healed > 0) turn.emit(EventKind::heal, hero, hero.class_.index, healed);
}

bool is_resting(const Content& content, const State& state, const Hero& hero) {
  return state.phase == Phase::break_ && hero.in_play() &&
         core::within(hero.body.position, village_fire.centre, content.heroes.rest_range);
}

void recuperate(Turn& turn, Hero& hero, const HeroStats& stats) {
  const float regained = stats.boosts.share(Stat::regeneration) * core::tick_seconds / regeneration_time;
  // This also takes away health that went with a bonus now lost.
  hero.health = std::min(stats.full_health, hero.health + stats.full_health * regained);
  if (turn.state.phase_ticks % rest_pulse != 0 || !is_resting(turn.content, turn.state, hero)) return;
  const float rate =
      turn.content.heroes.rest_heals * boon_of(turn.content, turn.state.village, Boon::resting);
  restore_health(turn, hero, rate * core::to_seconds(rest_pulse) * stats.full_health);
}

void revive(Turn& turn, Hero& hero) {
  hero.body = {.position = village_fire.centre + Vec2{0, 2}};
  hero.health = stats_of(turn.content, hero).full_health / 2;
  turn.emit(EventKind::hero_returns, hero, hero.class_.index);
}

void return_fallen_guests(Turn& turn) {
  for (Hero& hero : present_heroes(turn.state)) {
    if (!hero.alive()) revive(turn, hero);
  }
}

}  // namespace siege
