#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class BakeryRushBot final : public ContestantOf<BakeryRush> {
  Input play(const BakeryRush& /*rules*/, const BakeryRushPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BakeryRush& /*rules*/) {
  return std::make_unique<BakeryRushBot>();
}

}  // namespace party
