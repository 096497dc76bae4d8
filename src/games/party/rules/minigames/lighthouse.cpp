#include "games/party/rules/minigames/lighthouse.hpp"

namespace party {

LighthousePlay begin(const Lighthouse& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const Lighthouse& /*rules*/, LighthousePlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
