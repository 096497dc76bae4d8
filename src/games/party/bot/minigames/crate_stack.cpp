#include <utility>

#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class CrateStackBot final : public ContestantOf<CrateStack> {
  Input play(const CrateStack& rules, const CrateStackPlay& play, const Round& round, Wits& wits) override {
    const Stacker& me = play.stackers[wits.seat];
    Input input;
    if (wits.notices()) {
      const float allowance = wits.by_skill(0.3F, 1);
      target_ = me.top() + rules.barge(round) - allowance * play.wind * rules.gusts.drift;
      if (rules.has_gull(me) && wits.random.chance(0.3F)) input.press(Button::other);
    }
    input.set_move({(target_ - me.top()) / rules.crane.nudge, 0});
    if (!me.holds_crate() || round.age == 1) {
      // Its hand is early or late by a span of time, so a quicker swing throws it further out.
      lag_ = wits.random.range(-1, 1) * wits.by_skill(0.15F, 0.06F);
      if (wits.slips()) lag_ *= 2;
      lets_pass_ = wits.slips();
      return input;
    }
    const float pace = rules.pace(me);
    const float before = hook_of(me, pace * (lag_ - core::tick_seconds / 2)) - target_;
    const float after = hook_of(me, pace * (lag_ + core::tick_seconds / 2)) - target_;
    if (before * after <= 0 && !std::exchange(lets_pass_, false)) input.press(Button::act);
    return input;
  }

  float target_ = 0;
  float lag_ = 0;
  bool lets_pass_ = false;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const CrateStack& /*rules*/) {
  return std::make_unique<CrateStackBot>();
}

}  // namespace party
