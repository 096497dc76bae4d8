#include "gfx/model_recipe.hpp"

namespace gfx {
namespace {

constexpr double farthest = 500;

bool in_order(const Keys& keys) {
  const auto usable = [](const glm::vec4& key) {
    return key.x >= 0 && key.x <= 1 && std::abs(key.y) + std::abs(key.z) + std::abs(key.w) <= 10'000;
  };
  return !keys.empty() && std::ranges::all_of(keys, usable) &&
         std::ranges::is_sorted(keys, {}, [](const glm::vec4& key) { return key.x; });
}

}  // namespace

void check(const Part& part, core::Check& that) {
  that.all_within(part.at, -farthest, farthest);
  that.all_within(part.step, -farthest, farthest);
  that.all_within(part.size, 0.001, farthest);
  that.all_within(part.turn, -360, 360);
  that.holds(part.pivot, !part.pivot || glm::length(*part.pivot) <= farthest, "is too far out");
  that.all_within(part.around, -360, 360);
  that.within(part.glow, 0, 1);
  that.within(part.sides, 3, 64);
  that.within(part.taper, 0, 10);
  that.within(part.bevel, 0, 10);
  that.within(part.rough, 0, 1);
  that.within(part.count, 1, 100);
  that.holds(part.model, !part.model || part.shape == Shape::none, "a part has a shape or a model, not both");
  that.holds(part.shape, part.model || part.shape != Shape::none || !part.name.empty(),
             "a part needs a shape, a model or a name");
  const std::size_t fewest = part.shape == Shape::extrude ? 3 : part.shape == Shape::lathe ? 2 : 0;
  that.holds(part.points, part.points.size() >= fewest && part.points.size() <= 100,
             "needs " + std::to_string(fewest) + " to 100 points");
  that.holds(part.points,
             std::ranges::all_of(part.points, [](Vec2 p) { return core::length(p) <= farthest; }),
             "a point is too far out");
  for (const auto& [from, to] : part.recolor) {
    that.holds(part.recolor, parse_color(from).has_value(), "'" + from + "' is not a colour");
  }
}

void check(const ClipRecipe& clip, core::Check& that) {
  that.within(clip.seconds, 0.02, 600);
  for (const auto* channel : {&clip.turn, &clip.move, &clip.scale}) {
    for (const auto& [joint, keys] : *channel) {
      that.holds(*channel, in_order(keys), "the keys of '" + joint + "' need moments that rise from 0 to 1");
    }
  }
}

void check(const Lamp& lamp, core::Check& that) {
  that.all_within(lamp.at, -farthest, farthest);
  that.within(lamp.radius, 0.1, 100);
  that.within(lamp.strength, 0, 20);
}

void check(const Emitter& emitter, core::Check& that) {
  that.all_within(emitter.at, -farthest, farthest);
  that.within(emitter.per_second, 0, 120);
}

}  // namespace gfx
