#include "games/trails/view/play/proven_way.hpp"

namespace trails {

ProvenWay::ProvenWay(const Course& course, std::string_view route) {
  if (course.layout.boss) return;
  Life life = first_life(course);
  Events events;
  for (const Moves moves : unrolled(route).value_or(std::vector<Moves>{})) {
    const Vec2 middle = to_metres(life.pip.at + Point(0, course.tuning.body.y / 2));
    if (points_.empty() || !core::within(points_.back(), middle, spacing)) points_.push_back(middle);
    events.clear();
    step(course, life, moves, events);
  }
  if (life.fate != Fate::finished) points_.clear();
}

int ProvenWay::nearest(Vec2 place, std::optional<int> last) const {
  constexpr float reluctance = 0.08F;  // metres that each point between counts for
  const auto miss = [&](int index) {
    return core::distance(points_[index], place) +
           reluctance * core::to_float(std::abs(index - last.value_or(index)));
  };
  int best = 0;
  for (int index = 1; index < std::ssize(points_); ++index) {
    if (miss(index) < miss(best)) best = index;
  }
  return best;
}

}  // namespace trails
