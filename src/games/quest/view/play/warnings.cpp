#include "games/quest/view/play/warnings.hpp"

#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/shots.hpp"
#include "games/quest/view/play/strokes.hpp"

namespace quest {
namespace {

constexpr float outline = 0.09F;

struct Inks {
  Inks(gfx::Color color, float due)
      : wash(ink(color, due, 0.18F)), fill(ink(color, due, 0.4F)), edge(ink(color, due, 0.9F)) {}

  static gfx::Rgba ink(gfx::Color color, float due, float opacity) {
    return gfx::premultiplied(color.faded(opacity * core::smoothstep(0, 0.12F, due)));
  }

  gfx::Rgba wash;
  gfx::Rgba fill;
  gfx::Rgba edge;
};

// Markers show through the ground, so a lane stops at the first wall or drop.
float open_length(const Stage& stage, Vec3 from, Vec2 way, float most) {
  Body body{flat(from), from.y};
  int metres = 1;
  for (; core::to_float(metres) < most && !is_brink(stage, body, way, 1) &&
         !bump_at(stage, body.at + way, body.y + 0.5F, 0);
       ++metres) {
    body.at += way;
    body.y = floor_at(stage, body.at, body.y + 0.5F).y;
  }
  return std::min(core::to_float(metres), most);
}

void draw_way(gfx::Scene& scene, const Stage& stage, Vec3 from, Vec2 way, Vec2 size, float due,
              gfx::Color color) {
  size.x = open_length(stage, from, way, size.x);
  gfx::Plane plane = ground_plane(stage.layout, from, way);
  if (plane.across.y != 0)
    plane.across.y = (stage.layout.land_at(flat(from) + way * size.x) - from.y) / size.x;
  draw_lane(scene, plane, size, due, color);
}

}  // namespace

void draw_fan(gfx::Scene& scene, const gfx::Plane& plane, float radius, float spread, float due,
              gfx::Color color) {
  const Inks inks(color, due);
  const int segments = core::ceil_to_int(spread * 4);
  scene.marks.band(plane, 0, radius, inks.wash, inks.wash, segments, spread);
  scene.marks.band(plane, 0, radius * due, inks.wash, inks.fill, segments, spread);
  scene.marks.band(plane, radius - outline, radius, inks.edge, inks.edge, segments, spread);
}

void draw_lane(gfx::Scene& scene, const gfx::Plane& plane, Vec2 size, float due, gfx::Color color) {
  const Inks inks(color, due);
  const float half = size.y / 2;
  scene.marks.rectangle(plane, {0, -half}, {size.x, half}, inks.wash);
  scene.marks.rectangle(plane, {0, -half}, {size.x * due, half}, inks.fill);
  for (const float side : {-half, half - outline})
    scene.marks.rectangle(plane, {0, side}, {size.x, side + outline}, inks.edge);
}

void draw_warning(const PlayLook& look, const Glimpse& glimpse, const Stage& stage, const Monster& monster,
                  gfx::Scene& scene) {
  const Breed& breed = stage.content.monster[monster.breed];
  const Attack& attack = attack_of(breed, monster.phase, monster.attack);
  const float due = glimpse.progress(monster.age, monster.length);
  const auto on_the_floor = [&](Vec2 at) {
    const Floor floor = floor_at(stage, at, monster.body.y + 2);
    return lifted(at, floor.is_pit() ? 0 : floor.y);
  };
  const Vec3 feet = on_the_floor(flat(glimpse.feet(stage.site, monster)));
  const Vec2 facing = monster.body.facing;
  const gfx::Plane under = ground_plane(stage.layout, feet, facing);
  const gfx::Color danger = look.colors.danger;
  const float reach = attack.reach + breed.radius;
  switch (attack.kind) {
    case Assault::strike: return draw_fan(scene, under, reach, strike_arc, due, danger);
    case Assault::burst: return draw_fan(scene, under, reach, core::tau, due, danger);
    case Assault::summon: return draw_fan(scene, under, breed.radius * 2, core::tau, due, look.colors.ward);
    case Assault::slam:
      return draw_fan(scene, ground_plane(stage.layout, on_the_floor(monster.aim)), attack.reach, core::tau,
                      due, danger);
    case Assault::charge:
      return draw_way(scene, stage, feet, facing, {reach, 2 * breed.radius + 0.6F}, due, danger);
    case Assault::shot:
      for (int index = 0; index < attack.count; ++index) {
        const Vec2 line = monster.aim - monster.body.at;
        const Vec2 way = core::rotated(core::unit(line, facing), fan_turn(attack, index));
        draw_way(scene, stage, feet, way, {core::length(line) + 1, 0.4F}, due, danger);
      }
  }
}

}  // namespace quest
