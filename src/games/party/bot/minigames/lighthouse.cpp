#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class LighthouseBot final : public ContestantOf<Lighthouse> {
  Input play(const Lighthouse& /*rules*/, const LighthousePlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const Lighthouse& /*rules*/) {
  return std::make_unique<LighthouseBot>();
}

}  // namespace party
