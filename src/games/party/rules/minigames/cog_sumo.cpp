#include "games/party/rules/minigames/cog_sumo.hpp"

namespace party {

CogSumoPlay begin(const CogSumo& /*rules*/, Round& /*round*/) {
  return {};
}

void step(const CogSumo& /*rules*/, CogSumoPlay& /*play*/, const Frame& frame) {
  for (const Seat seat : all_seats) {
    if (frame.round.plays(seat) && frame.inputs[seat].presses(Button::act)) frame.score(seat, 1);
  }
}

}  // namespace party
