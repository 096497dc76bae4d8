#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class CogSumoBot final : public ContestantOf<CogSumo> {
  Input play(const CogSumo& /*rules*/, const CogSumoPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const CogSumo& /*rules*/) {
  return std::make_unique<CogSumoBot>();
}

}  // namespace party
