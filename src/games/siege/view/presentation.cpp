#include "games/siege/view/presentation.hpp"

#include "games/siege/view/class_select.hpp"
#include "games/siege/view/run_view.hpp"

namespace siege {
namespace {

class SiegePresentation final : public ui::Presentation<Siege> {
 public:
  SiegePresentation(const Content& content, const ui::Assets& assets, core::Problems& problems)
      : content_(content), assets_(assets), look_(assets.read<ViewLook>(assets.look.view, problems)) {}

  std::unique_ptr<ui::SetupView<Siege>> setup_view(ui::Stage stage) const override {
    return std::make_unique<ClassSelect>(Setting{content_, assets_, look_, stage});
  }

  std::unique_ptr<ui::GameView<Siege>> game_view(ui::Stage stage, const State& state,
                                                 Seat seat) const override {
    return std::make_unique<RunView>(Setting{content_, assets_, look_, stage, seat}, state);
  }

 private:
  const Content& content_;
  const ui::Assets& assets_;
  ViewLook look_;
};

}  // namespace

std::shared_ptr<const ui::Presentation<Siege>> present(const Content& content, const ui::Assets& assets,
                                                       core::Problems& problems) {
  return std::make_shared<SiegePresentation>(content, assets, problems);
}

}  // namespace siege
