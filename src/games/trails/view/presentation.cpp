#include "games/trails/view/presentation.hpp"

#include "games/trails/view/match_view.hpp"

namespace trails {
namespace {

class Front final : public ui::SetupView<Trails> {
 public:
  void advance(float /*seconds*/) override {}
  std::optional<Setup> lay_out(Rect /*room*/) override { return Setup{.career = true}; }
  void draw(gfx::Scene& scene) override { scene.begin({}, {}, 0); }
};

class TrailsPresentation final : public ui::Presentation<Trails> {
 public:
  TrailsPresentation(const Content& content, const ui::Assets& assets, core::Problems& problems)
      : content_(content), assets_(assets), look_(assets.read<ViewLook>(assets.look.view, problems)) {
    look_.places = assets.read<PlaceLooks>(assets.look.scene, problems);
  }

  std::unique_ptr<ui::SetupView<Trails>> setup_view(ui::Stage /*stage*/) const override {
    return std::make_unique<Front>();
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
