#include "app/seats/meadow.hpp"

namespace seats {
namespace {

constexpr int most_games = 7;

class SeatsLayout : public testing::TestWithParam<std::pair<int, int>> {
 protected:
  static support::Desk sized(support::Desk desk) {
    desk.screen = {GetParam().first, GetParam().second};
    if (desk.screen == support::phone_screen) desk.hands = ui::Device::touch;
    return desk;
  }

  static void look(Playtest& player, std::string_view screen) {
    EXPECT_EQ(player.screen(), screen);
    EXPECT_THAT(player.layout_faults(), IsEmpty());
  }
};

TEST_P(SeatsLayout, OfTheMenusWithSevenGames) {
  static const auto games = load_meadow("", most_games);
  Playtest player(sized({.game = "fireflies", .games = games.get()}));
  look(player, "title");
  for (const auto& [entry, screen] : {std::pair("Trophies", "trophies"), {"Replays", "replays"}}) {
    player.choose(entry);
    look(player, screen);
    player.back();
  }
  player.choose("Settings");
  for (const char* tab : {"Picture", "Controls"}) player.choose(tab, MenuKey::next_tab);
  player.wait(1);
  look(player, "settings");
}

TEST_P(SeatsLayout, OfTheResultsOfOneSeat) {
  Playtest player(sized(campaign_desk()));
  player.start_match({"rich=true", "nights=1"});
  player.lose();
  look(player, "results");
}

TEST_P(SeatsLayout, OfTakingSeatsAndOfAClosedWindow) {
  Playtest player(sized(pair_desk()));
  player.start_match();
  look(player, "take_seats");
  if (player.app().ui.phone()) return;  // which has no second window
  player.sit_down({pad(0), pad(1)});
  player.wait(2);
  player.ask({{"close", true}, {"window", 1}});
  look(player, "window_closed");
}

INSTANTIATE_TEST_SUITE_P(AnyScreen, SeatsLayout,
                         testing::Values(std::pair(640, 360), std::pair(1280, 720), std::pair(3440, 1440),
                                         std::pair(750, 369)),
                         [](const auto& test) {
                           return std::to_string(test.param.first) + "x" + std::to_string(test.param.second);
                         });

}  // namespace
}  // namespace seats
