#include "games/party/rules/minigames/barrel_run.hpp"

namespace party {

BarrelRunPlay begin(const BarrelRun& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const BarrelRun& /*rules*/, BarrelRunPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
