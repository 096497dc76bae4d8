// What the fallen leave behind.
#include "games/siege/rules/mechanics.hpp"

namespace siege {

// Others may be walking the list of enemies, so nothing joins it before `bury_dead`.
void on_enemy_killed(Turn& turn, Enemy& enemy) {
  if (turn.content.enemy[enemy.kind].splits_into) turn.state.crowd->splitting.push_back(enemy);
}

void bury_dead(Turn& turn) {
  std::erase_if(turn.state.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
  for (const Enemy& parent : turn.state.crowd->splitting) {
    const EnemyKind& kind = turn.content.enemy[parent.kind];
    for (const float side : {-1.0F, 1.0F}) {
      const Vec2 aside = core::perpendicular(parent.body.facing) * (side * kind.radius);
      spawn_enemy(turn, *kind.splits_into, parent.body.position + aside);
    }
  }
  turn.state.crowd->splitting.clear();
}

}  // namespace siege
