#include "games/party/rules/minigames/broadside.hpp"

namespace party {

BroadsidePlay begin(const Broadside& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const Broadside& /*rules*/, BroadsidePlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
