#include "games/trails/view/play/panorama.hpp"

#include "games/trails/view/land/land.hpp"
#include "games/trails/view/play/boss_figure.hpp"
#include "games/trails/view/play/side_camera.hpp"
#include "games/trails/view/play/things.hpp"
#include "games/trails/view/play/tide.hpp"

namespace trails {

void draw_panorama(gfx::Scene& scene, const Content& content, const ui::Assets& assets,
                   const PlaceLooks& places, const PlayLook& look, const Stage& stage, Vec2 size) {
  constexpr float border = 1;
  const Course course = content.course(stage);
  const Layout& layout = course.layout;
  const PlaceLook& place = look_of(content, places, stage);
  const Life life = first_life(course);
  const Glimpse now(layout, life);
  const Vec2 whole = Vec2(layout.size) + border;
  const Land land(assets, place, stage, layout);
  land.draw(scene, side_view(look.camera, Vec2(layout.size) / 2.0F,
                             std::max(whole.y, whole.x * size.y / size.x), size));

  Things things(assets, look, place.dress, content.part, layout, land.survey());
  things.secrets().reveal_all();
  things.draw(scene, now, {.dark = stage.dark, .charted = true});
  scene.add(assets.models["pip"], gfx::placed({now.pip(), 0}, core::radians(look.pip.turn)), {.rim = 1});
  if (layout.boss) BossFigure(assets, look, *layout.boss).draw(scene, now, 0);
  if (layout.tide) draw_tide(scene, look.tide, now, *layout.tide);
}

}  // namespace trails
