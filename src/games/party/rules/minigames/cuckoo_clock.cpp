#include "games/party/rules/minigames/cuckoo_clock.hpp"

namespace party {

CuckooClockPlay begin(const CuckooClock& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const CuckooClock& /*rules*/, CuckooClockPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
