#include "games/party/view/town/town.hpp"

namespace party {

void Town::update(const Instant& instant, float seconds) {
  darkness_ =
      core::approach(darkness_, instant.now.clock.hour == Hour::night ? 1 : 0, seconds / look_.dusk_seconds);
}

gfx::Lighting Town::lighting() const {
  return blend(setting_.assets.look.lighting("day"), setting_.assets.look.lighting("night"), darkness_);
}

void Town::draw(const Instant& /*instant*/, gfx::Scene& scene) const {
  for (const Node& node : board_.places) {
    const gfx::Rgba color =
        gfx::premultiplied(node.kind == Kind::blue ? Color{0.2F, 0.4F, 0.9F} : Color{0.9F, 0.3F, 0.2F});
    scene.marks.band(gfx::level_plane(ground(node.at)), 0, is_space(node.kind) ? 0.9F : 0.3F, color, color,
                     12);
  }
}

}  // namespace party
