// How an enemy picks an attack, announces it, and follows it through. markers.cpp lands it.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr Tick leap_ticks = 18;
constexpr float charge_recoil = 14;

bool someone_to_heal(Turn& turn, const Enemy& healer, float range) {
  return turn.nearest_enemy({healer.body.position, range}, [&](const Enemy& other) {
    return other.id != healer.id && other.health < other.full_health;
  }) != nullptr;
}

// How likely it is to be picked now. More players draw more attacks that cover an area.
float appeal_of(Turn& turn, const Enemy& enemy, const Attack& attack, const Target& target) {
  if (attack.move == Move::heal) return someone_to_heal(turn, enemy, attack.size) ? 3 : 0;
  if (target.gap > attack.range || (target.across_walls && !flies_over_walls(attack))) return 0;
  if (attack.move == Move::leap && target.goal == Goal::walls) return 0;
  return attack.shape == Shape::circle ? 1 + guests(turn.state) : 1;
}

bool is_lunging(const Enemy& enemy, const Attack& attack) {
  return attack.lunges && attack.move == Move::blow && enemy.goal == Goal::hero;
}

// As far after the hero as it can run in its wind-up, stopping where they will be in reach.
Vec2 lunge_end(const Turn& turn, const Enemy& enemy, const Attack& attack, const Target& target) {
  const Vec2 way = target.position + target.velocity * attack.wind_up - enemy.body.position;
  const float run = speed_of(turn.content, turn.state, enemy) * attack.wind_up;
  return enemy.body.position + core::unit(way) * std::clamp(core::length(way) - attack.size / 2, 0.0F, run);
}

Marker marker_for(Turn& turn, const Enemy& enemy, const Attack& attack, const Target& target, int index) {
  Marker marker{.id = turn.new_id(),
                .owner = enemy.id,
                .attack = enemy.attack,
                .shape = attack.shape,
                .position = is_lunging(enemy, attack) ? enemy.landing : enemy.body.position,
                .direction = enemy.body.facing,
                .size = attack.size,
                .width = attack.shape == Shape::cone ? core::radians(attack.width) : attack.width,
                .total = ticks_for(attack.wind_up + attack.stagger * core::to_float(index)),
                .at_walls = target.goal == Goal::walls && index == attack.count / 2};
  if (attack.move == Move::blast || attack.move == Move::leap) {
    marker.position = enemy.landing;
    if (index != attack.count / 2) marker.position += turn.state.combat_random.in_disc(attack.spread);
    if (attack.move == Move::leap) marker.total += leap_ticks;
  } else if (attack.move == Move::summon) {
    marker.position += turn.state.combat_random.heading() * attack.spread;
  } else {
    const float angle = fan_angle(index, attack.count, core::radians(attack.spread));
    marker.direction = core::unit(core::rotated(enemy.body.facing, angle));
  }
  return marker;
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
  return attack.move == Move::shoot || attack.move == Move::blast;
}

bool start_enemy_attack(Turn& turn, Enemy& enemy, const Target& target) {
  if (enemy.cooldown > 0) return false;
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const std::span<const Ref<Attack>> attacks = attacks_of(kind, enemy);
  const auto appeal = [&](int index) {
    return appeal_of(turn, enemy, turn.content.attack[attacks[index]], target);
  };
  const int count = static_cast<int>(attacks.size());
  // Drawing only when there is a choice keeps a marching horde from touching the generator.
  if (std::ranges::none_of(std::views::iota(0, count), [&](int index) { return appeal(index) > 0; }))
    return false;

  enemy.attack = attacks[turn.state.combat_random.weighted(count, appeal)];
  const Attack& attack = turn.content.attack[enemy.attack];
  const float rest = attack.cooldown / pace_of(turn.content, turn.state, enemy) *
                     turn.state.combat_random.range(0.85F, 1.15F);
  enemy.cooldown = static_cast<std::int16_t>(core::to_ticks(attack.wind_up + attack.recover + rest));
  enemy.body.facing = core::unit(target.position - enemy.body.position, enemy.body.facing);
  enemy.landing = target.position + target.velocity * (attack.lead * turn.state.combat_random.fraction());
  if (is_lunging(enemy, attack)) enemy.landing = lunge_end(turn, enemy, attack, target);
  enemy.body.facing = core::unit(enemy.landing - enemy.body.position, enemy.body.facing);
  enemy.body.begin(Doing::wind_up, ticks_for(attack.wind_up));
  for (int index = 0; index < attack.count; ++index) {
    turn.state.markers.push_back(marker_for(turn, enemy, attack, target, index));
  }
  turn.emit({EventKind::wind_up, enemy.id, enemy.body.position, enemy.body.facing, attack.wind_up, no_seat,
             enemy.attack.index});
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
