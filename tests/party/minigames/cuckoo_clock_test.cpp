#include <numeric>

#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seat 1 is out of its door with two notes, and the mallet is raised over it.
class CuckooBout : public Bout {
 public:
  CuckooBout() : Bout("cuckoo_clock") {
    play<CuckooClock>().mallet.aim = cuckoo_door_at(rider().door);
    inputs[0].press(Button::act);
    for (const Seat seat : {0, 1}) inputs[seat].hold(Button::act);
    wait(2.1F * rules<CuckooClock>().note);
  }

  CuckooRider& rider() { return play<CuckooClock>().riders[0]; }
};

TEST(Minigames, CuckooClockBanksNotesOnlyOnceTheRiderIsBackIn) {
  CuckooBout bout;
  bout.inputs[1] = {};
  bout.tick(3);
  EXPECT_EQ(bout.round().scores[1], 0);
  bout.wait(bout.rules<CuckooClock>().retreat);
  EXPECT_EQ(bout.round().scores[1], 2);

  bout.inputs[1].hold(Button::act);
  bout.tick(3);
  EXPECT_FALSE(bout.rider().singing) << "the door is winding up again";
}

TEST(Minigames, CuckooClockEndsAWholeSongByItselfAndDoublesItAtTheGoldenDoor) {
  Bout bout("cuckoo_clock");
  const auto& rules = bout.rules<CuckooClock>();
  CuckooClockPlay& play = bout.play<CuckooClock>();
  play.golden = play.riders[0].door;
  bout.inputs[1].hold(Button::act);
  bout.wait(rules.note * core::to_float(rules.song.size()) + rules.retreat + 0.2F);
  EXPECT_EQ(bout.round().scores[1], rules.golden_notes * std::reduce(rules.song.begin(), rules.song.end()));
  EXPECT_FALSE(play.taken(play.golden));
}

TEST(Minigames, CuckooClockGivesTheMalletTheNotesOfWhoeverItHits) {
  CuckooBout bout;
  bout.inputs[0] = {};
  bout.wait(bout.rules<CuckooClock>().fall + 0.05F);
  EXPECT_EQ(bout.count(CuckooClockBeat::bonked), 1);
  EXPECT_GE(bout.round().scores[0], bout.rules<CuckooClock>().bonk + 2);
  bout.wait(3);
  EXPECT_EQ(bout.round().scores[1], 0);
}

TEST(Minigames, CuckooClockLetsTheMalletFeintWithoutStriking) {
  CuckooBout bout;
  bout.inputs[0] = {};
  bout.inputs[0].press(Button::other);
  bout.wait(1);
  EXPECT_EQ(bout.count(CuckooClockBeat::feinted), 1);
  EXPECT_EQ(bout.count(CuckooClockBeat::swung), 0);
}

TEST(Minigames, CuckooClockNeverPutsTwoRidersBehindOneDoor) {
  Bout bout("cuckoo_clock");
  core::Random random;
  while (!bout.over()) {
    for (Input& input : bout.inputs) input.set_move(random.heading());
    bout.tick(5);
    const auto& riders = bout.play<CuckooClock>().riders;
    for (const CuckooRider& rider : riders)
      ASSERT_EQ(std::ranges::count(riders, rider.door, &CuckooRider::door), 1);
  }
  EXPECT_GT(bout.count(CuckooClockBeat::moved), 100);
}

}  // namespace
}  // namespace party
