#include "online/screens/evening.hpp"
#include "siege/screens/common.hpp"

namespace siege {
namespace {

TEST(Responsive, ASiegeGuestsPanelWorksItsOwnHeroAndIsHeardOnce) {
  evening::Evening friends({}, {"guests=true", "players=3", "round=3"});
  friends.open();
  friends.network->weather = {.round_trip = 0.15, .jitter = 0.02, .loss = 0.05F};
  Playtest& guest = friends.join("Zoë", 2);
  ASSERT_TRUE(friends.comes_to_see(guest, "Your ping"));
  EXPECT_THAT(guest.text(), testing::AllOf(HasSubstr("Hana\n"), HasSubstr("Away\n"), HasSubstr("Wizard\n")));
  // The host keeps changing course, so the guest keeps rolling back.
  const auto play_on = [&](int turns) {
    for (int turn = 0; turn < turns; ++turn) {
      friends.host.send(platform::ControlMoved{platform::control_named("D"), core::to_float(turn % 2)});
      friends.run(4);
    }
  };
  int swaps = 0;
  guest.driver().audio().observe(
      [&](std::string_view id, const auto& /*cue*/) { swaps += int{id == "swap"}; });
  const State before = state_on_screen(friends.host);

  guest.hold("Tab");
  play_on(2);
  guest.hold("Down");
  guest.press(ui::MenuKey::accept);
  play_on(21);
  const State after = state_on_screen(friends.host);
  EXPECT_EQ(after.heroes[2].id_in(Slot::hand), before.heroes[2].id_in(Slot::spare)) << guest.text();
  EXPECT_EQ(after.heroes[0].equipped, before.heroes[0].equipped);
  EXPECT_EQ(swaps, 2) << "one for putting it on, and one for taking it in hand";
  guest.driver().audio().observe({});
}

TEST(MorePlayers, AGuestOnAPhoneStartsTheNightThatTheHostWaitsFor) {
  evening::Evening friends;
  friends.open();
  friends.network->weather = {.round_trip = 0.15};
  Playtest& guest = friends.join("Zoë", 1, support::phone("siege"));
  friends.host.hold("R");
  ASSERT_TRUE(friends.comes_to_see(friends.host, "Waiting for Zoë\n"));
  guest.touch({{0, guest.zone_of("ready")}});
  guest.touch({});
  EXPECT_TRUE(friends.run_until([&] { return friends.host.state("/phase") == core::Value("wave"); }, 2));
}

}  // namespace
}  // namespace siege
