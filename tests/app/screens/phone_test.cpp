#include "app/screens/common.hpp"
#include "store/shelf.hpp"

namespace screens {
namespace {

// In pixels.
ui::Rect pixels_of(Playtest& player, std::string_view text) {
  const float scale = player.app().canvas.scale();
  for (const auto& widget : player.app().ui.widgets()) {
    const ui::Rect& rect = widget.rect;
    if (widget.text.starts_with(text))
      return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
  }
  throw core::Error("'" + std::string(text) + "' is not among:\n" + player.text());
}

TEST(Touch, ADragOverAButtonDoesNotPressIt) {
  Playtest player(support::phone("siege"));
  const core::Vec2 button = pixels_of(player, "Settings").centre();
  player.drag(button, button + core::Vec2(30, 0));
  EXPECT_EQ(player.screen(), "title");
  player.choose("Settings");
  EXPECT_EQ(player.screen(), "settings");
}

TEST(Touch, DraggingScrollsAList) {
  Playtest player(support::phone("siege"));
  player.choose("Trophies");
  const std::string first = support::collection().games.front()->assets().look.trophy.entries.front().name;
  const core::Vec2 middle = support::phone_screen / 2.0F;
  player.drag(middle, middle - core::Vec2(0, 90));
  EXPECT_THAT(player.text(), Not(HasSubstr(first)));
  player.drag(middle, middle + core::Vec2(0, 90));
  EXPECT_THAT(player.text(), HasSubstr(first));
}

TEST(Touch, ASliderFollowsAFingerPastItsEndsAndIsStored) {
  Playtest player(support::phone("siege"));
  player.choose("Settings");
  const ui::Rect row = pixels_of(player, "Music");
  const core::Vec2 track{row.x + 0.7F * row.w, row.centre().y};
  player.drag(track, track + core::Vec2(200, 30));
  EXPECT_EQ(player.app().data.settings.sound.music, 1);
  player.drag(track, track - core::Vec2(300, 0));
  player.relaunch();
  EXPECT_EQ(player.app().data.settings.sound.music, 0);
  EXPECT_EQ(player.app().data.settings.sound.effects, 1);
}

TEST(Touch, TheFirstTapOnAReplayOnlyPicksIt) {
  Playtest player(support::phone("siege"));
  for (int run = 0; run < 2; ++run) {
    player.start_match();
    player.pause();
    player.choose("Quit");
  }
  player.choose("Replays");
  const ui::Rect first = pixels_of(player, "Round");
  const core::Vec2 second = (first.centre() + core::Vec2(0, first.h + 4)) / player.app().canvas.scale();
  player.click(second);
  EXPECT_EQ(player.screen(), "replays");
  player.choose("Keep for good", MenuKey::extra);
  EXPECT_EQ(
      std::ranges::count(store::read_shelf(player.folder(), "siege"), true, &store::ShelvedReplay::pinned),
      1);
  player.click(second);
  EXPECT_EQ(player.screen(), "replay");
}

TEST(Touch, APhoneHeldUprightPausesAndTakesNoTaps) {
  Playtest player(support::phone("siege"));
  player.start_match();
  player.driver().platform().size = {390, 844};
  player.wait(2);
  EXPECT_THAT(player.text(), HasSubstr("Turn your phone sideways"));
  player.choose("Resume");
  player.driver().platform().size = support::phone_screen;
  player.wait(2);
  EXPECT_EQ(player.screen(), "pause");
  EXPECT_THAT(player.text(), Not(HasSubstr("sideways")));
}

TEST(Touch, ANameIsTypedOnThePhonesOwnKeyboard) {
  Playtest player(support::phone("siege"));
  const auto& field = player.driver().platform().text_field;
  player.choose("Siege");
  player.choose("Name:");
  ASSERT_TRUE(field);
  EXPECT_LT(field->corner.y + field->size.y, support::phone_screen.y / 3);
  player.ask({{"edit", std::string(100, 'a')}});
  EXPECT_EQ(std::ssize(field->text), store::max_name_characters);
  player.ask({{"edit", "Zoë\t ж"}});
  player.choose("Done");
  EXPECT_THAT(player.text(), HasSubstr("Name: Zoë ж\n"));
  EXPECT_FALSE(field);
}

TEST(Touch, AToastLeavesThePauseButtonInSight) {
  Playtest player(support::phone("siege"));
  player.start_match();
  player.app().tell({{"transfer.not_now", {}}});
  player.wait(30);
  EXPECT_LT(pixels_of(player, "To import").right(), pixels_of(player, "Pause").x);
}

TEST(Touch, ThereIsNoQuitWhereTheProgramCannotEnd) {
  Playtest player(support::phone("siege"));
  player.driver().platform().own_traits.can_quit = false;
  player.wait(1);
  EXPECT_THAT(player.text(), Not(HasSubstr("Quit")));
}

TEST(Touch, EveryGameSaysWhatItsTouchControlsAre) {
  for (const auto& game : support::collection().games)
    EXPECT_NE(game->front().texts("guide.touch"), support::collection().common.texts("guide.touch"))
        << game->id();
}

// Visits the screens that all games share, with saves, scores and replays to fill them.
class PhoneTour {
 public:
  explicit PhoneTour(Playtest& player) : player_(player) {
    settings();
    for (int slot = 0; slot < store::slots_per_game; ++slot) {
      player_.start_game();
      if (slot == 0) pause();
      player_.save_and_quit();
    }
    look();
    last_run();
    shelves();
  }

