// The shortest way over a site as it is now, on a grid of 1 m.
#pragma once

#include <functional>

#include "games/quest/rules/ground.hpp"

namespace quest {

DW_ENUM(Gait, walk, climb, leap)  // to reach a waypoint; a drop is a walk

struct Waypoint {
  Vec3 at{};
  Gait gait = Gait::walk;
};

// Any place for which `will_do` is true. All of them lie within `range` of `near`.
struct Destination {
  Vec2 near{};
  float range = 1;
  std::function<bool(Vec3)> will_do;
};

// It begins where the walker stands, and is empty if there is no way. Lifts count only in unsolved rooms,
// where they wait for their passengers.
std::vector<Waypoint> find_path(const Stage& stage, const Flags& flags, Vec3 from, const Destination& to);
float length_of(const std::vector<Waypoint>& path);

}  // namespace quest
