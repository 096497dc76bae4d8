#include "games/party/view/common/sea.hpp"

#include "core/random.hpp"
#include "gfx/ground.hpp"

namespace party {

gfx::SharedMesh sea_mesh(const Waters& waters, float width) {
  constexpr int cells = 36;
  const auto sample = [&](core::Vec2 place) {
    return gfx::GroundSample{waters.level,
                             blend(waters.deeps, waters.shallows, core::noise(1, place / 7.0F))};
  };
  gfx::MeshBuilder mesh;
  gfx::add_ground(mesh, {.sample = sample, .cell = width / cells}, -cells / 2, -cells / 2, cells);
  return mesh.finish();
}

}  // namespace party
