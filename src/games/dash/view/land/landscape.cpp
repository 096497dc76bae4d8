// PLACEHOLDER
#include "games/dash/view/land/landscape.hpp"
namespace dash {
Clearing::Clearing(const Setting&, const ZoneLooks&, Ref<Zone>) {}
void Clearing::advance(float) {}
void Clearing::draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, float) const {
  scene.begin(viewpoint, {}, 0);
}
}  // namespace dash
