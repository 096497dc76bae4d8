#include "games/party/rules/minigames/bell_choir.hpp"

namespace party {

BellChoirPlay begin(const BellChoir& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const BellChoir& /*rules*/, BellChoirPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
