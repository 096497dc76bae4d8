// Running, jumping, wall jumps, and being carried.
#include "games/trails/rules/play/mechanics.hpp"

namespace trails {
namespace {

Span approach(Span value, Span goal, Span step) {
  return value < goal ? std::min(value + step, goal) : std::max(value - step, goal);
}

Span at_most_a_cell(Span distance) {
  return std::clamp(distance, -fastest_speed, fastest_speed);
}

void weigh_on(const Turn& turn, const Tile& tile) {
  if (tile.part == Part::crumble && is_solid(turn.layout, turn.life, tile)) set_off(turn, tile.thing);
}

// The winds that Pip is in, added up.
Point wind_on(const Turn& turn) {
  Point wind{};
  for (const ThingId id : turn.layout.near(turn.life.pip.at)) {
    const Thing& thing = turn.layout.things[id];
    if (thing.part != Part::wind) continue;
    const Pose pose = pose_of(turn.layout, turn.life, id);
    if (pose.act == Act::striking && turn.body().overlaps(Box::around(pose.at, thing.half)))
      wind += step_of(thing.way) * thing.force;
  }
  return wind;
}

// How far what Pip stands on has moved in this tick.
Point carriage(const Turn& turn, const Tile* floor) {
  const ThingId riding = turn.life.pip.riding;
  if (riding != no_thing)
    return pose_of(turn.layout, turn.life, riding).at - pose_of(turn.layout, turn.life, riding, 1).at;
  return floor != nullptr && floor->part == Part::belt ? step_of(floor->way) * turn.tuning.belt : Point(0);
}

void run(const Turn& turn, const Tile* floor) {
  const Tuning& tuning = turn.tuning;
  Pip& pip = turn.life.pip;
  const int side = turn.moves.side();
  if (pip.locked > 0) {
    --pip.locked;
    return;
  }
  if (side != 0) pip.facing = side;
  const bool with_the_flow = side * pip.speed.x >= 0 && side != 0;
  Span grip = with_the_flow ? tuning.ground_grip : tuning.ground_brake;
  if (floor != nullptr && floor->part == Part::slick) grip = tuning.slick_grip;
  if (!pip.grounded) grip = side * pip.speed.x > tuning.run ? tuning.air_drag : tuning.air_grip;
  pip.speed.x = approach(pip.speed.x, side * tuning.run, grip);
}

void find_wall(const Turn& turn) {
  Pip& pip = turn.life.pip;
  pip.sliding = false;
  if (pip.grounded || --pip.wall_grace < 0) pip.wall = pip.wall_grace = 0;
  if (pip.grounded) return;
  for (const int side : {pip.facing, -pip.facing}) {
    const Tile* wall = wall_beside(turn, side, turn.tuning.wall_reach);
    // A wall that Pip is flying away from has been used.
    if (wall == nullptr || (pip.locked > 0 && side * pip.speed.x < 0)) continue;
    pip.wall = side;
    pip.sliding = turn.moves.side() == side && pip.speed.y <= 0;
    if (turn.moves.side() == side) pip.wall_grace = turn.tuning.grace;
    if (pip.sliding || pip.buffered > 0) weigh_on(turn, *wall);
    return;
  }
}

void take_off(const Turn& turn, Span speed) {
  Pip& pip = turn.life.pip;
  pip.speed.y = speed;
  pip.can_cut = true;
  pip.grounded = pip.sliding = false;
  pip.riding = no_thing;
  pip.grace = pip.wall_grace = pip.wall = pip.buffered = 0;
}

// A jump keeps the pace of whatever carried Pip, unless that would hold it back.
void jump(const Turn& turn, Point carried) {
  const Tuning& tuning = turn.tuning;
  Pip& pip = turn.life.pip;
  if (pip.grounded || pip.grace > 0) {
    if (carried.x * turn.moves.side() > 0) pip.speed.x += carried.x;
    take_off(turn, tuning.jump + std::max(carried.y, 0));
    turn.tell(EventKind::jumped);
  } else if (pip.wall != 0) {
    pip.facing = -pip.wall;
    pip.speed.x = pip.facing * tuning.wall_jump.x;
    pip.locked = tuning.wall_lock;
    take_off(turn, std::max(tuning.wall_jump.y, pip.speed.y));
    turn.tell(EventKind::wall_jumped);
  } else if (pip.spare_jump) {
    pip.spare_jump = false;
    take_off(turn, std::max(tuning.jump, pip.speed.y));
    turn.tell(EventKind::wisp_jumped);
  } else {
    return;
  }
  turn.life.moon = !turn.life.moon;
}

void fall(const Turn& turn, Span wind) {
  const Tuning& tuning = turn.tuning;
  Pip& pip = turn.life.pip;
  if (wind > 0 ? pip.speed.y <= wind : wind < 0 && pip.speed.y > wind) {
    pip.speed.y = approach(pip.speed.y, wind, tuning.updraught);
    pip.can_cut = false;
    return;
  }
  Span gravity = pip.speed.y > 0 ? tuning.gravity : tuning.fall_gravity;
  if (pip.speed.y > 0 && pip.can_cut && !turn.moves.jump) gravity = tuning.released_gravity;
  if (std::abs(pip.speed.y) < tuning.apex && turn.moves.jump && !pip.grounded) gravity = tuning.apex_gravity;
  const Span fastest = pip.sliding ? tuning.wall_slide : tuning.fastest_fall;
  pip.speed.y = approach(pip.speed.y, -fastest, pip.speed.y < -fastest ? tuning.released_gravity : gravity);
}

// Platforms hold only from above, so none can crush: under a ceiling, Pip slips through.
ThingId board_platform(const Turn& turn) {
  Pip& pip = turn.life.pip;
  for (const ThingId id : turn.layout.near(pip.at)) {
    const Thing& thing = turn.layout.things[id];
    if (thing.part != Part::platform && thing.part != Part::raft) continue;
    const Pose pose = pose_of(turn.layout, turn.life, id);
    const Span top = pose.at.y + thing.half.y;
    if (pose.act == Act::absent || pip.at.y > top) continue;
    if (std::abs(pip.at.x - pose.at.x) >= thing.half.x + turn.tuning.body.x / 2) continue;
    const Span old_top = pose_of(turn.layout, turn.life, id, 1).at.y + thing.half.y;
    const Span allowance = pip.speed.y <= 0 ? turn.tuning.step_up : 0;
    if (turn.before.y + allowance < old_top || top - pip.at.y > fastest_speed) continue;
    if (shift_up(turn, top - pip.at.y)) return id;
  }
  return no_thing;
}

void land(const Turn& turn) {
  Pip& pip = turn.life.pip;
  if (!pip.grounded) turn.tell(EventKind::landed, -pip.speed.y);
  pip.speed.y = pip.locked = 0;
  pip.grace = turn.tuning.grace;
  pip.spare_jump = pip.sliding = false;
  if (pip.riding == no_thing) return weigh_on(turn, tile_underfoot(turn));
  if (turn.layout.things[pip.riding].waits) set_off(turn, pip.riding);
}

void travel(const Turn& turn, Point carried) {
  Pip& pip = turn.life.pip;
  pip.speed = {at_most_a_cell(pip.speed.x), at_most_a_cell(pip.speed.y)};
  const Point distance{at_most_a_cell(pip.speed.x + carried.x), at_most_a_cell(pip.speed.y + carried.y)};
  if (distance.x != 0 && !shift_across(turn, distance.x) && distance.x * pip.speed.x > 0)
    pip.speed.x = pip.locked = 0;
  if (distance.y > 0 && !shift_up(turn, distance.y)) {
    if (pip.speed.y > 0) turn.tell(EventKind::bumped);
    pip.speed.y = std::min(pip.speed.y, 0);
  }
  const bool on_tiles = distance.y < 0 && !shift_down(turn, -distance.y);
  pip.riding = board_platform(turn);
  const bool grounded = on_tiles || pip.riding != no_thing;
  if (grounded) {
    land(turn);
  } else if (!pip.grounded) {
    pip.grace = std::max(pip.grace - 1, 0);
  }
  pip.grounded = grounded;
}

}  // namespace

void move_pip(const Turn& turn) {
  Pip& pip = turn.life.pip;
  const bool pressed = turn.moves.jump && !pip.held;
  pip.buffered = pressed ? turn.tuning.buffer + 1 : std::max(pip.buffered - 1, 0);
  pip.held = turn.moves.jump;

  const Tile* floor = pip.grounded && pip.riding == no_thing ? &tile_underfoot(turn) : nullptr;
  const Point carried = carriage(turn, floor);
  const Point wind = wind_on(turn);
  run(turn, floor);
  find_wall(turn);
  fall(turn, wind.y);
  if (pip.buffered > 0) jump(turn, carried);
  travel(turn, (pip.grounded ? carried : Point(0)) + Point(wind.x, 0));
}

void bounce(const Turn& turn) {
  take_off(turn, turn.tuning.bounce);
  turn.life.pip.locked = 0;
}

bool lands_on(const Turn& turn, const Box& box) {
  constexpr Span deepest = 600;
  const Span waist = box.high.y - std::min((box.high.y - box.low.y) * 2 / 3, deepest);
  return turn.body().overlaps(box) && std::max(turn.before.y, turn.life.pip.at.y) >= waist;
}

}  // namespace trails
