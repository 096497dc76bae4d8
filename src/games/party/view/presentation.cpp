#include "games/party/view/presentation.hpp"

#include "games/party/view/match_view.hpp"

namespace party {
namespace {

class PartyPresentation final : public ui::Presentation<Party> {
 public:
  PartyPresentation(const Content& content, const ui::Assets& assets, core::Problems& problems)
      : content_(content), assets_(assets), look_(assets.read<ViewLook>(assets.look.view, problems)) {
    look_.arena = assets.read<ArenaLooks>(assets.look.scene, problems);
  }

  std::unique_ptr<ui::SetupView<Party>> setup_view(ui::Stage stage) const override {
    return make_lobby({content_, assets_, look_.seats, stage}, look_.lobby);
  }

  std::unique_ptr<ui::GameView<Party>> game_view(ui::Stage stage, const State& state,
                                                 Seat /*seat*/) const override {
    return std::make_unique<MatchView>(Setting{content_, assets_, look_.seats, stage}, look_, state);
  }

 private:
  const Content& content_;
  const ui::Assets& assets_;
  ViewLook look_;
};

}  // namespace

std::shared_ptr<const ui::Presentation<Party>> present(const Content& content, const ui::Assets& assets,
                                                       core::Problems& problems) {
  return std::make_shared<PartyPresentation>(content, assets, problems);
}

}  // namespace party
