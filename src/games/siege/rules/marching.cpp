// How enemies get where they are going: down the flow field, around each other, and out of any trap.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

// Nearer the walls than this, a column fans out and heads straight for them.
constexpr float fan_out_distance = 8;

// Squeezed this hard, in metres, an enemy waits for room.
constexpr float crush = 0.2F;
// The share of a shove that moves one in flight.
constexpr float flying_jostle = 0.25F;
constexpr std::int8_t detour_ticks = 30;
// Each sidestep adds to `Enemy::stuck`, which wears off slowly. Only several in a row reach the limit.
constexpr int stuck_per_detour = 60;
constexpr int stuck_limit = 260;

Vec2 resting_place(const Turn& turn, const Enemy& enemy, Vec2 wanted) {
  sim::Circle body{wanted, turn.content.enemy[enemy.kind].radius};
  body.centre = clear_of_scenery(turn.state, body);
  body.centre = clear_of_turrets(turn.content, turn.state, body);
  if (!turn.state.village.walls_stand()) return clear_of_buildings(turn.content, turn.state, body);
  if (!enemy.inside) return outside_walls(body);
  body.centre = clear_of_buildings(turn.content, turn.state, body);
  return inside_walls(body);
}

bool break_nodes_touching(Turn& turn, const sim::Circle& body) {
  bool broke = false;
  for (const Terrain::Obstacle& obstacle : turn.state.terrain->near(body.centre)) {
    if (obstacle.node == Terrain::water || turn.state.world.nodes[obstacle.node].left == 0) continue;
    if (!sim::overlaps(body, obstacle.circle)) continue;
    break_node(turn, obstacle.node);
    broke = true;
  }
  return broke;
}

// Breaks what holds it, or else comes up at the first free ground on the way to its target.
void get_unstuck(Turn& turn, Enemy& enemy) {
  const Target target = choose_target(turn.content, turn.state, enemy);
  enemy.stuck = 0;
  enemy.detour = 0;
  const sim::Circle body = circle_of(turn.content, enemy);
  if (break_nodes_touching(turn, {body.centre, body.radius + 0.2F})) return;
  const Vec2 onward = core::unit(target.position - body.centre);
  for (int metres = 2; core::to_float(metres) < target.gap + 2; ++metres) {
    const Vec2 place = body.centre + onward * core::to_float(metres);
    if (!core::within(resting_place(turn, enemy, place), place, 0.01F)) continue;
    turn.emit(EventKind::burrow, enemy);
    enemy.body.position = place;
    return turn.emit(EventKind::surface, enemy);
  }
}

// Straight at it over open ground, and otherwise round what is in the way.
Vec2 way_to(State& state, Vec2 from, Vec2 quarry, Vec2 straight) {
  constexpr float last_stretch = 0.7F;  // the quarry may be hugging an obstacle
  const bool walled = state.village.walls_stand();
  if (core::within(from, quarry, 2 * last_stretch) ||
      sim::is_open_line(state.terrain->footing(walled), from, quarry - straight * last_stretch,
                        Terrain::open_cost)) {
    return straight;
  }
  const Vec2 flow = state.crowd->scents.way(state.terrain, walled, from, quarry);
  return flow == Vec2{0, 0} ? straight : flow;
}

Vec2 course_of(Turn& turn, const Enemy& enemy, const Target& target) {
  const Vec2 here = enemy.body.position;
  const bool flies = turn.content.enemy[enemy.kind].gait == Gait::flies;
  const bool for_village = target.goal == Goal::walls || target.goal == Goal::folk;
  if (for_village && !flies && !sim::contains(sim::grown(yard, fan_out_distance), here)) {
    const Vec2 flow = turn.state.terrain->to_yard.direction(here);
    if (flow != Vec2{0, 0}) return flow;
  }
  const Vec2 straight = core::unit(target.position - here, enemy.body.facing);
  if (flies) return straight;
  if (target.goal != Goal::walls || enemy.inside) return way_to(turn.state, here, target.position, straight);
  const float lean = core::to_float(enemy.id * 7 % 16) / 10 - 0.75F;
  return core::unit(straight + core::perpendicular(straight) * lean);
}

void start_walking(Turn& turn, Enemy& enemy, Vec2 course) {
  enemy.course = course;
  enemy.stride = speed_of(turn.content, turn.state, enemy) * core::tick_seconds;
  enemy.body.keep(Doing::walk);
}

