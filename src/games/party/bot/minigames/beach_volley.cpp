#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class BeachVolleyBot final : public ContestantOf<BeachVolley> {
  Input play(const BeachVolley& /*rules*/, const BeachVolleyPlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BeachVolley& /*rules*/) {
  return std::make_unique<BeachVolleyBot>();
}

}  // namespace party
