// Where a walker can go next. Gears, night, walking backwards and one-way paths all come down to `ways_on`:
//
// - `next` holds the links by day. At night a link between two places of one gear runs the other way.
// - A backward walker follows that hour's links in reverse, but none that touches a one-way place.
// - A night turn is open to whoever goes round its gear in the night direction, and is always walked forward.
// - A reversed walker who cannot go back is carried forward, and turns back at the next junction or merge.
#pragma once

#include "games/party/rules/board/board.hpp"

namespace party {

DW_ENUM(Gait, forward, backward,
        carried)  // reversed, but walking forward because there was no way back

// Someone in the middle of a move. Between moves a player is only a place.
struct Walker {
  Place place = 0;
  Gait gait = Gait::forward;
  bool operator==(const Walker&) const = default;
};
DW_FIELDS(Walker, place, gait)

// The walker after each step that is open, gates included; more than one is a choice. On a board that passes
// `check`, at least one is not a gate.
std::vector<Walker> ways_on(const Board& board, Hour hour, Walker walker);

// The way that someone standing there faces, at length 1.
Vec2 facing(const Board& board, Hour hour, Place place);

// The spaces on which a move can end that has just stepped to `walker` with `steps` left before that step.
std::vector<Place> endings(const Board& board, Hour hour, Walker walker, int steps, bool has_key);

// The shortest way to a place, and the least roll that gets there. With no way, it has no places.
constexpr int unreachable = 9999;
struct Route {
  std::vector<Place> places;
  int steps = unreachable;
};
// It begins with one of `firsts`, and its key opens one gate.
Route route_to(const Board& board, Hour hour, const std::vector<Walker>& firsts, Place goal, bool has_key);

// The fewest steps from each place to `goal`, walking forward at that hour; `unreachable` if there is no way.
std::vector<int> steps_to(const Board& board, Hour hour, Place goal, bool has_key);

}  // namespace party
