#include "games/dash/view/presentation.hpp"

#include "games/dash/view/front.hpp"
#include "games/dash/view/match_view.hpp"

namespace dash {
namespace {

class DashPresentation final : public ui::Presentation<Dash> {
 public:
  DashPresentation(const Content& content, const ui::Assets& assets, core::Problems& problems)
      : content_(content), assets_(assets), look_(assets.read<ViewLook>(assets.look.view, problems)) {
    look_.shows = assets.read<Shows>(assets.look.scene, problems);
  }

  std::unique_ptr<ui::SetupView<Dash>> setup_view(ui::Stage stage) const override {
    return make_front({content_, assets_, look_.emblems, stage}, look_);
  }

  std::unique_ptr<ui::GameView<Dash>> game_view(ui::Stage stage, const State& state,
                                                core::Seat /*seat*/) const override {
    return std::make_unique<MatchView>(Setting{content_, assets_, look_.emblems, stage}, look_, state);
  }

 private:
  const Content& content_;
  const ui::Assets& assets_;
  ViewLook look_;
};

}  // namespace

std::shared_ptr<const ui::Presentation<Dash>> present(const Content& content, const ui::Assets& assets,
                                                      core::Problems& problems) {
  return std::make_shared<DashPresentation>(content, assets, problems);
}

}  // namespace dash
