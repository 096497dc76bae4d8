#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class MinuteHandBot final : public ContestantOf<MinuteHand> {
  Input play(const MinuteHand& /*rules*/, const MinuteHandPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const MinuteHand& /*rules*/) {
  return std::make_unique<MinuteHandBot>();
}

}  // namespace party
