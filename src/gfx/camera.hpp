#pragma once

#include <array>

#include "gfx/easing.hpp"
#include "gfx/transform.hpp"

namespace gfx {

// Looks at `target` from `distance` away. At yaw 0 it stands on the +z side.
struct Camera {
  core::Vec3 target{};
  float distance = 30;
  float yaw = 0;
  float pitch = core::radians(45);
  float lens = core::radians(30);  // the vertical field of view
  // For a camera near the ground. Each is in metres from the eye, and follows from `distance` if left at 0.
  float nearest = 0;
  float farthest = 0;
  float shadow_range = 0;
};

// A camera fixed for one frame on a screen of some size. Screen points are in the units of that size.
class Viewpoint {
 public:
  Viewpoint() : Viewpoint({}, {16, 9}) {}
  Viewpoint(const Camera& placed_camera, core::Vec2 size);

  core::Vec2 to_screen(core::Vec3 point) const;
  // Where the line of sight through a screen point meets the level plane at `height`.
  core::Vec3 to_plane(core::Vec2 point, float height) const;
  bool sees(core::Vec3 centre, float radius) const;

  Camera camera;
  core::Vec2 screen;
  core::Vec3 eye{};
  core::Vec3 right{};
  core::Vec3 up{};
  core::Vec3 forward{};
  Mat4 view_projection{1};

 private:
  std::array<core::Vec3, 4> side_normals_{};
};

// Follows a point with some lag, and shakes when told to.
class FollowCamera {
 public:
  void jump_to(core::Vec3 point) { centre_ = point; }
  void follow(core::Vec3 point, float seconds, float half_life);
  // Shakes add up to a strength of 1, and die away within a second.
  void shake(float strength) { unrest_ = core::saturate(unrest_ + strength); }
  // `shake_metres` is how far the strongest shake moves the picture.
  core::Vec3 target(float shake_metres) const;

 private:
  core::Vec3 centre_{};
  float unrest_ = 0;
  float clock_ = 0;
};

}  // namespace gfx
