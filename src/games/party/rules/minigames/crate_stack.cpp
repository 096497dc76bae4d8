#include "games/party/rules/minigames/crate_stack.hpp"

namespace party {

CrateStackPlay begin(const CrateStack& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const CrateStack& /*rules*/, CrateStackPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
