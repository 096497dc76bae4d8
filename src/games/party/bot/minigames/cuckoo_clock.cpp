#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class CuckooClockBot final : public ContestantOf<CuckooClock> {
  Input play(const CuckooClock& /*rules*/, const CuckooClockPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const CuckooClock& /*rules*/) {
  return std::make_unique<CuckooClockBot>();
}

}  // namespace party
