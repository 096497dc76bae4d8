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
// Harm that no shield stops and that provokes nobody.
void wear_down(Turn& turn, Enemy& enemy, float damage, Seat seat);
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
// Puts it at the nearest free place.
void place_enemy(Turn& turn, Enemy& enemy, Vec2 wanted);
// Moves by `step`, stopping at whatever is solid. Only within `step_enemies`.
void move_enemy(Turn& turn, Enemy& enemy, Vec2 step);
// Each starts it walking.
void set_course(Turn& turn, Enemy& enemy, const Target& target);
void back_away(Turn& turn, Enemy& enemy, const Target& target);
// Takes a step on its course, while the crowd moves it by `shove` and presses on it by `squeeze`.
void march(Turn& turn, Enemy& enemy, Vec2 shove, float squeeze);
void turn_towards(Body& body, Vec2 direction, float rate);

// burrowing.cpp
// Where one that passes the nearest wall comes out.
Vec2 beyond_walls(const Turn& turn, const Enemy& enemy);
bool start_digging(Turn& turn, Enemy& enemy, const Target& target);
void tunnel(Turn& turn, Enemy& enemy);

// attacks.cpp
constexpr Tick leap_ticks = 18;
bool flies_over_walls(const Attack& attack);
bool is_lunging(const Enemy& enemy, const Attack& attack);
// As against one that is aimed.
bool covers_an_area(const Attack& attack);
bool start_enemy_attack(Turn& turn, Enemy& enemy, const Target& target);
void continue_enemy_attack(Turn& turn, Enemy& enemy);

// patterns.cpp
void announce_attack(Turn& turn, const Enemy& enemy, const Attack& attack);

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
// Null before the second phase.
const BossPhase* phase_of(const EnemyKind& kind, const Enemy& enemy);
std::span<const Ref<Attack>> attacks_of(const EnemyKind& kind, const Enemy& enemy);

void update_phase(Turn& turn, Enemy& enemy);

// waves.cpp
void plan_wave(Turn& turn);
void send_arrivals(Turn& turn);
int room_for_enemies(const Content& content, const State& state);

// horde.cpp
void refill_horde(Turn& turn);

// scaling.cpp
// The mean health of the ordinary enemies that come in `round`, times the mean damage of their blows.
float enemy_power(const Content& content, int round);

// enemy_checks.cpp
void check_enemies(const Content& content, core::Check& that);

}  // namespace siege
