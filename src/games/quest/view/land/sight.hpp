// What one eye can see of the country, past the edges of its picture and over the hills.
#pragma once

#include "games/quest/view/land/country.hpp"

namespace quest::land {

// Whether any of a box may be within the edges of the picture.
bool frames(const gfx::Viewpoint& viewpoint, Vec3 low, Vec3 high);

class Sight {
 public:
  // `origin` is that of the viewpoint's map.
  Sight(const Country& country, const gfx::Viewpoint& viewpoint, Vec3 origin);

  bool shows(Vec3 low, Vec3 high) const;
  // Whether hills hide everything within `radius` of an upright line, up to its `top`.
  bool is_screened(Vec3 top, float radius) const;

 private:
  static constexpr int rays = 96;
  static constexpr int steps = 14;

  const gfx::Viewpoint& viewpoint_;
  Vec3 origin_;
  Vec3 eye_;
  // The steepest rise from the eye to the land along each ray, up to each step.
  std::array<std::array<float, steps>, rays> rises_{};
};

}  // namespace quest::land
