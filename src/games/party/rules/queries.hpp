// What views and bots may ask of a match.
#pragma once

#include "games/party/rules/state.hpp"

namespace party {

struct Choice {
  Command command;
  int price = 0;
  std::optional<core::Refusal> refusal;  // why it cannot be taken
};

// Everything that is put to this seat now, in the order to show it. Empty if the match is not waiting for it.
std::vector<Choice> choices(const Content& content, const State& state, Seat seat);

// The other three, in the order of their seats.
std::array<Seat, seat_count - 1> rivals_of(Seat seat);
// From 0, by stars and then coins. Tied players share the better rank, until a roll-off names the winner.
int rank_of(const State& state, Seat seat);
bool in_last_turns(const Content& content, const State& state);
bool carries(const Content& content, const Player& player, Power power);
// What a die can show at most for this player's next roll.
int highest_face(const Content& content, const Player& player);
// What a blue or a red space is multiplied by.
int space_factor(const Content& content, const State& state);
// The player's count towards a bonus star.
int merit(const Player& player, Award award);
int best_merit(const State& state, Award award);
// Counting this one.
int turns_until_change(const Clock& clock);
// The hour that many turns from now, if nobody wishes for a solstice.
Hour hour_after(const Content& content, const Clock& clock, int turns);
// The clock as a solstice wished now would leave it.
Clock after_solstice(const Content& content, Clock clock);
// The turns on which an order placed now would be delivered, even if the match is to end before them.
std::vector<int> delivery_turns(const Content& content, const State& state);

// One sector of the clock's face, and what the mover would win there.
struct Prize {
  float centre = 0;  // degrees
  float width = 0;
  int coins = 0;
  std::optional<Ref<Item>> item;

  bool covers(float angle) const;
};
std::vector<Prize> clock_prizes(const Content& content, const State& state);
// Where the hand would come to rest, in degrees, if it were stopped on the next tick.
float resting_angle(const Content& content, const State& state, ClockStop hand);
// The hand changes its speed once in a frame, which is this many ticks.
constexpr Tick ticks_per_frame = 2;

}  // namespace party
