#include "games/party/view/minigames/arena.hpp"

namespace party {

void check(const Fixture& fixture, core::Check& that) {
  that.all_within(fixture.at, -500, 500);
  that.within(fixture.turn, -360, 360);
  that.within(fixture.scale, 0.01, 100);
}

void check(const ArenaLook& look, core::Check& that) {
  that.all_within(look.target, -500, 500);
  that.within(look.distance, 3, 200);
  that.within(look.pitch, 0, 89);
  that.within(look.yaw, -360, 360);
}

void Venue::put(gfx::Scene& scene, std::string_view model, const gfx::Mat4& where, const gfx::Style& style,
                std::string_view clip, std::optional<float> seconds) const {
  const gfx::Model& shown = setting.model(model);
  scene.add(shown, where, style, gfx::pose_at(shown, clip, seconds.value_or(scene.seconds())));
  scene.add_lamps(shown, where);
}

}  // namespace party
