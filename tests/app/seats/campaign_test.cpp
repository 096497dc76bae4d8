#include "app/seats/meadow.hpp"
#include "store/shelf.hpp"

namespace seats {
namespace {

void begin_and_quit(Playtest& player, int ticks) {
  player.choose("Go out");
  player.sit_down({pad(0), pad(1)});
  player.wait(ticks);
  player.save_and_quit();
}

TEST(Campaigns, WithNoSaveTheSecondPressStartsOne) {
  Playtest player(campaign_desk());
  player.press(MenuKey::accept);
  player.press(MenuKey::accept);
  EXPECT_NE(player.app().show(), nullptr);
}

TEST(Campaigns, TheTitleLeadsToTheLatestSlotWithANewStartInReach) {
  Playtest player(campaign_desk());
  player.choose("Fireflies");
  begin_and_quit(player, 10);
  player.choose("Fireflies");
  EXPECT_EQ(player.focused(), "Slot 1");
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.choose("Start a new game");
  begin_and_quit(player, 200);
  player.relaunch();
  player.choose("Fireflies");
  EXPECT_EQ(player.focused(), "Slot 2");
  player.press(MenuKey::accept);
  EXPECT_GE(player.tick(), 200);
}

TEST(Campaigns, AnotherKindOfGameLeadsToItsLobby) {
  Playtest player(meadow_desk());
  player.choose("Fireflies");
  begin_and_quit(player, 10);
  player.choose("Fireflies");
  EXPECT_EQ(player.screen(), "new_game");
}

TEST(Campaigns, EachSittingIsAReplay) {
  Playtest player(campaign_desk());
  player.choose("Fireflies");
  begin_and_quit(player, 10);
  player.choose("Continue");
  player.relaunch();
  EXPECT_EQ(store::read_shelf(player.folder(), "fireflies").size(), 2);
}

TEST(Records, AViewRaisesOneDuringAMatch) {
  Playtest player(meadow_desk());
  for (const int whistles : {3, 1}) {
    player.start_match({"weather=breezy"});
    for (int left = whistles; left > 0; --left) player.hold("Space", 2);
    player.relaunch();
  }
  player.choose("Trophies");
  EXPECT_THAT(player.text(), HasSubstr("\n3\nMost whistles\n"));
}

TEST(Records, ABotForfeitsThem) {
  Playtest player(meadow_desk());
  player.start_match({"weather=breezy"});
  player.let_a_bot_play(1);
  player.hold("Space", 2);
  EXPECT_THAT(player.text(), HasSubstr("Ash whistles"));
  EXPECT_THAT(player.app().data.profile().records, IsEmpty());
}

TEST(OneSeat, TheResultsListFiguresAndNoPlaces) {
  Playtest player(campaign_desk());
  player.start_match({"rich=true", "nights=1"});
  player.lose();
  EXPECT_THAT(player.text(), HasSubstr("You won\n999\nJar\n1\nNights\n"));
  EXPECT_THAT(player.text(), Not(HasSubstr("Ash")));
  EXPECT_THAT(player.text(), Not(HasSubstr("Change the setup")));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

TEST(TitleScreen, HoldsUpToSevenGamesAtAnyScale) {
  for (int count = 1; count <= 7; ++count) {
    const auto games = load_meadow("", count);
    for (const float scale :
         {app::PictureSettings::smallest_scale, 1.0F, 1.1F, app::PictureSettings::largest_scale}) {
      Playtest player({.game = "fireflies", .games = games.get()});
      player.app().data.settings.picture.interface_scale = scale;
      player.wait(1);
      EXPECT_THAT(player.layout_faults(), IsEmpty()) << count << " at " << scale;
      player.reach("Quit");
      player.choose("Trophies");
      EXPECT_THAT(player.layout_faults(), IsEmpty()) << count << " at " << scale;
    }
  }
}

}  // namespace
}  // namespace seats
