#include "games/party/rules/minigames/harbour_regatta.hpp"

namespace party {

HarbourRegattaPlay begin(const HarbourRegatta& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const HarbourRegatta& /*rules*/, HarbourRegattaPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
