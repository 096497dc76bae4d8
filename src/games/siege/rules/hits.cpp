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

// What the striker's bonuses make of a hit that was not blocked.
void sharpen(Turn& turn, const Enemy& enemy, const Boosts& boosts, Event& hit) {
  const bool boss = turn.content.enemy[enemy.kind].boss;
  hit.critical = turn.state.combat_random.chance(critical_chance_of(turn.content, boosts));
  if (hit.critical) hit.amount *= critical_damage_of(turn.content, boosts);
  if (boss) hit.amount *= boosts.factor(Stat::boss_damage);
  const bool executed = !boss && enemy.health - hit.amount < enemy.full_health * boosts.share(Stat::execute);
  if (executed) hit.amount = std::max(hit.amount, enemy.health);
}

void slay(Turn& turn, Enemy& enemy, const Impact& impact, const Boosts& boosts, Event hit) {
  hit.kind = EventKind::kill;
  turn.emit(hit);
  reward_kill(turn, enemy);
  on_enemy_killed(turn, enemy);
  if (!boosts.has(Stat::detonate)) return;
  trait_burst(turn, enemy.body.position, Element::fire,
              impact.damage * core::saturate(boosts.share(Stat::detonate)), impact.seat);
}

}  // namespace

void hit_enemy(Turn& turn, Enemy& enemy, const Impact& impact, Vec2 direction) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const bool by_hero = impact.seat != no_seat;
  const Boosts boosts = by_hero ? boosts_of(turn.content, turn.state.heroes[impact.seat]) : Boosts{};
  const bool stunning = impact.stun / kind.mass >= interrupting_stun;
  const bool blocked = kind.shield > 0 && enemy.body.at_ease() && !stunning &&
                       glm::dot(direction, enemy.body.facing) < -shield_cover;
  Event hit{
      .kind = blocked ? EventKind::block : EventKind::hit,
      .subject = enemy.id,
      .position = enemy.body.position,
      .direction = direction,
      .amount = impact.damage * damage_taken_factor(turn.content, enemy) * (blocked ? 1 - kind.shield : 1),
      .seat = impact.seat,
      .index = enemy.kind.index};
  if (by_hero && !blocked) sharpen(turn, enemy, boosts, hit);
  enemy.health -= hit.amount;
  // Tar does no damage, and should not flash as if it did.
  if (hit.amount > 0) turn.emit(hit);
  if (by_hero) {
    enemy.foe = static_cast<std::uint8_t>(impact.seat);
    enemy.provoked = static_cast<std::int16_t>(core::to_ticks(turn.content.waves.provoked_time));
  }
  if (enemy.health <= 0) return slay(turn, enemy, impact, boosts, hit);

  if (impact.burn > 0 || impact.slow > 0 || impact.expose > 0) {
    afflict(turn, enemy,
            {impact.damage * impact.burn, impact.slow, impact.expose, turn.content.heroes.ailment_time},
            impact.seat);
  }
  if (!blocked) stagger(enemy, kind, impact, direction);
  update_phase(turn, enemy);
}

}  // namespace siege
