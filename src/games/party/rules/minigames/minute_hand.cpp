#include "games/party/rules/minigames/minute_hand.hpp"

namespace party {

MinuteHandPlay begin(const MinuteHand& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const MinuteHand& /*rules*/, MinuteHandPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
