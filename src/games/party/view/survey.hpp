// Looking over the board: a cursor that names each place, pins for the star and the players, and the count of
// steps.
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
  void draw_pins(const State& state, const gfx::Viewpoint& viewpoint) const;

  const Setting& setting_;
  const Town& town_;
  Seat seat_;
  Vec2 low_;
  Vec2 high_;
  Gaze whole_;
  Vec2 cursor_;
  bool close_ = false;
  std::map<Place, int> steps_;  // the fewest that end on each space within a roll
};

}  // namespace party
