#include "party/minigames/rig.hpp"

namespace party {
namespace {

class ChimeBout : public Bout {
 public:
  explicit ChimeBout(Hour hour = Hour::day, core::Seed seed = 1) : Bout("quick_chime", hour, seed) {}

  QuickChimePlay& duel() { return play<QuickChime>(); }
  // Returns the button that the signal shows.
  Button await(bool bell) {
    while (!over() && !(duel().call && duel().ringing() == bell)) tick();
    return duel().call.value().button;
  }
  std::array<int, 2> settled() {
    wait(rules<QuickChime>().verdict);
    return {round().scores[0], round().scores[1]};
  }
};

TEST(Minigames, QuickChimeGoesToTheFirstStrikeAndTimesTheSecond) {
  ChimeBout bout;
  const Button shown = bout.await(true);
  bout.inputs[1].press(shown);
  bout.tick(5);
  bout.inputs[0].press(shown);
  bout.tick();
  EXPECT_EQ(bout.duel().duellists[0].took, bout.duel().duellists[1].took + 5);
  EXPECT_EQ(bout.settled(), (std::array{0, 1}));
}

TEST(Minigames, QuickChimeIsLostByStrikingAtADecoy) {
  ChimeBout bout;
  bout.inputs[1].press(bout.await(false));
  EXPECT_EQ(bout.settled(), (std::array{1, 0}));
}

TEST(Minigames, QuickChimeIsLostByPressingBothButtons) {
  ChimeBout bout;
  bout.await(true);
  for (const Button button : core::enum_values<Button>) bout.inputs[0].press(button);
  EXPECT_EQ(bout.settled(), (std::array{0, 1}));
}

TEST(Minigames, QuickChimeScoresNothingForADeadHeat) {
  ChimeBout bout;
  const Button shown = bout.await(true);
  for (const Seat seat : {0, 1}) bout.inputs[seat].press(shown);
  EXPECT_EQ(bout.settled(), (std::array{0, 0}));
}

TEST(Minigames, QuickChimeIsHauntedOnlyAtNight) {
  for (const Hour hour : core::enum_values<Hour>) {
    int hauntings = 0;
    for (core::Seed seed = 0; seed < 5; ++seed) {
      ChimeBout bout(hour, seed);
      bout.finish();
      hauntings += bout.count(QuickChimeBeat::ghost);
    }
    EXPECT_EQ(hauntings > 0, hour == Hour::night);
  }
}

}  // namespace
}  // namespace party
