// An enemy's tick.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

constexpr float longest_shove = 0.12F;
// Each enemy moves on every tick, but makes up its mind only on one in this many.
constexpr int ticks_per_thought = 4;

// The range at which it stops closing in: that of its shortest attack.
float standing_range(const Content& content, const EnemyKind& kind, const Enemy& enemy) {
  float range = 1000;
  for (const Ref<Attack> attack : attacks_of(kind, enemy))
    range = std::min(range, content.attack[attack].range);
  return range * 0.9F;
}

void think(Turn& turn, Enemy& enemy) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const Target target = choose_target(turn.content, turn.state, enemy);
  enemy.goal = target.goal;
  if (start_digging(turn, enemy, target) || start_enemy_attack(turn, enemy, target)) return;

  const float wary = target.goal == Goal::hero ? kind.keeps_away : 0;
  if (wary > 0 && target.gap < wary) return back_away(turn, enemy, target);
  const float near_enough = std::max(standing_range(turn.content, kind, enemy), wary * 1.25F);
  if (target.gap > near_enough && !target.across_walls) return set_course(turn, enemy, target);
  enemy.body.keep(Doing::idle);
  turn_towards(enemy.body, core::unit(target.position - enemy.body.position), 0.8F / kind.mass);
}

void act(Turn& turn, Enemy& enemy, Vec2 shove) {
  switch (enemy.body.doing) {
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
      if (enemy.body.done()) enemy.body.keep(Doing::idle);
  }
}

void step_enemy(Turn& turn, Enemy& enemy, Vec2 shove, float squeeze) {
  if (is_burning(enemy) || is_slowed(enemy) || is_exposed(enemy)) suffer_ailments(turn, enemy);
  if (enemy.health <= 0) return;
  enemy.body.advance();
  count_down(enemy.cooldown);
  count_down(enemy.provoked);
  count_down(enemy.empowered);
  if (enemy.push != Vec2{0, 0}) shove += spend_push(enemy.push);
  if (enemy.body.doing == Doing::walk) return march(turn, enemy, shove, squeeze);
  act(turn, enemy, shove);
}

void jostle(Turn& turn) {
  const std::vector<Enemy>& enemies = turn.state.enemies;
  Horde& horde = *turn.state.crowd;
  horde.bodies.resize(enemies.size());
  std::ranges::transform(enemies, horde.bodies.begin(), [&](const Enemy& enemy) {
    return can_be_hit(enemy) ? circle_of(turn.content, enemy) : sim::Circle{enemy.body.position, 0};
  });
  horde.separate(widest_body, longest_shove);
}

}  // namespace

Enemy& spawn_enemy(Turn& turn, Ref<EnemyKind> kind, Vec2 position) {
  const float health = enemy_health(turn.content, turn.state, turn.content.enemy[kind]);
  Enemy& enemy = turn.state.enemies.emplace_back();
  enemy.id = turn.new_id();
  enemy.kind = kind;
  enemy.body = {position, core::unit(-position, {0, 1})};
  enemy.health = enemy.full_health = health;
  place_enemy(turn, enemy, position);
  turn.emit({turn.content.enemy[kind].boss ? EventKind::boss_arrives : EventKind::spawn, unnamed,
             enemy.body.position, enemy.body.facing, 0, no_seat, kind.index});
  return enemy;
}

void step_enemies(Turn& turn) {
  std::vector<Enemy>& enemies = turn.state.enemies;
  Horde& horde = *turn.state.crowd;
  horde.turret_ground = ground_of_turrets(turn.content, turn.state);
  jostle(turn);
  for (std::size_t index = 0; index < enemies.size(); ++index) {
    Enemy& enemy = enemies[index];
    const bool its_turn = (index + turn.state.tick) % ticks_per_thought == 0;
    if (its_turn && enemy.body.at_ease() && enemy.health > 0) think(turn, enemy);
    step_enemy(turn, enemy, horde.shoves[index], horde.squeezes[index]);
  }
}

}  // namespace siege
