#include "games/trails/view/presentation.hpp"

#include <fmt/format.h>

#include "games/trails/view/front.hpp"
#include "games/trails/view/match_view.hpp"

namespace trails {
namespace {

class TrailsPresentation final : public ui::Presentation<Trails> {
 public:
  TrailsPresentation(const Content& content, const ui::Assets& assets, core::Problems& problems)
      : content_(content), assets_(assets), look_(assets.read<ViewLook>(assets.look.view, problems)) {
    look_.places = assets.read<PlaceLooks>(assets.look.scene, problems);
    const core::Origin& origin = assets.look.scene.origin;
    for (const std::string& place : content.place.ids) {
      if (look_.places.contains(place)) continue;
      problems.push_back({origin.file ? *origin.file : "", origin.line,
                          fmt::format("the place '{0}' needs a [scene.{0}] in the look", place)});
    }
  }

  std::unique_ptr<ui::SetupView<Trails>> setup_view(ui::Stage stage) const override {
    return make_front({content_, assets_, stage}, look_.map);
  }

  std::unique_ptr<ui::GameView<Trails>> game_view(ui::Stage stage, const State& state,
                                                  core::Seat /*seat*/) const override {
    return std::make_unique<MatchView>(Setting{content_, assets_, stage}, look_, state);
  }

 private:
  const Content& content_;
  const ui::Assets& assets_;
  ViewLook look_;
};

}  // namespace

std::shared_ptr<const ui::Presentation<Trails>> present(const Content& content, const ui::Assets& assets,
                                                        core::Problems& problems) {
  return std::make_shared<TrailsPresentation>(content, assets, problems);
}

}  // namespace trails
