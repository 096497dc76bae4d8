#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class BarrelRunBot final : public ContestantOf<BarrelRun> {
  Input play(const BarrelRun& /*rules*/, const BarrelRunPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BarrelRun& /*rules*/) {
  return std::make_unique<BarrelRunBot>();
}

}  // namespace party
