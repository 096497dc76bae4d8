#include "games/trails/view/plates.hpp"

#include <fmt/format.h>

#include "games/trails/view/play/panorama.hpp"
#include "games/trails/view/view_look.hpp"
#include "ui/plate.hpp"

namespace trails {
namespace {

// As large as the renderer draws sharply, within what keeps a cell legible and a picture possible.
Vec2 pixels_for(const Layout& layout) {
  constexpr Vec2 sharpest{3840, 2160};
  constexpr float longest = 8192;
  constexpr Vec2 smallest{640, 240};
  constexpr Vec2 border{1, 4};  // cells, which leave room for the caption
  const Vec2 cells = Vec2(layout.size) + border;
  const float legible = std::clamp(std::min(sharpest.x / cells.x, sharpest.y / cells.y), 14.0F, 24.0F);
  return glm::max(glm::floor(cells * std::min(legible, longest / std::max(cells.x, cells.y))), smallest);
}

}  // namespace

std::vector<ui::Plate> stage_plates(const Content& content, const ui::Assets& assets) {
  core::Problems reported_already;
  const auto look = std::make_shared<ViewLook>(assets.read<ViewLook>(assets.look.view, reported_already));
  look->places = assets.read<PlaceLooks>(assets.look.scene, reported_already);
  std::map<std::string, int> counts;  // by world
  std::vector<ui::Plate> plates;
  for (const Ref<Stage> ref : content.stage.refs()) {
    const Stage& stage = content.stage[ref];
    const Layout& layout = content.layout(ref);
    const std::string id(content.stage.id(ref));
    const std::string world(stage.world ? content.world.id(*stage.world) : "none");
    const Vec2 pixels = pixels_for(layout);
    plates.push_back({id, fmt::format("stage-{}-{:02}-{}", world, ++counts[world], id),
                      fmt::format("{}: {}  {}×{} cells, time goal {} s", id, assets.texts(stage.name),
                                  layout.size.x, layout.size.y, stage.time_goal),
                      pixels, [&content, &assets, &stage, look, pixels](gfx::Scene& scene) {
                        draw_panorama(scene, content, assets, look->places, look->play, stage, pixels);
                      }});
  }
  return plates;
}

}  // namespace trails
