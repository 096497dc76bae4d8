#include "games/party/rules/minigames/bakery_rush.hpp"

namespace party {

BakeryRushPlay begin(const BakeryRush& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const BakeryRush& /*rules*/, BakeryRushPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
