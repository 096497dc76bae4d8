#include "online/screens/evening.hpp"

namespace evening {
namespace {

TEST(Ping, EveryoneKnowsEachGuestsAndTheHostHasNone) {
  Evening evening;
  evening.open();
  evening.network->weather.round_trip = 0.15;
  Playtest& guest = evening.join("Gus", 1);
  evening.run(3 * second);
  for (Playtest* person : {&evening.host, &guest}) {
    const std::vector<ui::Companion>& company = person->seating().company;
    ASSERT_EQ(company.size(), 3);
    EXPECT_EQ(company[0].name, "Hana");
    EXPECT_FALSE(company[0].ping);
    EXPECT_NEAR(company[1].ping.value(), 150, 40);
    EXPECT_FALSE(company[2].present);
  }
  evening.visit_friends();
  EXPECT_THAT(evening.host.text(),
              HasSubstr(std::to_string(*evening.host.seating().company[1].ping) + " ms"));
}

TEST(Ping, AHighOneIsWarnedOfThenRemovedAndCanRejoin) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.network->weather_of(0).round_trip = 0.4;
  EXPECT_TRUE(evening.comes_to_see(guest, "If it stays above 300 ms, you will be removed."));
  EXPECT_EQ(guest.screen(), "play");
  EXPECT_TRUE(evening.comes_to_see(guest, "Your ping stayed above 300 ms"));
  EXPECT_THAT(evening.host.text(), HasSubstr("Gus was removed: their ping was too high."));
  evening.run(second);
  evening.connect(guest, "Rejoin");
  EXPECT_TRUE(is_present(evening.host, 1));
}

TEST(Rejoining, AGuestsMenuOrLostFocusPausesNothing) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  guest.send(platform::FocusLost{});
  EXPECT_EQ(guest.screen(), "play");
  guest.pause();
  EXPECT_THAT(guest.text(),
              testing::AllOf(HasSubstr("Leave\n"), Not(HasSubstr("Paused")), Not(HasSubstr("Friends"))));
  guest.choose("Settings");
  const std::pair before(evening.host.tick(), guest.tick());
  evening.run(second);
  EXPECT_EQ(evening.host.tick(), before.first + second);
  EXPECT_NEAR(guest.tick(), before.second + second, 10);
}

TEST(Rejoining, TheHostsLostFocusPausesEveryoneByNameAndDropsNobody) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.host.send(platform::FocusLost{});
  // A hidden tab may have no further frame for a while.
  guest.wait(1);
  EXPECT_THAT(guest.text(), HasSubstr("Hana has paused the game for everyone."));
  const core::Tick held = guest.tick();
  evening.run(12 * second);
  EXPECT_EQ(guest.tick(), held);
  evening.host.choose("Resume");
  evening.run(second);
  EXPECT_EQ(guest.screen(), "play");
  EXPECT_GT(guest.tick(), held);
}

TEST(Rejoining, AGuestIsToldOfASilentHostAndThenOfItsLoss) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.network->weather_of(0).cut = true;
  evening.run(2 * second);
  EXPECT_THAT(guest.text(), HasSubstr("Hana is not answering."));
  guest.pause();
  EXPECT_TRUE(evening.comes_to_see(guest, said_for(Reason::host_lost)));
  EXPECT_TRUE(evening.comes_to_see(evening.host, "Gus has lost the connection."));
  evening.run(second);
  evening.connect(guest, "Rejoin");
  EXPECT_EQ(guest.screen(), "play");
}

TEST(Rejoining, AGuestLeavesWithNothingSavedAndTheIdsAreStillFilledIn) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  guest.pause();
  guest.choose("Leave");
  EXPECT_THAT(guest.seating().company, IsEmpty());
  EXPECT_TRUE(evening.comes_to_see(evening.host, "Gus has left."));
  EXPECT_FALSE(is_present(evening.host, 1));
  EXPECT_FALSE(platform::is_there(guest.folder().root() / "siege"));
  guest.choose("Join a friend");
  evening.connect(guest);
  EXPECT_TRUE(is_present(evening.host, 1));
}

TEST(Rejoining, TheSameIdsWorkAfterTheHostRestarts) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.host.relaunch();
  EXPECT_TRUE(evening.comes_to_see(guest, said_for(Reason::closed)));
  evening.host.choose("Continue");
  EXPECT_FALSE(evening.network->is_listening());
  evening.visit_friends();
  EXPECT_THAT(evening.host.text(), HasSubstr("Away\nGus\n"));
  evening.host.choose("Open the world");
  evening.resume();
  evening.run(second);
  evening.connect(guest, "Rejoin");
  EXPECT_TRUE(is_present(evening.host, 1));
}

TEST(Rejoining, TheEndReachesAGuestInAMenuAndTheHostMayThenLeave) {
  Evening evening({}, {"guests=true", "players=2"});
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  guest.pause();
  for (int frame = 0; frame < 36'000 && evening.host.screen() != "results"; ++frame) {
    evening.network->time += 0.1;
    for (Playtest& person : evening.people) person.app().frame(0.1F);
  }
  const match::Standing end = evening.session().standing();
  evening.host.choose("Title screen");
  evening.run(2 * second);
  ASSERT_EQ(guest.screen(), "results");
  EXPECT_EQ(guest.app().session()->standing().hash, end.hash);
  EXPECT_THAT(guest.text(), Not(HasSubstr("Play again")));
  EXPECT_THAT(guest.layout_faults(), IsEmpty());
  EXPECT_EQ(guest.app().data.profile().records.at("siege.round"), end.score);
}

}  // namespace
}  // namespace evening
