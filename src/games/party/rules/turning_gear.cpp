// A gear turns, and sets everyone on it down at its exit.
#include "games/party/rules/mechanics.hpp"

namespace party {

void turn_gear(Referee& referee) {
  State& state = referee.state;
  const int gear = state.board[state.mover().place].gear;
  if (gear == no_gear) return;
  const Place exit = state.board.gears[gear].exits[static_cast<std::size_t>(state.clock.hour)];
  Journey journey{Means::gear};
  for (const Seat seat : all_seats) {
    if (state.board[state.players[seat].place].gear == gear) journey.to[seat] = exit;
  }
  add_capped(state.tally.gear, 1);
  referee.then(journey);
}

}  // namespace party
