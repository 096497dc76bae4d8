// How the players stand towards the star. People are shown what the CPUs reckon with.
#pragma once

#include "games/party/rules/queries.hpp"

namespace party {

// Whether the seat's next move is in the next turn.
bool has_moved(const State& state, Seat seat);
// The chance of each total.
std::vector<float> odds_of(int dice, int faces);

// A move that has yet to be rolled. A copy can be changed, to see what an item would do.
struct NextMove {
  Place from = 0;
  Hour hour = Hour::day;
  Gait gait = Gait::forward;
  bool has_key = false;
  int dice = 1;
  int faces = 1;
};
NextMove next_move(const Content& content, const State& state, Seat seat);
Route route_to_star(const State& state, const NextMove& move);
// That the roll is high enough to pass the star.
float chance_of_star(const State& state, const NextMove& move);

// The mover's steps to the star by one way of a junction, if the moves after this one are made at that hour.
int steps_to_star_by(const Content& content, const State& state, Walker way, Hour later);
// Whether the star is within the mover's present move and next, and paying that much would lose it.
bool would_forfeit_star(const Content& content, const State& state, int price);

}  // namespace party
