#include "games/trails/view/land/land.hpp"

namespace trails {

const PlaceLook& look_of(const Content& content, const PlaceLooks& looks, const Stage& stage) {
  static const PlaceLook plain;
  const auto found = looks.find(content.place.id(stage.place.value_or(Ref<Place>{})));
  return found == looks.end() ? plain : found->second;
}

Land::Land(const ui::Assets& assets, const PlaceLook& look, const Stage& /*stage*/, const Layout& layout)
    : assets_(assets), look_(look) {
  gfx::MeshBuilder builder;
  for (int y = 0; y < layout.size.y; ++y) {
    for (int x = 0; x < layout.size.x; ++x) {
      if (!is_firm(layout.tile({x, y}).part)) continue;
      const core::Vec3 at(x, y, 0.5F);
      builder.face(
          std::array{at, at + core::Vec3(1, 0, 0), at + core::Vec3(1, 1, 0), at + core::Vec3(0, 1, 0)},
          {{0.3F, 0.2F, 0.1F}});
    }
  }
  ground_ = builder.finish();
}

void Land::advance(float seconds, Vec2 /*pip*/) {
  clock_ += seconds;
}

void Land::draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint) const {
  scene.begin(viewpoint, assets_.look.lighting(look_.light), clock_);
  scene.add(ground_, gfx::Mat4(1));
}

}  // namespace trails
