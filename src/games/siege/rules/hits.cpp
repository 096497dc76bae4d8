// What a hit does to an enemy.
#include "games/siege/rules/mechanics.hpp"

namespace siege {

namespace {

constexpr Tick enemy_flinch_ticks = 9;
// A shorter stun does not interrupt an attack.
constexpr float interrupting_stun = 0.12F;
// A hit for less than this share of its health is shrugged off, unless the stun is this long.
constexpr float telling_share = 0.2F;
constexpr float telling_stun = 0.2F;
// The cosine of the widest angle from the front at which a shield still covers.
constexpr float shield_cover = 0.35F;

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
