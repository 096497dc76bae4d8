// How enemies fall without a blow, and what the fallen leave behind.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

void split(Turn& turn, const Enemy& parent) {
  const EnemyKind& kind = turn.content.enemy[parent.kind];
  for (const float side : {-1.0F, 1.0F}) {
    if (room_for_enemies(turn.content, turn.state) <= 0) return;
    const Vec2 aside = core::perpendicular(parent.body.facing) * side;
    Enemy& half = spawn_enemy(turn, *kind.splits_into, parent.body.position + aside * (kind.radius / 2));
    half.push = aside * 6.0F;
    half.foe = parent.foe;
    half.provoked = parent.provoked;
  }
}

}  // namespace

void wear_down(Turn& turn, Enemy& enemy, float damage, Seat seat) {
  damage *= damage_taken_factor(turn.content, enemy);
  enemy.health -= damage;
  Event event{EventKind::hit, enemy.id, enemy.body.position, -enemy.body.facing,
              damage,         seat,     enemy.kind.index};
  turn.emit(event);
  if (enemy.health > 0) return update_phase(turn, enemy);
  event.kind = EventKind::kill;
  turn.emit(event);
  reward_kill(turn, enemy);
  on_enemy_killed(turn, enemy);
}

void on_enemy_killed(Turn& turn, Enemy& enemy) {
  if (!turn.content.enemy[enemy.kind].splits_into) return;
  turn.state.crowd->splitting.push_back(enemy);
  turn.emit(EventKind::split, enemy);
}

void bury_dead(Turn& turn) {
  std::erase_if(turn.state.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
  for (const Enemy& parent : turn.state.crowd->splitting) split(turn, parent);
  turn.state.crowd->splitting.clear();
}

}  // namespace siege
