// Infiltrators go under the walls.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

constexpr float dig_distance = 1.5F;
constexpr float surfacing_depth = 2.5F;  // inside the walls
constexpr Tick dig_ticks = 60;
constexpr Tick surface_ticks = 50;

}  // namespace

Vec2 beyond_walls(const Turn& turn, const Enemy& enemy) {
  const Vec2 beyond = sim::nearest_in(sim::grown(yard, -surfacing_depth), enemy.body.position);
  return clear_of_buildings(turn.content, turn.state, {beyond, turn.content.enemy[enemy.kind].radius});
}

bool start_digging(Turn& turn, Enemy& enemy, const Target& target) {
  if (turn.content.enemy[enemy.kind].gait != Gait::burrows || enemy.inside) return false;
  if (target.goal != Goal::walls || target.gap > dig_distance) return false;
  enemy.landing = beyond_walls(turn, enemy);
  enemy.body.facing = core::unit(enemy.landing - enemy.body.position, enemy.body.facing);
  enemy.body.begin(Doing::dig, dig_ticks);
  turn.emit(EventKind::burrow, enemy);
  return true;
}

void tunnel(Turn& turn, Enemy& enemy) {
  if (enemy.body.doing == Doing::dig) {
    if (enemy.body.done()) enemy.body.begin(Doing::burrowed);
    return;
  }
  const float stride = turn.content.enemy[enemy.kind].speed * core::tick_seconds;
  enemy.body.position += core::limit_length(enemy.landing - enemy.body.position, stride);
  if (!core::within(enemy.body.position, enemy.landing, stride)) return;
  enemy.inside = true;
  enemy.body.begin(Doing::surface, surface_ticks);
  turn.emit(EventKind::surface, enemy);
}

}  // namespace siege
