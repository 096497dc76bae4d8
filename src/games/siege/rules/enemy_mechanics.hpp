// What the enemies' mechanics offer the others, under the name of the file that holds each.
#pragma once

#include "games/siege/rules/turn.hpp"

namespace siege {

// enemies.cpp
Enemy& spawn_enemy(Turn& turn, Ref<EnemyKind> kind, Vec2 position);
void step_enemies(Turn& turn);

// ailments.cpp
void afflict(Turn& turn, Enemy& enemy, const Ailment& ailment, Seat seat);
void suffer_ailments(Turn& turn, Enemy& enemy);
// Multiplies all damage that it takes.
float damage_taken_factor(const Content& content, const Enemy& enemy);

// deaths.cpp
// Once, for the hit that took its health to nothing. It adds no enemy, so it is safe in `for_enemies_in`.
void on_enemy_killed(Turn& turn, Enemy& enemy);
// After the tick's last hit.
void bury_dead(Turn& turn);

// priorities.cpp
struct Target {
  Goal goal = Goal::walls;
  Vec2 position{};
  float gap = 0;  // from the enemy's edge to the target's
  bool across_walls = false;
  Vec2 velocity{};
};
Target choose_target(const Content& content, const State& state, const Enemy& enemy);

// marching.cpp
// Moves by `stride`, stopping at whatever is solid.
void move_enemy(Turn& turn, Enemy& enemy, Vec2 stride);
// Takes a step towards the target, while the crowd moves it by `shove` and presses on it by `squeeze`.
void march(Turn& turn, Enemy& enemy, const Target& target, Vec2 shove, float squeeze);
void turn_towards(Body& body, Vec2 direction, float rate);

// burrowing.cpp
bool start_digging(Turn& turn, Enemy& enemy, const Target& target);
void tunnel(Turn& turn, Enemy& enemy);

// attacks.cpp
bool flies_over_walls(const Attack& attack);
bool start_enemy_attack(Turn& turn, Enemy& enemy, const Target& target);
void continue_enemy_attack(Turn& turn, Enemy& enemy);

// markers.cpp
struct Harm {
  float damage = 0;
  float wall_damage = 0;  // to turrets too
  bool reaches_folk = false;
};
struct Harmed {
  bool person = false;
  bool turret = false;
};
Harm harm_of(const Turn& turn, const Enemy& enemy, const Attack& attack);
Harmed harm_village(Turn& turn, const Marker& area, const Harm& harm);
void step_markers(Turn& turn);

// bosses.cpp
Ref<EnemyKind> choose_boss(Turn& turn, Ref<Faction> faction);
// Null before the second phase, and for ordinary enemies.
const BossPhase* phase_of(const EnemyKind& kind, const Enemy& enemy);
std::span<const Ref<Attack>> attacks_of(const EnemyKind& kind, const Enemy& enemy);

void update_phase(Turn& turn, Enemy& enemy);

// waves.cpp
void plan_wave(Turn& turn);
void send_arrivals(Turn& turn);

}  // namespace siege
