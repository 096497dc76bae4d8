// An enemy's tick, and what a hit does to it.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

constexpr float longest_shove = 0.12F;
constexpr Tick enemy_flinch_ticks = 9;
// A shorter stun does not interrupt an attack.
constexpr float interrupting_stun = 0.12F;
// A hit for less than this share of its health is shrugged off, unless the stun is this long.
constexpr float telling_share = 0.2F;
constexpr float telling_stun = 0.2F;
// The cosine of the widest angle from the front at which a shield still covers.
constexpr float shield_cover = 0.35F;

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

void stagger(Enemy& enemy, const EnemyKind& kind, const Impact& impact, Vec2 direction) {
  const float stun = impact.stun / kind.mass;
  if (impact.damage < enemy.full_health * telling_share && stun < telling_stun) return;
  const bool interrupted = stun >= interrupting_stun && enemy.body.doing != Doing::dig;
  const bool flinches = enemy.body.at_ease() && kind.mass < 2;
  if (kind.boss || (!interrupted && !flinches && enemy.body.doing != Doing::flinch)) return;
  const Tick still_reeling = enemy.body.doing == Doing::flinch ? enemy.body.total - enemy.body.elapsed : 0;
  enemy.body.begin(Doing::flinch, std::max({enemy_flinch_ticks, core::to_ticks(stun), still_reeling}));
  enemy.push = core::limit_length(direction * (impact.knock_back / kind.mass), fastest_push);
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

void hit_enemy(Turn& turn, Enemy& enemy, const Impact& impact, Vec2 direction) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const HeroRules& rules = turn.content.heroes;
  const bool stunning = impact.stun / kind.mass >= interrupting_stun;
  const bool blocked = kind.shield > 0 && enemy.body.at_ease() && !stunning &&
                       glm::dot(direction, enemy.body.facing) < -shield_cover;
  const bool critical =
      !blocked && impact.seat != no_seat && turn.state.combat_random.chance(rules.critical_chance);
  const float damage = impact.damage * (blocked ? 1 - kind.shield : critical ? rules.critical_damage : 1);
  enemy.health -= damage;
  Event event{blocked ? EventKind::block : EventKind::hit,
              enemy.id,
              enemy.body.position,
              direction,
              damage,
              impact.seat,
              enemy.kind.index,
              critical};
  turn.emit(event);

  if (enemy.health <= 0) {
    event.kind = EventKind::kill;
    turn.emit(event);
    return reward_kill(turn, enemy);
  }
  if (impact.seat != no_seat) {
    enemy.foe = static_cast<std::uint8_t>(impact.seat);
    enemy.provoked = static_cast<std::int16_t>(core::to_ticks(turn.content.waves.provoked_time));
  }
  if (!blocked) stagger(enemy, kind, impact, direction);
  update_phase(turn, enemy);
}

}  // namespace siege
