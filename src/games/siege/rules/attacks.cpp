// How an enemy picks an attack, and follows it through. patterns.cpp announces it, and markers.cpp lands it.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr float charge_recoil = 14;

// Looking round a dense crowd is slow, so it is done in short spells.
bool someone_needs(Turn& turn, const Enemy& carer, const Attack& attack) {
  constexpr Id spell = 4;
  constexpr Id spells_apart = 8;
  if ((static_cast<Id>(turn.state.tick) / spell + carer.id) % spells_apart != 0) return false;
  return turn.nearest_enemy({carer.body.position, attack.size}, [&](const Enemy& other) {
    if (other.id == carer.id) return false;
    return attack.move == Move::heal ? other.health < other.full_health : !is_empowered(other);
  }) != nullptr;
}

bool can_reach(const Enemy& enemy, const Attack& attack, const Target& target) {
  if (target.gap > attack.range || (target.across_walls && !flies_over_walls(attack))) return false;
  if (target.goal != Goal::walls) return true;
  return attack.move == Move::blink ? !enemy.inside : attack.move != Move::leap;
}

// How likely it is to be picked now. More players draw more attacks that cover an area.
float appeal_of(Turn& turn, const Enemy& enemy, const Attack& attack, const Target& target) {
  if (attack.move == Move::heal || attack.move == Move::empower)
    return someone_needs(turn, enemy, attack) ? 3 : 0;
  if (!can_reach(enemy, attack, target)) return 0;
  return covers_an_area(attack) ? 1 + guests(turn.state) : 1;
}

std::optional<Ref<Attack>> pick_attack(Turn& turn, Enemy& enemy, const Target& target) {
  if (std::exchange(enemy.following_up, false)) {
    const std::optional<Ref<Attack>> next = turn.content.attack[enemy.attack].then;
    if (next && can_reach(enemy, turn.content.attack[*next], target)) return next;
  }
  const std::span<const Ref<Attack>> attacks = attacks_of(turn.content.enemy[enemy.kind], enemy);
  const auto appeal = [&](Ref<Attack> attack) {
    return appeal_of(turn, enemy, turn.content.attack[attack], target);
  };
  // Drawing only when there is a choice keeps a marching horde from touching the generator.
  if (std::ranges::none_of(attacks, [&](Ref<Attack> attack) { return appeal(attack) > 0; }))
    return std::nullopt;
  const int count = static_cast<int>(attacks.size());
  return attacks[turn.state.combat_random.weighted(count, [&](int index) { return appeal(attacks[index]); })];
}

// As far after the hero as it can run in its wind-up, stopping where they will be in reach.
Vec2 lunge_end(const Turn& turn, const Enemy& enemy, const Attack& attack, const Target& target) {
  const Vec2 way = target.position + target.velocity * attack.wind_up - enemy.body.position;
  const float run = speed_of(turn.content, turn.state, enemy) * attack.wind_up;
  return enemy.body.position + core::unit(way) * std::clamp(core::length(way) - attack.size / 2, 0.0F, run);
}

Vec2 aim_of(Turn& turn, const Enemy& enemy, const Attack& attack, const Target& target) {
  if (is_lunging(enemy, attack)) return lunge_end(turn, enemy, attack, target);
  if (attack.move == Move::blink && target.goal == Goal::walls) return beyond_walls(turn, enemy);
  return target.position + target.velocity * (attack.lead * turn.state.combat_random.fraction());
}

void recover(const Attack& attack, Enemy& enemy) {
  enemy.body.begin(Doing::strike, ticks_for(attack.recover));
}

void charge_on(Turn& turn, Enemy& enemy, const Attack& attack) {
  const Vec2 stride = enemy.body.facing * (attack.speed * core::tick_seconds);
  const Vec2 ahead = enemy.body.position + stride;
  const sim::Circle front{ahead, turn.content.enemy[enemy.kind].radius};
  const Harm harm = harm_of(turn, enemy, attack);
  move_enemy(turn, enemy, stride);

  const Harmed harmed = harm_village(turn, {.position = ahead, .size = attack.width / 2}, harm);
  const bool at_walls =
      turn.state.village.walls_stand() && !enemy.inside &&
      glm::dot(stride, enemy.body.position - ahead) < -0.2F * core::length_squared(stride) &&
      (sim::overlaps(front, yard_outside) || sim::overlaps(front, nearest_tower(ahead)));
  if (at_walls) damage_walls(turn, harm.wall_damage, sim::nearest_in(yard_outside, ahead), enemy.id);
  if (at_walls || harmed.turret) enemy.push = enemy.body.facing * -charge_recoil;
  if (at_walls || harmed.turret || enemy.body.done()) recover(attack, enemy);
}

// Arrives as the present action ends.
void close_on_landing(Turn& turn, Enemy& enemy) {
  const Tick left = std::max(1, enemy.body.total - enemy.body.elapsed + 1);
  move_enemy(turn, enemy, (enemy.landing - enemy.body.position) / core::to_float(left));
}

}  // namespace

bool flies_over_walls(const Attack& attack) {
  return attack.move == Move::shoot || attack.move == Move::blast || attack.move == Move::blink;
}

bool is_lunging(const Enemy& enemy, const Attack& attack) {
  return attack.lunges && attack.move == Move::blow && enemy.goal == Goal::hero;
}

bool covers_an_area(const Attack& attack) {
  if (!is_harmful(attack.move)) return false;
  const bool all_round = attack.spread * core::to_float(attack.count) >= 270;
  return attack.shape == Shape::circle || attack.pattern == Pattern::ripple || all_round;
}

bool start_enemy_attack(Turn& turn, Enemy& enemy, const Target& target) {
  if (enemy.cooldown > 0) return false;
  const std::optional<Ref<Attack>> picked = pick_attack(turn, enemy, target);
  if (!picked) return false;

  const Attack& attack = turn.content.attack[*picked];
  const float rest = attack.cooldown / pace_of(turn.content, turn.state, enemy) *
                     turn.state.combat_random.range(0.85F, 1.15F);
  enemy.attack = *picked;
  enemy.following_up = attack.then.has_value();
  enemy.cooldown =
      static_cast<std::int16_t>(core::to_ticks(attack.wind_up + attack.recover + (attack.then ? 0 : rest)));
  enemy.body.facing = core::unit(target.position - enemy.body.position, enemy.body.facing);
  enemy.landing = aim_of(turn, enemy, attack, target);
  enemy.body.facing = core::unit(enemy.landing - enemy.body.position, enemy.body.facing);
  enemy.body.begin(Doing::wind_up, ticks_for(attack.wind_up));
  announce_attack(turn, enemy, attack);
  return true;
}

void continue_enemy_attack(Turn& turn, Enemy& enemy) {
  const Attack& attack = turn.content.attack[enemy.attack];
  if (enemy.body.doing == Doing::charge) return charge_on(turn, enemy, attack);
  if (enemy.body.doing == Doing::leap || is_lunging(enemy, attack)) close_on_landing(turn, enemy);
  if (!enemy.body.done()) return;
  if (enemy.body.doing == Doing::leap) return recover(attack, enemy);
  if (attack.move == Move::charge) {
    // Its front, not its centre, stops at the end of the lane.
    enemy.body.begin(Doing::charge, ticks_for((attack.size - attack.width / 2) / attack.speed));
  } else if (attack.move == Move::leap) {
    enemy.body.begin(Doing::leap, leap_ticks);
  } else {
    recover(attack, enemy);
  }
}

}  // namespace siege
