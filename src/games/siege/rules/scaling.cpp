// Enemies grow in a straight line, and everything on the village's side as a logarithm.
#include "games/siege/rules/mechanics.hpp"

namespace siege {

float guests(const State& state) {
  return core::to_float(state.heroes.size() - 1);
}

float enemy_health(const Content& content, const State& state, const EnemyKind& kind) {
  const float for_players = kind.boss ? 1 + content.waves.boss_health_per_guest * guests(state) : 1;
  return kind.health * for_players * (1 + content.waves.health_growth * core::to_float(state.round - 1));
}

float enemy_damage_factor(const Content& content, const State& state, float growth) {
  const float rage = state.enraged ? content.waves.enraged_damage : 1;
  return rage * (1 + growth * core::to_float(state.round - 1));
}

float pace_of(const Content& content, const State& state, const Enemy& enemy) {
  const WaveRules& rules = content.waves;
  const BossPhase* phase = phase_of(content.enemy[enemy.kind], enemy);
  const float for_round =
      std::min(rules.fastest_pace, 1 + rules.pace_growth * core::to_float(state.round - 1));
  return phase != nullptr ? for_round * phase->pace : for_round;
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
