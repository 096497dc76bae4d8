#include "games/party/rules/minigames/round.hpp"

#include <span>

namespace party {
namespace {

Sides lineup_of(Group group) {
  switch (group) {
    case Group::one_against_three: return {0, 1, 1, 1};
    case Group::two_against_two: return {0, 0, 1, 1};
    case Group::duel: return {0, 1, benched, benched};
    case Group::free_for_all: break;
  }
  return all_seats;
}

}  // namespace

Seat Round::member(int side, int wanted_slot) const {
  for (const Seat seat : all_seats) {
    if (sides[seat] == side && slot(seat) == wanted_slot) return seat;
  }
  return 0;
}

void check(const Round& round, core::Check& that) {
  that.all_within(round.sides, benched, seat_count - 1);
  that.within(round.age, 0, count_limit);
  that.within(round.length, 0, count_limit);
  that.all_within(round.scores, -count_limit, count_limit);
}

bool fits(Group group, const Sides& sides) {
  if (group == Group::free_for_all) return sides == all_seats;
  return std::ranges::is_permutation(sides, lineup_of(group));
}

Sides random_sides(Group group, int people, core::Random& random) {
  Sides sides = lineup_of(group);
  if (group == Group::free_for_all) return sides;
  std::span<int> drawn(sides);
  if (group == Group::duel) drawn = drawn.first(std::clamp(people, 2, seat_count));
  random.shuffle(drawn);
  return sides;
}

int place_of(const Round& round, Seat seat) {
  if (!round.plays(seat)) return seat_count;
  const auto does_better = [&](Seat rival) {
    return round.plays(rival) && round.slot(rival) == 0 &&
           round.scores[round.sides[rival]] > round.scores[round.sides[seat]];
  };
  return static_cast<int>(std::ranges::count_if(all_seats, does_better));
}

bool wins(const Round& round, Seat seat) {
  const auto beaten = [&](Seat rival) { return round.plays(rival) && place_of(round, rival) > 0; };
  return place_of(round, seat) == 0 && std::ranges::any_of(all_seats, beaten);
}

}  // namespace party
