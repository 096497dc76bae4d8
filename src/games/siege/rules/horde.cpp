// The crowd that `--set horde` keeps up, for measuring speed.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

bool infiltrates(const Content& content, const EnemyKind& kind) {
  const auto blinks = [&](Ref<Attack> attack) { return content.attack[attack].move == Move::blink; };
  return kind.gait != Gait::walks || std::ranges::any_of(kind.attacks, blinks);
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

// Each kind is as common as in a wave. Infiltrators stay away, because they would soon empty the village.
void refill_horde(Turn& turn) {
  const core::Table<EnemyKind>& kinds = turn.content.enemy;
  while (room_for_enemies(turn.content, turn.state) > 0) {
    const int chosen = turn.state.spawn_random.weighted(kinds.size(), [&](int index) {
      const EnemyKind& kind = kinds.entries[index];
      return kind.boss || infiltrates(turn.content, kind) ? 0 : kind.weight * core::to_float(kind.pack);
    });
    if (chosen < 0) return;
    spawn_enemy(turn, kinds.ref(chosen), place_in_horde(turn.state));
  }
}

}  // namespace siege