// True of most of a horde, which then needs no closer look.
bool is_open_ground(State& state, Vec2 place) {
  constexpr float margin = tower_radius + widest_enemy;
  constexpr sim::Box village{yard.centre, {yard.half.x + margin, yard.half.y + margin}};
  return state.terrain->is_bare(place) && !sim::contains(village, place) &&
         !sim::contains(state.crowd->turret_ground, place);
}

// Keeps it from 0 to 1 without a branch, which in a crowd would be guessed wrongly half of the time.
float share_of(float amount) {
  return (std::abs(amount) - std::abs(amount - 1) + 1) / 2;
}

// Pressed from the front, it stops pushing and looks for a way round, so a crowd never piles up.
Vec2 give_way(Vec2 course, Vec2 shove, float stride) {
  const float pressure = share_of(-4 * glm::dot(shove, course) / (stride + 1e-4F));
  const Vec2 aside = core::perpendicular(course);
  return course * (1 - pressure) + aside * std::copysign(0.6F * pressure, glm::dot(shove, aside));
}

// A detour counts down to 1 or -1, and rests there to remember its side until the enemy is free.
void steer_round(Enemy& enemy, bool held_back, float side) {
  if (!held_back && enemy.stuck == 0 && enemy.detour == 0) return;
  const bool sidestepping = std::abs(enemy.detour) > 1;
  if (sidestepping) enemy.detour = static_cast<std::int8_t>(enemy.detour - (enemy.detour > 0 ? 1 : -1));
  if (!held_back) {
    if (enemy.body.elapsed % 2 == 0) count_down(enemy.stuck);
    if (enemy.stuck == 0 && !sidestepping) enemy.detour = 0;
    return;
  }
  enemy.stuck = static_cast<std::int16_t>(enemy.stuck + (sidestepping ? 2 : stuck_per_detour));
  if (sidestepping) return;
  const bool to_the_left = enemy.detour != 0 ? enemy.detour < 0 : side < 0;
  enemy.detour = static_cast<std::int8_t>(to_the_left ? -detour_ticks : detour_ticks);
}

}  // namespace

void turn_towards(Body& body, Vec2 direction, float rate) {
  const bool behind = glm::dot(body.facing, direction) < -0.9F;
  body.facing =
      core::unit(body.facing + (behind ? core::perpendicular(body.facing) : direction) * rate, body.facing);
}

void place_enemy(Turn& turn, Enemy& enemy, Vec2 wanted) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  if (kind.gait == Gait::flies) {
    enemy.body.position = within_world(turn.state.world, wanted);
    enemy.inside = turn.state.village.walls_stand() && sim::contains(yard_inside, wanted);
    return;
  }
  if (kind.boss) break_nodes_touching(turn, {wanted, kind.radius});
  enemy.body.position = resting_place(turn, enemy, wanted);
}

void move_enemy(Turn& turn, Enemy& enemy, Vec2 step) {
  const Vec2 wanted = enemy.body.position + step;
  if (enemy.inside || !is_open_ground(turn.state, wanted)) return place_enemy(turn, enemy, wanted);
  enemy.body.position = wanted;
}

void set_course(Turn& turn, Enemy& enemy, const Target& target) {
  start_walking(turn, enemy, course_of(turn, enemy, target));
}

// One that is cornered stays so.
void back_away(Turn& turn, Enemy& enemy, const Target& target) {
  start_walking(turn, enemy, core::unit(enemy.body.position - target.position, enemy.body.facing));
  enemy.stuck = 0;
}

void march(Turn& turn, Enemy& enemy, Vec2 shove, float squeeze) {
  const EnemyKind& kind = turn.content.enemy[enemy.kind];
  const float stride = enemy.stride;
  Vec2 course = enemy.course;
  if (std::abs(enemy.detour) > 1) course = core::perpendicular(course) * (enemy.detour > 0 ? 1.0F : -1.0F);

  const Vec2 step =
      kind.gait == Gait::flies
          ? course * stride + shove * flying_jostle
          : give_way(course, shove, stride) * (stride * share_of(1 - squeeze * (1 / crush))) + shove;
  const Vec2 wanted = enemy.body.position + step;
  move_enemy(turn, enemy, step);
  turn_towards(enemy.body, course, 0.1F + 0.15F / kind.mass);

  const Vec2 rebuff = enemy.body.position - wanted;
  steer_round(enemy, glm::dot(rebuff, course) < -0.7F * stride,
              glm::dot(rebuff, core::perpendicular(course)));
  if (enemy.stuck >= stuck_limit) get_unstuck(turn, enemy);
}

}  // namespace siege
