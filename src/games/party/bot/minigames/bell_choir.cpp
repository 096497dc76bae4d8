#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class BellChoirBot final : public ContestantOf<BellChoir> {
  Input play(const BellChoir& /*rules*/, const BellChoirPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BellChoir& /*rules*/) {
  return std::make_unique<BellChoirBot>();
}

}  // namespace party
