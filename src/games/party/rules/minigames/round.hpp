// What every minigame has in common: who plays whom, the clock and the scores.
#pragma once

#include "games/party/rules/event.hpp"

namespace party {

DW_ENUM(Group, free_for_all, one_against_three, two_against_two, duel)

// Each seat's side. In a free-for-all it is the seat itself. Otherwise it is 0 or 1, the lone player's being
// 0, or `benched` for those who watch a duel.
using Sides = BySeat<int>;
constexpr int benched = -1;

struct Round {
  Sides sides = all_seats;
  Hour hour = Hour::day;
  Tick age = 0;
  Tick length = 0;
  std::array<int, seat_count> scores{};  // by side; the highest wins
  bool over = false;                     // a game sets this to end before its time
  core::Random random;

  bool night() const { return hour == Hour::night; }
  bool plays(Seat seat) const { return sides[seat] != benched; }
  float seconds() const { return core::to_seconds(age); }
  // From 0 at the start to 1 when time is up.
  float share() const {
    return length > 0 ? core::saturate(core::to_float(age) / core::to_float(length)) : 1;
  }
  // How many earlier seats are on the same side.
  int slot(Seat seat) const {
    return static_cast<int>(std::count(sides.begin(), sides.begin() + seat, sides[seat]));
  }
  // The seat in that slot of that side. A valid round has every slot that its group needs.
  Seat member(int side, int wanted_slot = 0) const;
};
DW_FIELDS(Round, sides, hour, age, length, scores, over, random)
void check(const Round& round, core::Check& that);

bool fits(Group group, const Sides& sides);
// For a minigame on its own. A duel takes people before CPUs.
Sides random_sides(Group group, int people, core::Random& random);

// From 0: how many sides did better.
int place_of(const Round& round, Seat seat);
// Nobody wins if every side ties.
bool wins(const Round& round, Seat seat);

// What a minigame is given for one tick.
struct Frame {
  Round& round;
  const BySeat<Input>& inputs;
  Events& events;

  // Tells the view of one of the game's own beats, which a cue of the same name shows.
  template <core::NamedEnum Beat>
  void tell(Beat beat, Seat seat, Vec3 at, int amount = 0) const {
    const auto number = static_cast<std::uint8_t>(beat);
    events.push_back({.kind = EventKind::beat,
                      .subject = subject_of(seat) + (seat_count + 1U) * number,
                      .seat = seat,
                      .amount = amount,
                      .beat = number,
                      .at = at});
  }
  void score(Seat seat, int points) const { add_capped(round.scores[round.sides[seat]], points); }
};

}  // namespace party
