#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class HarbourRegattaBot final : public ContestantOf<HarbourRegatta> {
  Input play(const HarbourRegatta& /*rules*/, const HarbourRegattaPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const HarbourRegatta& /*rules*/) {
  return std::make_unique<HarbourRegattaBot>();
}

}  // namespace party
