// The choice of a path: an arrow on each, and pins on the spaces where the move could end.
#pragma once

#include "games/party/view/menus.hpp"
#include "games/party/view/staging/staging.hpp"

namespace party {

// Lives for one question.
class Junction {
 public:
  Junction(const Setting& setting, const Town& town, const State& state, Seat seat);

  Answer lay_out(const State& state, const gfx::Viewpoint& viewpoint);
  // The junction and every ending.
  const Gaze& gaze() const { return gaze_; }

 private:
  struct Way {
    Choice choice;
    Vec2 heading;
    std::vector<Place> endings;
    int steps_to_star;
    int steps_later;  // the same, as the gears will run next turn
  };

  void frame_endings();
  void steer();
  void follow_tap(const gfx::Viewpoint& viewpoint);
  ui::Response offer_way(int number, const gfx::Viewpoint& viewpoint, const Rect& row) const;
  Vec2 arrow_at(const Way& way, const gfx::Viewpoint& viewpoint) const;
  void draw_way(const State& state, const Way& way, const gfx::Viewpoint& viewpoint) const;
  void draw_distance(const State& state, const Way& way, Rect& room) const;
  Rect draw_outlook(const State& state, const Way& way) const;

  const Setting& setting_;
  const Town& town_;
  Seat seat_;
  Vec2 centre_;
  std::vector<Way> ways_;
  int chosen_ = 0;
  Gaze gaze_;
};

}  // namespace party
