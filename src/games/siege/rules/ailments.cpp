// Burning, slowing and exposing.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr Tick scorch_ticks = 30;
// Nothing is ever frozen solid, and a boss shakes off half of any slowing.
constexpr float deepest_slow = 0.8F;
constexpr float boss_slow_share = 0.5F;

void worsen(Lingering& present, float strength, Tick ticks) {
  if (strength <= 0 || strength < present.strength) return;
  if (strength == present.strength) ticks = std::max(ticks, present.ticks);
  present = {strength, ticks};
}

void wear_off(Lingering& lingering) {
  count_down(lingering.ticks);
  if (lingering.ticks == 0) lingering.strength = 0;
}

}  // namespace

void afflict(Turn& turn, Enemy& enemy, const Ailment& ailment, Seat seat) {
  const Tick ticks = core::to_ticks(ailment.seconds);
  if (ticks <= 0 || enemy.health <= 0) return;
  const float share = turn.content.enemy[enemy.kind].boss ? boss_slow_share : 1;
  if (ailment.burn > 0 && ailment.burn >= enemy.burn.strength)
    enemy.burned_by = static_cast<std::int8_t>(seat);
  worsen(enemy.burn, ailment.burn, ticks);
  worsen(enemy.slow, std::min(ailment.slow, deepest_slow) * share, ticks);
  worsen(enemy.exposure, ailment.expose, ticks);
}

void suffer_ailments(Turn& turn, Enemy& enemy) {
  // The world's clock times the flames, so that lighting them again neither hastens nor delays them.
  const bool due = (static_cast<Id>(turn.state.tick) + enemy.id) % scorch_ticks == 0;
  if (is_burning(enemy) && due && can_be_hit(enemy)) {
    wear_down(turn, enemy, enemy.burn.strength * core::to_seconds(scorch_ticks), enemy.burned_by);
  }
  wear_off(enemy.burn);
  wear_off(enemy.slow);
  wear_off(enemy.exposure);
}

float damage_taken_factor(const Content& content, const Enemy& enemy) {
  return (1 + enemy.exposure.strength) * (is_empowered(enemy) ? 1 - content.waves.empowered_armour : 1);
}

}  // namespace siege
