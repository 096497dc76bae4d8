// Where a camera can stand.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// A camera on the end of a boom that is fixed at `target`. At yaw 0 it stands to the south.
struct Framing {
  Vec3 target{};
  float distance = 5;
  float yaw = 0;
  float pitch = 0;
  float girth = 0;  // of the subject, which may itself be solid

  Vec3 outward() const;
  Vec3 eye() const { return target + outward() * distance; }
  Vec2 ahead() const { return {-std::sin(yaw), -std::cos(yaw)}; }
};

// It turns the short way round.
Framing blend(const Framing& from, const Framing& to, float share);

// As much of the framing's distance as keeps the eye out of the land and of every wall, with none between it
// and the target. It looks past people and thin trees, and over what is low.
float room_for(const Stage& stage, const Framing& framing);
// The furthest point on the way that the same things leave in reach.
Vec3 reach_towards(const Stage& stage, Vec3 from, Vec3 to);

}  // namespace quest
