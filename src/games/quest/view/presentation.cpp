#include "games/quest/view/presentation.hpp"

#include "games/quest/view/front.hpp"
#include "games/quest/view/match_view.hpp"

namespace quest {
namespace {

class QuestPresentation final : public ui::Presentation<Quest> {
 public:
  QuestPresentation(const Content& content, const ui::Assets& assets, core::Problems& problems)
      : content_(content), assets_(assets), look_(assets.read<ViewLook>(assets.look.view, problems)) {
    look_.land = read_land_look(content, assets, problems);
  }

  std::unique_ptr<ui::SetupView<Quest>> setup_view(ui::Stage stage) const override {
    return make_front(content_, assets_, look_.hud, stage);
  }

  std::unique_ptr<ui::GameView<Quest>> game_view(ui::Stage stage, const State& /*state*/,
                                                 core::Seat /*seat*/) const override {
    return std::make_unique<MatchView>(content_, assets_, look_, stage);
  }

 private:
  const Content& content_;
  const ui::Assets& assets_;
  ViewLook look_;
};

}  // namespace

std::shared_ptr<const ui::Presentation<Quest>> present(const Content& content, const ui::Assets& assets,
                                                       core::Problems& problems) {
  return std::make_shared<QuestPresentation>(content, assets, problems);
}

}  // namespace quest
