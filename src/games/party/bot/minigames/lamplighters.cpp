#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class LamplightersBot final : public ContestantOf<Lamplighters> {
  Input play(const Lamplighters& /*rules*/, const LamplightersPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const Lamplighters& /*rules*/) {
  return std::make_unique<LamplightersBot>();
}

}  // namespace party
