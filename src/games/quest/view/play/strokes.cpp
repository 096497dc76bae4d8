#include "games/quest/view/play/strokes.hpp"

#include "games/quest/rules/ground.hpp"

namespace quest {
namespace {

// Neither its middle nor either side is in sight. What is near is kept, for the light that it sheds.
bool is_walled_off(const Layout& layout, Vec2 eye, Vec2 at) {
  constexpr float near = 10;
  constexpr float half_width = 1.5F;
  const int strides = core::floor_to_int(core::distance(eye, at));
  const Vec2 aside = core::perpendicular(core::unit(at - eye)) * half_width;
  const auto is_hidden = [&](Vec2 point) {
    for (int stride = 1; stride < strides - 1; ++stride) {
      const Vec2 passed = core::mix(eye, point, core::to_float(stride) / core::to_float(strides));
      if (layout.tile(Layout::cell_at(passed)).top() == sheer_top) return true;
    }
    return false;
  };
  return !core::within(eye, at, near) && is_hidden(at) && is_hidden(at + aside) && is_hidden(at - aside);
}

}  // namespace

void draw_line(gfx::Scene& scene, Vec3 from, Vec3 to, float width, gfx::Color color) {
  const Vec3 across = glm::cross(to - from, scene.viewpoint().eye - from);
  const Vec3 half = across * (width / 2 / std::max(glm::length(across), 0.001F));
  const gfx::Rgba paint = gfx::premultiplied(color);
  scene.sparks.quad({from - half, paint}, {from + half, paint}, {to + half, paint}, {to - half, paint});
}

void draw_mote(gfx::Scene& scene, Vec3 at, float radius, gfx::Color color) {
  const float clear_of_eye = core::smoothstep(1.5F, 3, glm::distance(at, scene.viewpoint().eye));
  scene.sparks.band(scene.facing(at), 0, radius, gfx::premultiplied(color.faded(clear_of_eye), 0.4F), {}, 6);
}

gfx::Plane ground_plane(const Layout& layout, Vec3 at, Vec2 heading) {
  const bool is_on_the_land = !layout.indoors && at.y < layout.height.at(flat(at)) + 0.1F;
  const Vec2 slope = is_on_the_land ? layout.height.slope(flat(at)) : Vec2(0);
  const auto along = [&](Vec2 way) { return lifted(way, glm::dot(slope, way)); };
  return {at, along(heading), along(core::perpendicular(heading))};
}

// A blob shows through the ground, so one that may lie behind a rise is left out.
void draw_blob(const Stage& stage, Vec3 feet, float radius, gfx::Scene& scene) {
  constexpr float furthest = 24;
  if (glm::distance(feet, scene.viewpoint().eye) > furthest) return;
  const Floor floor = floor_at(stage, flat(feet), feet.y);
  if (!floor.is_pit()) scene.add_blob(lifted(flat(feet), floor.y), radius);
}

float presence(const PlayLook& look, const Layout& layout, const gfx::Scene& scene, const gfx::Model& model,
               Vec3 at) {
  constexpr float dwindling = 5;
  const float sight = scene.preset == gfx::Preset::low ? look.sight.x : look.sight.y;
  const float furthest = sight * std::clamp(0.6F + 0.4F * model.mesh->radius(), 0.7F, 2.5F);
  const Vec3 eye = scene.viewpoint().eye;
  const float size = core::smoothstep(furthest, furthest - dwindling, glm::distance(at, eye));
  return size > 0 && layout.indoors && is_walled_off(layout, flat(eye), flat(at)) ? 0 : size;
}

float stoop(const gfx::Viewpoint& view, Vec3 head) {
  constexpr float furthest = 3.5F;
  constexpr float round_the_subject = 1.6F;  // within which everybody is left alone
  const float begins = std::min(view.camera.distance - round_the_subject, furthest);
  return core::smoothstep(begins, begins - 1.1F, glm::distance(head, view.eye));
}

}  // namespace quest
