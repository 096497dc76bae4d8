#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class CrateStackBot final : public ContestantOf<CrateStack> {
  Input play(const CrateStack& /*rules*/, const CrateStackPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const CrateStack& /*rules*/) {
  return std::make_unique<CrateStackBot>();
}

}  // namespace party
