#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

Window::Window(const gfx::Viewpoint& view, float z) {
  const float rise = std::tan(view.camera.lens / 2);
  const auto corner = [&](float across, float up) {
    const Vec3 ray =
        view.forward + view.right * (across * rise * view.screen.x / view.screen.y) + view.up * (up * rise);
    return Vec2(view.eye + ray * ((z - view.eye.z) / std::min(ray.z, -0.2F)));
  };
  low = high = corner(-1, -1);
  for (const Vec2 point : {corner(1, -1), corner(-1, 1), corner(1, 1)}) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
}

float wobble(core::Seed seed, Cell half_cells) {
  const Cell period = chunk_cells * 2;
  return roll(seed, (half_cells % period + period) % period);
}

void add_panel(gfx::MeshBuilder& mesh, Vec2 low, Vec2 high, float z, const gfx::Surface& surface) {
  if (high.x <= low.x || high.y <= low.y) return;
  mesh.face(std::array{Vec3(low, z), Vec3(high.x, low.y, z), Vec3(high, z), Vec3(low.x, high.y, z)}, surface);
}

void add_flank(gfx::MeshBuilder& mesh, Vec3 from, Vec3 to, float far_z, const gfx::Surface& surface) {
  mesh.face(std::array{from, Vec3(from.x, from.y, far_z), Vec3(to.x, to.y, far_z), to}, surface);
}

}  // namespace trails::scenery
