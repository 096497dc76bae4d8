#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class NetHaulBot final : public ContestantOf<NetHaul> {
  Input play(const NetHaul& /*rules*/, const NetHaulPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const NetHaul& /*rules*/) {
  return std::make_unique<NetHaulBot>();
}

}  // namespace party
