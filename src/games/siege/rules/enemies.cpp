// An enemy's tick.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

constexpr float longest_shove = 0.12F;

// The range at which it stops closing in: that of its shortest attack.
float standing_range(const Content& content, const EnemyKind& kind, const Enemy& enemy) {
  float range = 1000;
  for (const Ref<Attack> attack : attacks_of(kind, enemy))
    range = std::min(range, content.attack[attack].range);
  return range * 0.9F;
}

void pursue(Turn& turn, Enemy& enemy, Vec2 shove, float squeeze) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const Target target = choose_target(turn.content, turn.state, enemy);
  enemy.goal = target.goal;
  if (start_digging(turn, enemy, target) || start_enemy_attack(turn, enemy, target)) return;
  if (target.gap > standing_range(turn.content, kind, enemy))
    return march(turn, enemy, target, shove, squeeze);
  enemy.body.keep(Doing::idle);
  turn_towards(enemy.body, core::unit(target.position - enemy.body.position), 0.2F / kind.mass);
  move_enemy(turn, enemy, shove);
}

void step_enemy(Turn& turn, Enemy& enemy, Vec2 shove, float squeeze) {
  suffer_ailments(turn, enemy);
  if (enemy.health <= 0) return;
  enemy.body.advance();
  count_down(enemy.cooldown);
  count_down(enemy.provoked);
  shove += spend_push(enemy.push);
  switch (enemy.body.doing) {
    case Doing::idle:
    case Doing::walk: return pursue(turn, enemy, shove, squeeze);
    case Doing::dig:
    case Doing::burrowed: return tunnel(turn, enemy);
    case Doing::wind_up:
      // Walls cannot dodge, so nobody is misled if the crowd moves it off its mark.
      if (enemy.goal == Goal::walls) move_enemy(turn, enemy, shove);
      [[fallthrough]];
    case Doing::charge:
    case Doing::leap: return continue_enemy_attack(turn, enemy);
    default:
      move_enemy(turn, enemy, shove);
      if (enemy.body.done()) enemy.body.begin(Doing::idle);
  }
}

}  // namespace

Enemy& spawn_enemy(Turn& turn, Ref<EnemyKind> kind, Vec2 position) {
  const float health = enemy_health(turn.content, turn.state, turn.content.enemy[kind]);
  Enemy& enemy = turn.state.enemies.emplace_back();
  enemy.id = turn.new_id();
  enemy.kind = kind;
  enemy.body = {position, core::unit(-position, {0, 1})};
  enemy.health = enemy.full_health = health;
  move_enemy(turn, enemy, {0, 0});
  turn.emit(turn.content.enemy[kind].boss ? EventKind::boss_arrives : EventKind::spawn, enemy);
  return enemy;
}

void step_enemies(Turn& turn) {
  std::vector<Enemy>& enemies = turn.state.enemies;
  sim::Crowd& crowd = *turn.state.crowd;
  crowd.bodies.resize(enemies.size());
  std::ranges::transform(enemies, crowd.bodies.begin(), [&](const Enemy& enemy) {
    return can_be_hit(enemy) ? circle_of(turn.content, enemy) : sim::Circle{enemy.body.position, 0};
  });
  crowd.separate(widest_body, longest_shove);
  for (std::size_t index = 0; index < enemies.size(); ++index) {
    step_enemy(turn, enemies[index], crowd.shoves[index], crowd.squeezes[index]);
  }
}

}  // namespace siege
