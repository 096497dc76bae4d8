// The line that a stage's proof takes, as a measure of how far along it a place is.
#pragma once

#include "games/trails/rules/play/attempt.hpp"

namespace trails {

class ProvenWay {
 public:
  static constexpr float spacing = 0.7F;  // metres between its points, at the least

  // It is empty for a fight, and if the route does not lead to the exit.
  ProvenWay(const Course& course, std::string_view route);

  bool empty() const { return points_.size() < 2; }
  // The middle of Pip's body, in metres.
  const std::vector<Vec2>& points() const { return points_; }
  // The index of the nearest point. Where the way doubles back, the stretch near the index `last` is
  // preferred.
  int nearest(Vec2 place, std::optional<int> last = {}) const;
  // From 0 at the start to 1 at the exit.
  float share(int index) const { return core::to_float(index) / core::to_float(points_.size() - 1); }

 private:
  std::vector<Vec2> points_;
};

}  // namespace trails
