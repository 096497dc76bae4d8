#include "games/party/rules/minigames/quick_chime.hpp"

namespace party {

QuickChimePlay begin(const QuickChime& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const QuickChime& /*rules*/, QuickChimePlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
