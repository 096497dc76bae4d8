// The unranked ways to begin: at a later round, or in the middle of a horde.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// What a hero who had played that far would have, for each unit of the round's logarithm.
constexpr float levels_gained = 8;
constexpr float upgrades_gained = 2.5F;
constexpr float coins_saved = 80;
constexpr float tiers_built = 1.3F;
constexpr float turrets_built = 2;

// Beside each gate, and then on its other side.
void post_turrets(Turn& turn, int count) {
  if (turn.content.turret.empty()) return;
  for (int index = 0; index < std::min({count, 8, turn.content.village.turret_limit}); ++index) {
    const Side side = core::enum_values<Side>[index % 4];
    const Vec2 aside = core::perpendicular(outward(side)) * (index < 4 ? 1.5F : -1.5F);
    const Vec2 site = gate_position(side) - outward(side) * 1.6F + aside;
    if (!site_refusal(turn.content, turn.state, {}, site)) build_turret(turn, {}, site);
  }
}

void build_walls_to(Turn& turn, int tier) {
  const Ref<WallTier> reached = turn.content.wall_tier.ref(std::min(tier, turn.content.wall_tier.size() - 1));
  raise_walls(turn, reached, full_wall_health(turn.content, reached));
}

// Somewhere in a band around the walls that is just deep enough to hold the horde.
Vec2 place_in_horde(State& state) {
  // With a square metre each, a band of depth d holds 4 d (d + half) enemies.
  const float half = yard_outside.half.x + yard_outside.half.y;
  const float depth = (std::sqrt(half * half + core::to_float(state.setup.horde)) - half) / 2;
  const sim::Box outer = sim::grown(yard_outside, std::max(depth, 2.0F));
  while (true) {
    const float x = state.spawn_random.range(-outer.half.x, outer.half.x);
    const Vec2 place{x, state.spawn_random.range(-outer.half.y, outer.half.y)};
    if (!sim::contains(yard_outside, place)) return place;
  }
}

}  // namespace

void equip_for_round(Turn& turn) {
  const auto gained = [&](float rate) { return core::round_to_int(round_gain(turn.state, rate) - 1); };
  for (Hero& hero : turn.state.heroes) {
    hero.skill_points = gained(levels_gained);
    hero.level += hero.skill_points;
    hero.weapons.insert(hero.weapons.begin(), boss_weapon(turn, hero));
    hero.weapons.front().upgrades = hero.armour_upgrades = gained(upgrades_gained);
    give(hero, {turn.content.heroes.coin, gained(coins_saved)});
  }
  build_walls_to(turn, gained(tiers_built));
  post_turrets(turn, gained(turrets_built));
}

void prepare_horde(Turn& turn) {
  build_walls_to(turn, turn.content.wall_tier.size());
  post_turrets(turn, 4);
  turn.state.plan.arrivals.clear();
  begin_wave(turn);
  keep_horde(turn);
}

void keep_horde(Turn& turn) {
  State& state = turn.state;
  const core::Table<EnemyKind>& kinds = turn.content.enemy;
  state.village.health = full_wall_health(turn.content, state.village.tier);
  while (std::ssize(state.enemies) < state.setup.horde) {
    const int chosen = state.spawn_random.weighted(
        kinds.size(), [&](int index) { return kinds.entries[index].boss ? 0 : kinds.entries[index].weight; });
    spawn_enemy(turn, kinds.ref(chosen), place_in_horde(state));
  }
}

}  // namespace siege
