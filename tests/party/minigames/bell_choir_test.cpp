#include "party/minigames/rig.hpp"

namespace party {
namespace {

class ChoirBout : public Bout {
 public:
  explicit ChoirBout(Hour hour = Hour::day) : Bout("bell_choir", hour) { reach(ChoirStage::answering); }

  BellChoirPlay& choir() { return play<BellChoir>(); }
  std::vector<Flick> tune() { return {choir().tune.begin(), choir().tune.begin() + choir().length}; }
  void reach(ChoirStage stage) {
    while (!over() && choir().stage != stage) tick();
  }
  void tilt(Seat seat, Vec2 stick) {
    inputs[seat].set_move(stick);
    tick(2);
  }
  void ring(Seat seat, const std::vector<Flick>& notes) {
    for (const Flick note : notes) {
      tilt(seat, stick_of(note));
      tilt(seat, {});
    }
  }
};

TEST(Minigames, BellChoirScoresRightNotesAndPaysTheQuickestFlawlessAnswerMost) {
  ChoirBout bout;
  std::vector<Flick> marred = bout.tune();
  marred[1] = marred[0];
  bout.ring(2, marred);
  bout.ring(1, bout.tune());
  bout.ring(0, bout.tune());
  const int length = bout.choir().length;
  EXPECT_EQ(bout.round().scores, (BySeat<int>{})) << "a score would give the answer away";
  bout.reach(ChoirStage::listening);
  const BySeat<int>& bonus = bout.rules<BellChoir>().bonus;
  EXPECT_EQ(bout.round().scores, (BySeat<int>{length + bonus[1], length + bonus[0], length - 1, 0}));
  EXPECT_GT(bout.choir().length, length);
}

TEST(Minigames, BellChoirWantsTheTuneBackwardsAtNight) {
  ChoirBout bout(Hour::night);
  bout.choir().tune = {Flick::up, Flick::left, Flick::down};
  bout.ring(0, {Flick::up, Flick::left, Flick::down});
  bout.ring(1, {Flick::down, Flick::left, Flick::up});
  EXPECT_FALSE(bout.choir().flawless(0, Hour::night));
  EXPECT_TRUE(bout.choir().flawless(1, Hour::night));
}

TEST(Minigames, BellChoirCountsEachKeyOfARollOnceAndTakesANoteBack) {
  ChoirBout bout;
  for (const Vec2 stick : {Vec2(0, -1), Vec2(1, -1), Vec2(1, 0), Vec2(1, 0)}) bout.tilt(0, stick);
  const ChoirRinger& ringer = bout.choir().ringers[0];
  EXPECT_EQ(ringer.given, 2);
  EXPECT_EQ(ringer.notes[1], Flick::right);
  bout.inputs[0].press(Button::other);
  bout.tick();
  EXPECT_EQ(ringer.given, 1);
}

}  // namespace
}  // namespace party
