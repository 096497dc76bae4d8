#include "games/party/rules/minigames/beach_volley.hpp"

namespace party {

BeachVolleyPlay begin(const BeachVolley& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const BeachVolley& /*rules*/, BeachVolleyPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