  std::set<std::string> seen;
  std::set<std::string> faults;

 private:
  void look() {
    seen.insert(player_.screen());
    for (const std::string& fault : player_.layout_faults()) faults.insert(fault);
  }
  void visit(std::string_view text) {
    player_.choose(text);
    look();
  }
  void visit(std::string_view text, MenuKey key) {
    player_.choose(text, key);
    look();
  }

  void settings() {
    visit("Settings");
    visit("Picture", MenuKey::next_tab);
    visit("Controls", MenuKey::next_tab);
    if (!player_.app().ui.by_touch()) {
      visit("Keys and buttons");
      player_.back();
    }
    player_.back();
  }

  void pause() {
    player_.pause();
    look();
    visit("Rules and controls");
    for (const ui::Card& card : player_.game().assets().look.guide.entries) {
      player_.reach(card.name);
      look();
    }
    visit("Controls", MenuKey::next_tab);
    player_.back();
    player_.choose("Resume");
  }

  void last_run() {
    player_.start_game();
    look();
    visit("Slot 2");
    player_.choose("Replace");
    player_.lose();
    for (int frame = 0; frame < 120; ++frame) player_.app().frame(0.25F);  // for any toast to leave
    look();
    visit("Play again");
    visit("Saved games");
    player_.back();
    visit("Leaderboard");
    player_.back();
    player_.choose("Back");
  }

  void shelves() {
    visit("Trophies");
    visit("Change name", MenuKey::extra);
    player_.choose("Done");
    player_.back();
    visit("Replays");
    visit("Watch", MenuKey::accept);
  }

  Playtest& player_;
};

TEST(Touch, EverySharedScreenFitsAPhone) {
  Playtest player(support::phone("siege"));
  const PhoneTour tour(player);
  EXPECT_THAT(tour.faults, IsEmpty());
  EXPECT_THAT(tour.seen, testing::IsSupersetOf({"title", "settings", "pause", "rules", "controls", "slots",
                                                "question", "results", "new_game", "leaderboard", "trophies",
                                                "name_entry", "replays", "replay"}));
}

TEST(Touch, EverySharedScreenFitsAPhoneThatHasAPad) {
  Playtest player(support::phone("siege"));
  player.as(support::pad(0)).press(MenuKey::back);
  const PhoneTour tour(player);
  EXPECT_THAT(tour.faults, IsEmpty());
  EXPECT_TRUE(tour.seen.contains("bindings"));
}

}  // namespace
}  // namespace screens
