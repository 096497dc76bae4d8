// Enemies grow in a straight line, and everything on the village's side as a logarithm.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

float grown_by(float growth, int round) {
  return 1 + growth * core::to_float(round - 1);
}

// Of the hardest that it has.
float blow_of(const Content& content, const EnemyKind& kind) {
  float damage = 0;
  for (const Ref<Attack> attack : kind.attacks) {
    if (is_harmful(content.attack[attack].move)) damage = std::max(damage, content.attack[attack].damage);
  }
  return damage;
}

}  // namespace

float enemy_power(const Content& content, int round) {
  float heads = 0;
  float health = 0;
  float damage = 0;
  for (const EnemyKind& kind : content.enemy) {
    if (kind.boss || kind.from_wave > round * waves_per_round) continue;
    const float share = kind.weight * core::to_float(kind.pack);
    heads += share;
    health += share * kind.health * grown_by(content.waves.health_growth, round);
    damage += share * blow_of(content, kind) * grown_by(content.waves.damage_growth, round);
  }
  return heads > 0 ? health / heads * (damage / heads) : 0;
}

float guests(const State& state) {
  return core::to_float(players_present(state) - 1);
}

float wave_share(const Content& content, const State& state) {
  return 1 + content.waves.budget_per_guest * guests(state);
}

float enemy_health(const Content& content, const State& state, const EnemyKind& kind) {
  const float for_players = kind.boss ? 1 + content.waves.boss_health_per_guest * guests(state) : 1;
  return kind.health * for_players * grown_by(content.waves.health_growth, state.round);
}

float hardest_blow(const Content& content, const State& state, const EnemyKind& kind) {
  return blow_of(content, kind) * enemy_damage_factor(content, state, content.waves.damage_growth);
}

void resize_bosses(Turn& turn) {
  for (Enemy& enemy : turn.state.enemies) {
    const EnemyKind& kind = turn.content.enemy[enemy.kind];
    if (!kind.boss || enemy.health <= 0) continue;
    constexpr float last_breath = 1e-6F;
    const float share = std::clamp(enemy.health / enemy.full_health, last_breath, 1.0F);
    enemy.full_health = enemy_health(turn.content, turn.state, kind);
    enemy.health = share * enemy.full_health;
  }
}

float enemy_damage_factor(const Content& content, const State& state, float growth) {
  const float rage = state.enraged ? content.waves.enraged_damage : 1;
  return rage * grown_by(growth, state.round);
}

float pace_of(const Content& content, const State& state, const Enemy& enemy) {
  const WaveRules& rules = content.waves;
  const BossPhase* phase = phase_of(content.enemy[enemy.kind], enemy);
  const float for_round = std::min(rules.fastest_pace, grown_by(rules.pace_growth, state.round));
  return for_round * (phase != nullptr ? phase->pace : 1) * (is_empowered(enemy) ? rules.empowered_pace : 1);
}

float speed_of(const Content& content, const State& state, const Enemy& enemy) {
  constexpr float top_speed = 15;
  const float rage = state.enraged ? content.waves.enraged_speed : 1;
  return std::min(content.enemy[enemy.kind].speed * pace_of(content, state, enemy) * rage, top_speed) *
         core::saturate(1 - enemy.slow.strength);
}

float round_gain(const State& state, float gain) {
  return 1 + gain * core::logarithm(core::to_float(state.round));
}

float gear_power(const Content& content, int upgrades) {
  return 1 + content.heroes.upgrade_gain * core::logarithm(1 + core::to_float(upgrades) / 2);
}

}  // namespace siege
