// The base's bars, and what it means to be compromised.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Whatever else happens within this time is part of the same compromise.
constexpr Tick incident_ticks = 8 * core::ticks_per_second;

void compromise(Turn& turn, Vec2 position) {
  Village& village = turn.state.village;
  if (!is_compromised(village)) {
    lose_happiness(village, turn.content.village.compromise_cost);
    tell_everyone(turn, Occasion::breach);
    turn.emit({.kind = EventKind::compromised, .position = position});
  }
  village.calm = 0;
}

// The tier of the highest bar that has any health.
std::uint16_t bar_at(const Content& content, const Village& village, float health) {
  std::uint16_t bar = 0;
  while (bar < village.tier.index && health > full_wall_health(content, {bar})) ++bar;
  return bar;
}

}  // namespace

float full_wall_health(const Content& content, Ref<WallTier> tier) {
  float health = 0;
  for (int index = 0; index <= tier.index; ++index) health += content.wall_tier.entries[index].health;
  return health;
}

std::vector<Bar> base_bars(const Content& content, const Village& village) {
  std::vector<Bar> bars;
  float left = village.health;
  for (int index = 0; index <= village.tier.index; ++index) {
    const float full = content.wall_tier.entries[index].health;
    bars.push_back({content.wall_tier.ref(index), std::clamp(left, 0.0F, full), full});
    left -= full;
  }
  return bars;
}

float wall_toughness(const Content& content, int braces) {
  return 1 + content.base.brace_gain * core::logarithm(1 + core::to_float(braces));
}

bool is_compromised(const Village& village) {
  return village.calm < incident_ticks;
}

void damage_walls(Turn& turn, float damage, Vec2 position, Id attacker) {
  Village& village = turn.state.village;
  if (!village.walls_stand() || damage <= 0) return;
  damage /= wall_toughness(turn.content, village.braces);
  const std::uint16_t bar_before = bar_at(turn.content, village, village.health);
  turn.emit(
      {EventKind::wall_hit, attacker, position, core::unit(position), damage, no_seat, village.tier.index});
  if (turn.state.setup.horde > 0) return;

  village.health = std::max(0.0F, village.health - damage);
  if (bar_at(turn.content, village, village.health) < bar_before) {
    turn.emit({.kind = EventKind::bar_lost, .position = position, .index = bar_before});
  }
  if (village.health < full_wall_health(turn.content, {})) compromise(turn, position);
  if (village.walls_stand()) return;
  lose_happiness(village, 1);
  turn.emit({.kind = EventKind::walls_fall, .position = position, .index = village.tier.index});
}

void watch_for_intruders(Turn& turn) {
  Village& village = turn.state.village;
  const Enemy* newest = nullptr;
  int count = 0;
  turn.for_enemies_in({yard.centre, core::length(yard.half)}, [&](const Enemy& enemy) {
    if (village.walls_stand() ? !enemy.inside : !in_yard(enemy.body.position)) return;
    if (newest == nullptr || enemy.id > newest->id) newest = &enemy;
    ++count;
  });
  add_capped(village.calm, 1);
  // With the walls down, one alarm serves for everyone who follows.
  const bool news = village.walls_stand() ? count > village.intruders : village.intruders == 0;
  if (newest != nullptr && news) turn.emit(EventKind::alarm, *newest);
  if (newest != nullptr) compromise(turn, newest->body.position);
  village.intruders = count;
}

void raise_walls(Turn& turn, Ref<WallTier> tier, float health) {
  Village& village = turn.state.village;
  village.tier = tier;
  village.health = std::min(health, full_wall_health(turn.content, tier));
  for (Station& station : village.stations) station.rebuild_paid = false;
  turn.emit({.kind = EventKind::walls_raised, .index = tier.index});
}

}  // namespace siege
