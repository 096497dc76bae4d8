#include "app/screens/common.hpp"

namespace screens {
namespace {

void raise_toast(Playtest& player, const std::string& text) {
  player.app().toast(text, support::collection().common.models["icon_trophy"], "notice");
}

ui::Rect place_of_toast(Playtest& player, const std::string& text) {
  for (const ui::Widget& widget : player.app().ui.widgets()) {
    if (widget.text == text) return widget.rect;
  }
  throw core::Error("'" + text + "' is not among:\n" + player.text());
}

class Blackboard final : public app::Screen {
 public:
  explicit Blackboard(ui::Ui& ui) : ui_(ui) {}

  void update(float /*seconds*/) override {
    ui_.page("blackboard");
    if (note) ui::label(ui_, *note, "Note");
  }

  std::optional<ui::Rect> note;

 private:
  ui::Ui& ui_;
};

TEST(Toasts, TwoCoverNoTextOfAnyGamesHud) {
  const std::vector<std::pair<std::string_view, std::vector<std::string>>> matches{
      {"siege", {}},
      {"party", {}},
      {"dash", {"mode=only_dash"}},
      {"trails", {"stage=first_light"}},
      {"quest", {"map=saltmarket"}}};
  for (const auto& [game, settings] : matches) {
    for (const support::Desk& desk : {support::Desk{.game = game}, support::phone(game)}) {
      Playtest player(desk);
      player.start_match(settings);
      player.let_a_bot_play(90);
      player.wait(1);
      raise_toast(player, "Toast: Good Shepherd\nSurvive three rounds and lose none of the townsfolk.");
      raise_toast(player, "Toast: WЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩ has joined.");
      player.wait(1);
      EXPECT_THAT(player.text(), HasSubstr("has joined"));
      EXPECT_THAT(player.layout_faults(), Not(testing::Contains(HasSubstr("Toast")))) << game;
    }
  }
}

TEST(Toasts, OneMovesForTextThatStaysBeneathItAndNotForTextThatPasses) {
  Playtest player;
  auto screen = std::make_unique<Blackboard>(player.app().ui);
  Blackboard& board = *screen;
  player.app().push(std::move(screen));
  raise_toast(player, "Toast");
  player.wait(30);
  const ui::Rect first = place_of_toast(player, "Toast");
  board.note = first;
  player.wait(10);
  EXPECT_TRUE(place_of_toast(player, "Toast") == first);
  player.wait(40);
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  const ui::Rect second = place_of_toast(player, "Toast");
  board.note.reset();
  player.wait(30);
  EXPECT_TRUE(place_of_toast(player, "Toast") == second);
}

TEST(Toasts, OneMakesWayForAMenuThatOpens) {
  Playtest player(support::phone("siege"));
  raise_toast(player, "Toast");
  player.wait(30);
  player.choose("Settings");
  EXPECT_THAT(player.text(), HasSubstr("Toast"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

}  // namespace
}  // namespace screens
