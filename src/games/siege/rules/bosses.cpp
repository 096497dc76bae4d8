#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr Tick roar_ticks = 60;

}  // namespace

// Usually the faction's own, and never the last one unless there is no other.
Ref<EnemyKind> choose_boss(Turn& turn, Ref<Faction> faction) {
  const core::Table<EnemyKind>& kinds = turn.content.enemy;
  const bool own = turn.state.spawn_random.chance(turn.content.waves.own_boss_chance);
  const int chosen = turn.state.spawn_random.weighted(kinds.size(), [&](int index) {
    const EnemyKind& kind = kinds.entries[index];
    if (!kind.boss || turn.state.last_boss == kinds.ref(index)) return 0.0F;
    return (kind.faction == faction) == own ? 1.0F : 1e-4F;
  });
  if (chosen >= 0) turn.state.last_boss = kinds.ref(chosen);
  return *turn.state.last_boss;
}

const BossPhase* phase_of(const EnemyKind& kind, const Enemy& enemy) {
  const std::size_t reached = std::min<std::size_t>(enemy.phase, kind.phases.size());
  return reached > 0 ? &kind.phases[reached - 1] : nullptr;
}

std::span<const Ref<Attack>> attacks_of(const EnemyKind& kind, const Enemy& enemy) {
  const BossPhase* phase = phase_of(kind, enemy);
  return phase != nullptr ? phase->attacks : kind.attacks;
}

void update_phase(Turn& turn, Enemy& enemy) {
  const std::vector<BossPhase>& phases = turn.content.enemy[enemy.kind].phases;
  if (enemy.phase >= phases.size() || enemy.health >= enemy.full_health * phases[enemy.phase].below) return;
  ++enemy.phase;
  enemy.following_up = false;
  // An attack that has been announced still comes as promised.
  if (enemy.body.at_ease() || enemy.body.doing == Doing::strike) enemy.body.begin(Doing::roar, roar_ticks);
  turn.emit(turn.content.enemy[enemy.kind].boss ? EventKind::boss_phase : EventKind::empower, enemy,
            enemy.phase);
}

const Enemy* boss_of(const Content& content, const State& state) {
  return core::find_where(state.enemies, [&](const Enemy& enemy) { return content.enemy[enemy.kind].boss; });
}

}  // namespace siege
