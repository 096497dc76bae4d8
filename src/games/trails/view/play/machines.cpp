// Platforms, blades and pistons, and the rails, arms and ropes that carry them.
#include "games/trails/view/play/props.hpp"

namespace trails {
namespace {

constexpr float rail_depth = -0.8F;

void draw_beam(const Easel& easel, const gfx::SharedMesh& mesh, Vec2 from, Vec2 to, float thickness,
               float depth) {
  easel.scene.add(mesh,
                  gfx::transform({from, depth}, {0, 0, roll_towards(to - from)},
                                 {thickness, std::max(core::distance(from, to), 0.01F), thickness}),
                  {.rim = 0.4F});
}

void draw_hub(const Easel& easel, Vec2 at, float depth, float roll, float size) {
  easel.scene.add(easel.wardrobe.pivot(), gfx::transform({at, depth}, {0, 0, roll}, Vec3(size)),
                  {.rim = 0.4F});
}

// Dots about `spacing` apart along all of its track.
void dot_track(const Easel& easel, const Thing& thing, float spacing, Color color) {
  Vec2 last = to_metres(thing.track.front().at);
  for (const Pose& pose : thing.track) {
    const Vec2 at = to_metres(pose.at);
    if (pose.act == Act::absent || core::within(at, last, spacing)) continue;
    last = at;
    if (easel.sight.overlaps(Box::around(pose.at, Point(1)))) easel.pen(-0.3F).disc(at, 0.08F, color, 4);
  }
}

bool is_carried_by_rigging(Part part) {
  return part == Part::platform || part == Part::gear || part == Part::pendulum || part == Part::spring ||
         part == Part::bell;
}

}  // namespace

void draw_rigging(const Easel& easel, const Prop& prop) {
  const Thing& thing = prop.thing;
  if (easel.showing.charted)
    dot_track(easel, thing, 0.4F, thing.part >= Part::gear ? easel.look.danger : gfx::white);
  if (thing.part == Part::raft) dot_track(easel, thing, 0.7F, gfx::white.faded(0.55F));
  if (thing.rail == Rail::none || !is_carried_by_rigging(thing.part)) return;
  const Wardrobe& wardrobe = easel.wardrobe;
  if (thing.rail == Rail::path) {
    for (std::size_t index = 0; index < thing.corners.size(); ++index) {
      const Vec2 corner = to_metres(thing.corners[index]);
      draw_hub(easel, corner, rail_depth, 0, 0.5F);
      if (index > 0)
        draw_beam(easel, wardrobe.rail, to_metres(thing.corners[index - 1]), corner, 0.1F, rail_depth);
    }
    return;
  }
  const bool deck = thing.part == Part::platform;
  const Vec2 pivot = prop.home() + Vec2(0, deck ? 0.5F - prop.half().y : 0);
  const float depth = deck ? -0.6F : -0.35F;
  draw_hub(easel, pivot, depth, roll_towards(prop.at - pivot), 1);
  if (thing.rail == Rail::orbit) return draw_beam(easel, wardrobe.rod, pivot, prop.at, 0.16F, depth);
  if (!deck) return draw_beam(easel, wardrobe.rope, pivot, prop.at, 0.1F, depth);
  for (const float side : {-1.0F, 1.0F})
    draw_beam(easel, wardrobe.rope, pivot, prop.at + Vec2(side * (prop.half().x - 0.2F), 0), 0.07F, depth);
}

void draw_platform(const Easel& easel, const Prop& prop) {
  const Part part = prop.thing.part;
  const float shake = prop.pose.act == Act::warning ? 0.04F * std::sin(easel.clock() * 55) : 0;
  const Vec2 top = prop.at + Vec2(shake, prop.half().y);
  const float width = 2 * prop.half().x;
  const int segments = std::max(core::round_to_int(width), 1);
  const float each = width / core::to_float(segments);
  // A raft that will vanish from the end of its trip says so.
  const bool leaves = prop.pose.act == Act::resting && easel.now.spell(prop.id).left < 0.5F;
  const gfx::Style style{.flash = leaves ? easel.blink(gfx::white) : Color{}.faded(0), .rim = 0.7F};
  for (int segment = 0; segment < segments; ++segment) {
    const float x = top.x - width / 2 + (core::to_float(segment) + 0.5F) * each;
    easel.scene.add(easel.wardrobe.model(part), gfx::transform({x, top.y, 0}, {}, {each, 1, 1}), style);
  }
  for (const float side : {-1.0F, 1.0F}) {
    easel.scene.add(easel.wardrobe.other(part),
                    gfx::placed({top.x + side * width / 2, top.y, 0}, side < 0 ? core::pi : 0), style);
  }
}

// A gear, a pendulum's bob or a seed.
void draw_blade(const Easel& easel, const Prop& prop) {
  constexpr float rim_speed = 4.5F;  // metres a second
  if (prop.pose.act == Act::absent) return;
  const Thing& thing = prop.thing;
  float roll = -easel.clock() * rim_speed / std::max(prop.half().x, 0.5F);
  if (thing.part == Part::pendulum)
    roll = thing.rail == Rail::swing ? roll_towards(prop.home() - prop.at) : 0;
  if (thing.part == Part::seed) roll *= thing.way == Way::left ? -0.6F : 0.6F;
  easel.scene.add(easel.wardrobe.model(thing.part),
                  gfx::transform({prop.at, 0}, {0, 0, roll}, Vec3(prop.scale)), {.rim = 1});
  const Color danger = easel.look.danger;
  if (thing.part == Part::seed) {
    const float trail = std::min(core::distance(prop.at, prop.home()), 1.1F);
    easel.pen(-0.1F).line(prop.at - prop.heading() * trail, prop.at, 0.3F, danger.faded(0),
                          danger.faded(0.5F));
  }
  if (easel.showing.dark) easel.pen(-0.5F).glow(prop.at, prop.half().x * 2, danger.faded(0.5F));
}

void draw_piston(const Easel& easel, const Prop& prop) {
  const bool warns = prop.pose.act == Act::warning;
  const Vec2 ahead = prop.heading();
  const Vec2 head = prop.at + core::perpendicular(ahead) * (warns ? 0.05F * std::sin(easel.clock() * 60) : 0);
  const int cells = std::max(core::round_to_int(2 * prop.half().x / prop.scale), 1);
  for (int cell = 0; cell < cells; ++cell) {
    const Vec2 aside{(core::to_float(cell) - core::to_float(cells - 1) / 2) * prop.scale, 0};
    easel.scene.add(easel.wardrobe.model(Part::piston),
                    gfx::transform({head + aside, 0}, {0, 0, roll_towards(-ahead)}, Vec3(prop.scale)),
                    {.flash = warns ? easel.blink(easel.look.danger) : Color{}.faded(0), .rim = 1});
    draw_beam(easel, easel.wardrobe.rod, prop.home() + aside - ahead * 0.5F, prop.at + aside, 0.26F, -0.45F);
  }
  if (!warns) return;
  const Box path = prop.thing.swept();
  const Vec2 size = to_metres(path.high - path.low);
  const Vec2 middle = to_metres(path.low) + size / 2.0F;
  const Vec2 reach = ahead * size / 2.0F;
  const Color color = easel.look.danger.faded(0.12F + 0.25F * easel.now.spell(prop.id).share());
  easel.pen(-0.5F).shaft(middle - reach, middle + reach, is_level(prop.thing.way) ? size.y : size.x, color,
                         color.faded(0.5F));
}

}  // namespace trails
