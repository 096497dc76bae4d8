#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// Answers each signal after a reaction time and a moment's thought, and now and then falls for a decoy.
class QuickChimeBot final : public ContestantOf<QuickChime> {
  Input play(const QuickChime& /*rules*/, const QuickChimePlay& play, const Round& /*round*/,
             Wits& wits) override {
    if (!play.call) return {};
    if (play.call->age == 0) size_up(*play.call, wits);
    Input input;
    if (play.call->age == due_) input.press(button_);
    return input;
  }

  void size_up(const ChimeCall& call, Wits& wits) {
    const bool errs = wits.random.chance(wits.knack.slip * 0.35F);
    const Tick thought = core::to_ticks(wits.random.range(0.1F, 0.26F));
    button_ = call.button;
    if (call.signal != ChimeSignal::bell) {
      due_ = errs ? std::optional(wits.reaction()) : std::nullopt;
      return;
    }
    due_ = wits.reaction() + thought;
    if (errs) button_ = button_ == Button::act ? Button::other : Button::act;
  }

  std::optional<Tick> due_;
  Button button_ = Button::act;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const QuickChime& /*rules*/) {
  return std::make_unique<QuickChimeBot>();
}

}  // namespace party
