#include "games/party/rules/minigames/lamplighters.hpp"

namespace party {

LamplightersPlay begin(const Lamplighters& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const Lamplighters& /*rules*/, LamplightersPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
