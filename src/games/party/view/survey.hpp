// Looking over the board: a cursor that names each place, pins for the star and the players, the count of
// steps, and the way to the star at each hour.
#pragma once

#include "games/party/view/pieces.hpp"
#include "games/party/view/staging/staging.hpp"

namespace party {

class Survey {
 public:
  Survey(const Setting& setting, const Town& town, const State& state, Seat seat);

  // Returns whether they have seen enough.
  bool lay_out(const State& state, const gfx::Viewpoint& viewpoint);
  Gaze gaze() const { return close_ ? Gaze{cursor_, close_reach} : whole_; }

 private:
  static constexpr float close_reach = 12;

  void count_steps(const State& state);
  void move_cursor(const gfx::Viewpoint& viewpoint);
  void follow_finger(const gfx::Viewpoint& viewpoint, const Rect& panel);
  void draw_route(const State& state, Hour hour, const gfx::Viewpoint& viewpoint) const;
  void draw_ledger(const State& state, const Rect& frame) const;
  void draw_pins(const State& state, const gfx::Viewpoint& viewpoint) const;

  const Setting& setting_;
  const Town& town_;
  Seat seat_;
  Vec2 low_;
  Vec2 high_;
  Gaze whole_;
  Vec2 cursor_;
  bool close_ = false;
  std::map<Place, int> steps_;   // the fewest that end on each space within a roll
  std::array<Route, 2> routes_;  // walking forward, by hour
};

}  // namespace party
