#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

class BroadsideBot final : public ContestantOf<Broadside> {
  Input play(const Broadside& /*rules*/, const BroadsidePlay& /*play*/, const Round& /*round*/,
             Wits& wits) override {
    Input input;
    if (wits.notices() && !wits.slips()) input.press(Button::act);
    return input;
  }
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const Broadside& /*rules*/) {
  return std::make_unique<BroadsideBot>();
}

}  // namespace party
