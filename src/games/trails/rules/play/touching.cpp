// What each part does to Pip.
#include "games/trails/rules/play/mechanics.hpp"

namespace trails {
namespace {

// Each is smaller than it looks.
std::optional<Box> harm_in(const Tile& tile, Cell cell) {
  const Point centre = centre_of(cell);
  switch (tile.part) {
    case Part::bramble: return Box::around(centre, {350, 350});
    case Part::bog: return Box::around(centre - Point(0, 150), {500, 350});
    case Part::spikes:
      return Box::around(centre - step_of(tile.way) * 275,
                         is_level(tile.way) ? Point(225, 400) : Point(400, 225));
    default: return std::nullopt;
  }
}

bool overlaps_disc(const Box& box, Point centre, Span radius) {
  const Point gap = glm::clamp(centre, box.low, box.high) - centre;
  return gap.x * gap.x + gap.y * gap.y < radius * radius;
}

void take(const Turn& turn, ThingId id, EventKind kind, Point at) {
  turn.life.taken[id / 32] |= 1U << (id % 32);
  turn.tell(kind, id, at);
}

Span push_of(const Tuning& tuning, const Thing& spring) {
  return std::min(is_level(spring.way) ? spring.force * tuning.side_spring.x / 100 : spring.force,
                  fastest_speed);
}

void spring(const Turn& turn, const Thing& thing) {
  Pip& pip = turn.life.pip;
  bounce(turn);
  pip.can_cut = false;
  if (is_level(thing.way)) {
    pip.facing = step_of(thing.way).x;
    pip.speed = {pip.facing * push_of(turn.tuning, thing), turn.tuning.side_spring.y};
    pip.locked = turn.tuning.wall_lock;
  } else {
    pip.speed.y = step_of(thing.way).y * thing.force;
  }
}

bool is_flying_off(const Turn& turn, const Thing& spring) {
  const Pip& pip = turn.life.pip;
  const Point ahead = step_of(spring.way);
  return pip.speed.x * ahead.x + pip.speed.y * ahead.y > push_of(turn.tuning, spring) * 3 / 4;
}

void use(const Turn& turn, ThingId id, const Thing& thing, Point at) {
  Life& life = turn.life;
  switch (thing.part) {
    case Part::ember: ++life.embers; return take(turn, id, EventKind::took_ember, at);
    case Part::orb: life.orb = true; return take(turn, id, EventKind::took_orb, at);
    case Part::piece: life.piece = true; return take(turn, id, EventKind::took_piece, at);
    case Part::key: ++life.keys; return take(turn, id, EventKind::took_key, at);
    case Part::door:
      if (life.keys == 0) return;
      --life.keys;
      return take(turn, id, EventKind::opened, at);
    case Part::checkpoint:
      life.banking = true;
      if (std::exchange(life.checkpoint, id) != id) take(turn, id, EventKind::lit, at);
      return;
    case Part::exit:
      if (boss_stands(turn.layout, life)) return;
      life.fate = Fate::finished;
      return turn.tell(EventKind::finished, id, at);
    case Part::spring:
      if (is_flying_off(turn, thing)) return;
      spring(turn, thing);
      return turn.tell(EventKind::sprang, id, at);
    case Part::wisp:
      if (life.pip.spare_jump || life.pip.grounded || age_of(life, id) > 0) return;
      life.pip.spare_jump = true;
      life.timers.push_back({id, 1});
      return turn.tell(EventKind::took_wisp, id, at);
    case Part::bell:
      if (life.bell < thing.lasts - 1) turn.tell(EventKind::rang, id, at);
      life.bell = std::max(life.bell, thing.lasts);
      return;
    case Part::tube:
      life.pip.at = glm::clamp(cell_of(thing.corners[1]), Cell(0), turn.layout.size - 1) * cell_size +
                    Point(cell_size / 2, 0);
      life.pip.grounded = false;
      life.pip.riding = no_thing;
      return turn.tell(EventKind::travelled, id, at);
    default: return;
  }
}

bool is_knocked_out_by_a_bounce(Part part) {
  return part == Part::beetle || part == Part::moth || part == Part::hopper;
}

bool can_be_bounced_on(Part part) {
  return is_knocked_out_by_a_bounce(part) || part == Part::boar || part == Part::spitter ||
         part == Part::seed;
}

bool harms(const Turn& turn, const Thing& thing, const Pose& pose) {
  const Box hurt = turn.hurt_box();
  if (!hurt.overlaps(Box::around(pose.at, thing.half))) return false;
  if (thing.part == Part::gear || thing.part == Part::pendulum)
    return overlaps_disc(hurt, pose.at, thing.half.x);
  return thing.part == Part::vent ? pose.act == Act::striking : thing.part != Part::spitter;
}

// Returns whether it would kill.
bool meet_danger(const Turn& turn, ThingId id, const Thing& thing, const Pose& pose) {
  Life& life = turn.life;
  if (age_of(life, id) > 0 && !thing.waits) return false;
  if (can_be_bounced_on(thing.part) && lands_on(turn, Box::around(pose.at, thing.half))) {
    const bool fresh = life.pip.speed.y < turn.tuning.bounce / 2 || is_knocked_out_by_a_bounce(thing.part);
    if (!fresh) return false;
    if (is_knocked_out_by_a_bounce(thing.part)) life.timers.push_back({id, 1});
    bounce(turn);
    turn.tell(EventKind::bounced, id, pose.at);
    return false;
  }
  // What a new phase brings is seen before it bites.
  return harms(turn, thing, pose) && (!turn.layout.boss || boss_move(turn.layout, life) != nullptr);
}

}  // namespace

void set_off(const Turn& turn, ThingId id) {
  if (age_of(turn.life, id) > 0) return;
  turn.life.timers.push_back({id, 1});
  turn.tell(EventKind::set_off, id, turn.layout.things[id].home);
}

void touch_tiles(const Turn& turn) {
  const Box hurt = turn.hurt_box();
  const Cell low = cell_of(hurt.low);
  const Cell high = cell_of(hurt.high - 1);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const std::optional<Box> harm = harm_in(turn.layout.tile({x, y}), {x, y});
      if (harm && harm->overlaps(hurt)) turn.kill();
    }
  }
}

void touch_things(const Turn& turn) {
  // A door is solid, so it opens from just outside. Hurt boxes may be tuned to be wider than the body.
  const Box reach = turn.body().grown({50, 50}).joined(turn.hurt_box());
  bool killed = false;
  for (const ThingId id : turn.layout.near(turn.life.pip.at)) {
    const Thing& thing = turn.layout.things[id];
    if (thing.track.size() == 1 && !reach.overlaps(Box::around(thing.track.front().at, thing.half))) continue;
    const Pose pose = pose_of(turn.layout, turn.life, id);
    if (pose.act == Act::absent) continue;
    if (thing.lure && reach.overlaps(*thing.lure)) set_off(turn, id);
    if (!reach.overlaps(Box::around(pose.at, thing.half))) continue;
    if (thing.part >= Part::gear) {
      killed = meet_danger(turn, id, thing, pose) || killed;
    } else {
      use(turn, id, thing, pose.at);
    }
  }
  if (killed) turn.kill();
}

}  // namespace trails
