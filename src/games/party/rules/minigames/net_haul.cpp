#include "games/party/rules/minigames/net_haul.hpp"

namespace party {

NetHaulPlay begin(const NetHaul& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const NetHaul& /*rules*/, NetHaulPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
