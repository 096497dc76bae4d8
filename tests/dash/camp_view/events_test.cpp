#include "dash/camp_view/camper.hpp"

namespace dash {
namespace {

TEST(FreePlay, EachShelfListsItsEventsAndALockedOneSaysWhatOpensIt) {
  for (const ui::Device hands : all_hands) {
    const Played game = camped(1);
    Camper camper(game.state, hands);
    camper.turn_to("Free Play");
    EXPECT_THAT(camper.text(), HasSubstr("The Turnip Show\nClear Old Thatch first."));
    camper.pick("Classics");
    EXPECT_THAT(camper.text(), HasSubstr("The First Night"));
    camper.pick("Fan");
    EXPECT_THAT(camper.text(), HasSubstr("fan_sample.toml"));
    camper.pick("The Stolen Picnic");
    camper.pick("Start");
    EXPECT_EQ(camper.now().now<Talk>()->stage, game.stage("the_stolen_picnic"));
  }
}

TEST(FreePlay, TheCampOpensOnTheEventThatWasPlayed) {
  Played game = camped(25);
  game.state.activity = Camp{{game.stage("the_empty_crown")}};
  Camper camper(game.state);
  EXPECT_EQ(camper.screen(), "events");
  EXPECT_EQ(camper.focused(), "The Empty Crown");
}

TEST(InfiniteRush, EachModeShowsItsRecordAndStarts) {
  constexpr std::array names{"Only Dash", "Only Duel", "Dash & Duel"};
  for (const Rush rush : core::enum_values<Rush>) {
    Played game = camped(2);
    game.state.progress.records = {1234, 7, 0};
    Camper camper(game.state, all_hands[static_cast<int>(rush)]);
    camper.turn_to("Infinite Rush", 2);
    for (const char* record : {"Record: 1234 m", "Record: 7 won", "No record yet"})
      EXPECT_THAT(camper.text(), HasSubstr(record));
    camper.pick(names[static_cast<int>(rush)]);
    EXPECT_EQ(camper.now().now<Level>()->outing.rush, rush);
  }
}

}  // namespace
}  // namespace dash
