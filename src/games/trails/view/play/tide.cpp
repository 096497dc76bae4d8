#include "games/trails/view/play/tide.hpp"

#include "games/trails/view/play/strokes.hpp"

namespace trails {
namespace {

// The tide's own frame: x runs ahead from its edge, and y along it.
struct Shore {
  Vec2 origin;
  Vec2 ahead;
  Vec2 along;
  float first;  // the stretch of it that is in sight
  float last;

  Vec2 at(float x, float y) const { return origin + ahead * x + along * y; }
};

// One row of licking points, filled back as far as `back`.
void draw_breakers(gfx::Scene& scene, const Shore& shore, float front, float back, float pace, Color tip,
                   Color root) {
  constexpr float pitch = 0.45F;
  const float time = scene.seconds() * pace;
  const auto reach = [&](int index) {
    const float y = core::to_float(index) * pitch;
    const float swell = 0.22F * std::sin(y * 0.7F + time * 0.6F);
    const float lick = 0.15F + (0.35F + 0.75F * core::lattice_noise(4, index, 0)) *
                                   throb(time / core::tau + core::lattice_noise(3, index, 0), 1);
    return front + swell + (index % 2 == 0 ? lick : 0);
  };
  const auto point = [&](float x, int index, Color color) {
    return gfx::Paint::Point{{shore.at(x, core::to_float(index) * pitch), 0}, gfx::premultiplied(color)};
  };
  for (int index = core::floor_to_int(shore.first / pitch); core::to_float(index) * pitch < shore.last;
       ++index) {
    scene.signs.quad(point(back, index, root), point(reach(index), index, tip),
                     point(reach(index + 1), index + 1, tip), point(back, index + 1, root));
  }
}

void draw_tide_eyes(gfx::Scene& scene, const Shore& shore, Color color) {
  constexpr float pitch = 2.1F;
  const Pen pen{scene.signs};
  for (int index = core::floor_to_int(shore.first / pitch); core::to_float(index) * pitch < shore.last;
       ++index) {
    for (int row = 0; row < 2; ++row) {
      const float luck = core::lattice_noise(5, index, row);
      const float time = scene.seconds() + luck * 40;
      const float open = core::smoothstep(-0.95F, -0.6F, std::sin(time * 1.1F));
      const Vec2 middle = shore.at(-2 - 3 * core::to_float(row) - 2.2F * luck + 0.2F * std::sin(time * 2),
                                   (core::to_float(index) + luck * 0.5F) * pitch);
      const float size = 0.6F + core::lattice_noise(6, index, row) * 0.7F;
      pen.glow(middle, size, color.faded(0.22F * open));
      for (const float side : {-size, size}) {
        const auto corner = [&](float x, float y) {
          return gfx::Paint::Point{{middle + Vec2(x * side, y * size * open), 0}, gfx::premultiplied(color)};
        };
        scene.signs.quad(corner(0.09F, -0.03F), corner(0.3F, -0.1F), corner(0.44F, 0), corner(0.47F, 0.2F));
      }
    }
  }
}

}  // namespace

float lead_over(const Glimpse& now, const Tide& tide, Vec2 point) {
  const Vec2 ahead = heading_of(tide.way);
  const float edge = core::to_float(tide_edge(now.layout, tide, now.life)) / cell_size;
  return glm::dot(point, ahead) - edge * (ahead.x + ahead.y) + tide.speed * now.lag * core::tick_seconds;
}

void draw_tide(gfx::Scene& scene, const TideLook& look, const Glimpse& now, const Tide& tide, float ebb) {
  constexpr float felt_from = 9;
  const Vec2 ahead = heading_of(tide.way);
  const Vec2 along = glm::abs(core::perpendicular(ahead));
  const Vec2 centre(scene.viewpoint().camera.target);
  const Vec2 half = half_view(scene.viewpoint());
  const float lead = lead_over(now, tide, centre) + ebb;
  const float middle = glm::dot(centre, along);
  const float breadth = glm::dot(half, along) * 1.1F + 1;
  const Shore shore{centre - ahead * lead - along * middle, ahead, along, middle - breadth, middle + breadth};
  // The picture's edge, which is negative once the tide is in sight.
  const float rim = lead - std::abs(glm::dot(half, ahead));

  const Pen pen{scene.signs};
  const float stain = std::max(rim, 0.0F) - 0.6F;
  pen.line(
      shore.at(stain, middle), shore.at(stain + 3.2F, middle), 2 * breadth,
      look.crest.faded((0.45F + 0.15F * throb(scene.seconds(), 1.4F)) * core::smoothstep(felt_from, 0, rim)),
      look.crest.faded(0));
  if (rim > 1.5F) return;
  draw_breakers(scene, shore, -0.35F, -1.3F, 7, look.crest, look.swell);
  draw_breakers(scene, shore, -0.9F, -2.2F, -5, look.swell, look.swell);
  draw_breakers(scene, shore, -1.7F, std::min(rim, -2.0F) - 2, 3.5F, look.body, look.body);
  draw_tide_eyes(scene, shore, look.eyes);
}

}  // namespace trails
