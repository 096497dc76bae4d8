#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class QuickChimeBot final : public ContestantOf<QuickChime> {
  Input play(const QuickChime& /*rules*/, const QuickChimePlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const QuickChime& /*rules*/) {
  return std::make_unique<QuickChimeBot>();
}

}  // namespace party
