#include "games/quest/rules/ground.hpp"

namespace quest {
namespace {

constexpr float toes = 0.2F;  // how far past an edge one can stand

void for_solids(const Stage& stage, Vec2 at, float reach, const auto& visit) {
  if (stage.layout.indoors) {
    const Cell low = Layout::cell_at(at - reach);
    const Cell high = Layout::cell_at(at + reach);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x)
        visit(Solid{Layout::centre_of({x, y}), Vec2(cell_side / 2), stage.layout.tile({x, y}).top()});
    }
  }
  const District& district = stage.layout.district(at);
  for (const int index : district.solids) visit(stage.layout.solids[index]);
  for (const int thing : district.things) {
    if (const auto solid = solid_of(stage, thing)) visit(*solid);
  }
}

}  // namespace

std::optional<Solid> solid_of(const Stage& stage, int thing) {
  const Fixture& fixture = stage.site.fixtures[thing];
  const Placed& placed = stage.layout.things[thing];
  const Kind& kind = stage.kind(thing);
  if (!fixture.here) return {};
  Solid solid{fixture.at, kind.size / 2.0F, kind.sheer ? sheer_top : fixture.y + kind.height,
              -core::perpendicular(placed.facing)};
  solid.thing = thing;
  bool blocks = kind.height > 0;
  switch (placed.part) {
    case Part::lift: blocks = true; break;
    case Part::bridge: blocks = fixture.open > 0; break;
    case Part::gate: blocks = fixture.open < 0.7F; break;
    case Part::obstacle: blocks &= !fixture.on; break;
    case Part::trap: blocks &= fixture.on && placed.thing.seconds == 0; break;
    case Part::block: solid.axis = {1, 0}; break;
    case Part::person: solid.radius = std::exchange(solid.half, Vec2(0)).x; break;
    default: break;
  }
  return blocks ? std::optional(solid) : std::nullopt;
}

Floor floor_at(const Stage& stage, Vec2 at, float feet) {
  Floor floor{stage.layout.land_at(at)};
  for_solids(stage, at, toes, [&](const Solid& solid) {
    const float top = solid.top_at(at);
    if (top > floor.y && top <= feet + step_height && solid.gap_to(at).distance <= toes)
      floor = {top, solid.thing};
  });
  return floor;
}

std::optional<Bump> bump_at(const Stage& stage, Vec2 at, float feet, float radius) {
  if (stage.layout.clearance_at(at) < radius) return Bump{};
  std::optional<Bump> highest;
  for_solids(stage, at, radius, [&](const Solid& solid) {
    const float top = solid.top_at(at);
    if (top <= feet + step_height || (highest && highest->top >= top)) return;
    if (const Solid::Gap gap = solid.gap_to(at); gap.distance < radius)
      highest = Bump{top, gap.outward, solid.thing};
  });
  return highest;
}

std::optional<Bump> slide(const Stage& stage, Body& body, Vec2 by, float radius) {
  const Vec2 before = body.at;
  body.at += core::limit_length(by, 1);
  std::optional<Bump> bump;
  const auto push = [&](Vec2 outward, float depth, float top, int thing) {
    body.at += outward * std::min(depth, 0.6F);
    if (!bump || glm::dot(outward, by) < glm::dot(bump->outward, by)) bump = Bump{top, outward, thing};
  };
  for (int pass = 0; pass < 2 && (pass == 0 || bump); ++pass) {
    for_solids(stage, body.at, radius, [&](const Solid& solid) {
      const float top = solid.top_at(body.at);
      if (top <= body.y + step_height) return;
      if (const Solid::Gap gap = solid.gap_to(body.at); gap.distance < radius)
        push(gap.outward, radius - gap.distance, top, solid.thing);
    });
    if (const float clearance = stage.layout.clearance_at(body.at); clearance < radius)
      push(core::unit(stage.layout.clearance.slope(body.at)), radius - clearance, sheer_top, nothing);
  }
  body.at = glm::clamp(body.at, Vec2(0), stage.layout.size);
  // Squeezed between two things, it stays where it was rather than pass into either.
  if (bump && bump_at(stage, body.at, body.y, 0.1F) && !bump_at(stage, before, body.y, 0.1F))
    body.at = before;
  return bump;
}

bool settle(const Stage& stage, Body& body) {
  constexpr float fastest_fall = 25;
  const float floor = floor_at(stage, body.at, body.y).y;
  if (body.grounded && body.y - floor <= step_height) {
    body.y = floor;
    return false;
  }
  body.rising = std::max(body.rising - stage.content.tuning.gravity * core::tick_seconds, -fastest_fall);
  body.y = std::max(body.y + body.rising * core::tick_seconds, floor);
  body.grounded = body.y == floor && body.rising <= 0;
  if (body.grounded) body.rising = 0;
  return body.grounded;
}

bool is_brink(const Stage& stage, const Body& body, Vec2 way, float distance) {
  const Vec2 ahead = body.at + way * distance;
  return floor_at(stage, ahead, body.y).y < body.y - hop_height && !bump_at(stage, ahead, body.y, 0);
}

std::optional<Solid> solid_at(const Stage& stage, Vec3 point, bool through_bars, float margin) {
  const Vec2 at = flat(point);
  if (const float land = stage.layout.land_at(at); point.y < land + margin) return Solid{at, {}, land};
  std::optional<Solid> found;
  for_solids(stage, at, margin, [&](const Solid& solid) {
    if (found || solid.top_at(at) + margin <= point.y || solid.gap_to(at).distance > margin) return;
    if (solid.thing == nothing || !through_bars || stage.layout.things[solid.thing].part != Part::gate)
      found = solid;
  });
  return found;
}

bool is_in_sight(const Stage& stage, Vec3 from, Vec3 to, int target, bool through_bars) {
  const int samples = std::min(core::ceil_to_int(glm::length(to - from) / 0.4F), 200);
  for (int sample = 1; sample < samples; ++sample) {
    const Vec3 point = core::mix(from, to, core::to_float(sample) / core::to_float(samples));
    if (const auto solid = solid_at(stage, point, through_bars))
      return target != nothing && solid->thing == target;
  }
  return true;
}

}  // namespace quest
