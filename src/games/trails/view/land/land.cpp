#include "games/trails/view/land/land.hpp"

#include "games/trails/view/land/air.hpp"

namespace trails {

Land::Land(const ui::Assets& assets, const PlaceLook& look, const Stage& stage, const Layout& layout)
    : assets_(assets),
      look_(look),
      dark_(stage.dark),
      survey_(layout, look.tallest_tunnel, look.outdoors),
      backdrop_(look) {
  for (const std::vector<Cell>& cells : survey_.veils()) veils_.emplace_back(site(), cells);
}

void Land::advance(float seconds, Vec2 pip) {
  clock_ += seconds;
  for (scenery::Veil& veil : veils_) veil.advance(seconds, pip);
}

gfx::Lighting Land::lighting() const {
  gfx::Lighting light = assets_.look.lighting(dark_ ? "trails_dark" : look_.light);
  // Each tier of the backdrop has its own haze. Fog would also dim the ends of a whole stage seen from afar.
  light.fog_start = 10'000;
  return light;
}

void Land::draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint) const {
  scene.begin(viewpoint, lighting(), clock_);
  draw_sky(scene, site());
  backdrop_.draw(scene, site());
  draw_air(scene, site());
  chunks_.draw(scene, site());
  for (const scenery::Veil& veil : veils_) veil.draw(scene);
}

}  // namespace trails
