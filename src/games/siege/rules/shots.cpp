// Whatever is in flight. Shots pass over walls and scenery.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr float chain_range = 4.5F;
constexpr float homing_range = 4;
constexpr float catching_range = 0.8F;
constexpr float longest_return = 40;
constexpr float burst_share = 0.6F;  // of the damage, for those caught beside the one that was hit

Enemy* nearest_unstruck(Turn& turn, const Shot& shot, float range) {
  return turn.nearest_enemy({shot.position, range}, [&](const Enemy& enemy) {
    return std::ranges::find(shot.struck, enemy.id) == shot.struck.end();
  });
}

// Says how many it has now struck.
int strike_with(Turn& turn, Shot& shot, Enemy& enemy, Vec2 direction) {
  Impact impact = shot.impact;
  if (shot.flight - shot.range <= turn.content.traits.point_blank_range)
    impact.damage *= 1 + shot.point_blank;
  hit_enemy(turn, enemy, impact, direction);
  const auto slot = std::ranges::find(shot.struck, Id{0});
  if (slot != shot.struck.end()) *slot = enemy.id;
  return static_cast<int>(slot - shot.struck.begin()) + 1;
}

void burst(Turn& turn, const Shot& shot, float radius, float share, Id spared) {
  turn.emit(
      {EventKind::burst, unnamed, shot.position, shot.direction, radius, shot.impact.seat, shot.kind.index});
  Impact splash = shot.impact;
  splash.damage *= share;
  turn.for_enemies_in({shot.position, radius}, [&](Enemy& enemy) {
    if (enemy.id == spared) return;
    hit_enemy(turn, enemy, splash, core::unit(enemy.body.position - shot.position, shot.direction));
  });
}

// The leaps branch off its flight, and use up none of its piercing.
void chain(Turn& turn, Shot& shot) {
  const Vec2 on_course = shot.position;
  while (shot.chains > 0 && shot.struck.back() == 0) {
    Enemy* next = nearest_unstruck(turn, shot, chain_range);
    if (next == nullptr) break;
    --shot.chains;
    if (shot.pierces < most_struck - 1) ++shot.pierces;
    const Vec2 span = next->body.position - shot.position;
    turn.emit({EventKind::chain, next->id, shot.position, span, 0, shot.impact.seat, shot.kind.index});
    shot.position = next->body.position;
    strike_with(turn, shot, *next, core::unit(span, shot.direction));
  }
  shot.position = on_course;
}

void fly_at_enemies(Turn& turn, Shot& shot, const ShotKind& kind) {
  if (const Enemy* prey = kind.homing > 0 ? nearest_unstruck(turn, shot, homing_range) : nullptr) {
    const Vec2 pull = core::unit(prey->body.position - shot.position) * (kind.homing * core::tick_seconds);
    shot.direction = core::unit(shot.direction + pull, shot.direction);
  }
  Enemy* enemy = nearest_unstruck(turn, shot, kind.radius);
  if (enemy == nullptr) return;
  const int struck = strike_with(turn, shot, *enemy, shot.direction);
  if (kind.burst > 0) burst(turn, shot, kind.burst, burst_share, enemy->id);
  if (struck > shot.pierces) shot.range = 0;
  chain(turn, shot);
}

// Out to the end of its range, and then back to the hand, with every enemy fair game again.
void fly_and_return(Turn& turn, Shot& shot, const ShotKind& kind) {
  fly_at_enemies(turn, shot, kind);
  if (!shot.returning && shot.range > 0) return;
  if (!shot.returning) {
    shot.returning = true;
    shot.range = shot.flight = longest_return;
    shot.struck = {};
  }
  const Vec2 home = turn.state.heroes[shot.impact.seat].body.position;
  shot.direction = core::unit(home - shot.position, shot.direction);
  if (core::within(home, shot.position, catching_range)) shot.range = 0;
}

void fly_at_village(Turn& turn, Shot& shot, const ShotKind& kind) {
  const bool walls_stand = turn.state.village.walls_stand();
  const Marker area{.position = shot.position, .size = kind.radius};
  const Harmed harmed = harm_village(turn, area, {shot.impact.damage, shot.impact.damage, !walls_stand});
  const bool at_walls = shot.wall_damage > 0 && walls_stand && sim::contains(yard_outside, shot.position);
  if (at_walls) damage_walls(turn, shot.wall_damage, shot.position, unnamed);
  if (!at_walls && !harmed.person && !harmed.turret) return;
  turn.emit(
      {EventKind::burst, unnamed, shot.position, shot.direction, kind.radius, no_seat, shot.kind.index});
  shot.range = 0;
}

}  // namespace

void step_shots(Turn& turn) {
  for (Shot& shot : turn.state.shots) {
    const ShotKind& kind = turn.content.shot[shot.kind];
    const float flown = kind.speed * core::tick_seconds;
    shot.position += shot.direction * flown;
    shot.range -= flown;
    if (shot.hostile) {
      fly_at_village(turn, shot, kind);
    } else if (kind.lobbed) {
      if (shot.range <= 0) burst(turn, shot, kind.burst, 1, 0);
    } else if (kind.returns && shot.impact.seat != no_seat) {
      fly_and_return(turn, shot, kind);
    } else {
      fly_at_enemies(turn, shot, kind);
    }
  }
  std::erase_if(turn.state.shots, [](const Shot& shot) { return shot.range <= 0; });
}

}  // namespace siege
