// Which hidden rooms Pip is looking into. What is in the others is neither drawn nor heard.
#pragma once

#include "games/trails/view/land/survey.hpp"

namespace trails {

class Secrets {
 public:
  explicit Secrets(const scenery::Survey& survey);

  // `pip` is the middle of the body, in metres.
  void advance(float seconds, Vec2 pip);
  void reveal_all() { std::ranges::fill(open_for_, 1.0F); }
  bool hides(Vec2 point) const;
  bool is_inside(Vec2 point) const { return room_at(point) >= 0; }

 private:
  bool holds(Cell cell) const { return glm::clamp(cell, Cell(0), size_ - 1) == cell; }
  // -1 outside any.
  int room_at(Vec2 point) const;

  Cell size_;
  std::vector<int> rooms_;       // by cell
  std::vector<float> open_for_;  // seconds, by room
};

}  // namespace trails
