#include "gfx/camera.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace gfx {

using core::Vec2;
using core::Vec3;

Viewpoint::Viewpoint(const Camera& placed_camera, Vec2 size) : camera(placed_camera), screen(size) {
  const Mat4 basis = transform({}, {-camera.pitch, camera.yaw, 0});
  right = basis[0];
  up = basis[1];
  forward = -Vec3(basis[2]);
  eye = camera.target - forward * camera.distance;
  const float aspect = screen.x / screen.y;
  const float nearest = camera.nearest > 0 ? camera.nearest : camera.distance * 0.1F;
  const float farthest = camera.farthest > 0 ? camera.farthest : camera.distance * 4 + 200;
  // Rounding would make the direction to a very close target tremble.
  const Vec3 ahead = camera.distance < 1 ? eye + forward * farthest : camera.target;
  view_projection = glm::perspective(camera.lens, aspect, nearest, farthest) * glm::lookAt(eye, ahead, up);
  const float rise = std::tan(camera.lens / 2);
  side_normals_ = {glm::normalize(right + forward * rise * aspect),
                   glm::normalize(forward * rise * aspect - right), glm::normalize(up + forward * rise),
                   glm::normalize(forward * rise - up)};
}

Vec2 Viewpoint::to_screen(Vec3 point) const {
  const glm::vec4 clip = view_projection * glm::vec4(point, 1);
  const Vec2 unit = Vec2(clip.x, -clip.y) / std::max(clip.w, 0.01F);
  return (unit * 0.5F + 0.5F) * screen;
}

Vec3 Viewpoint::to_plane(Vec2 point, float height) const {
  const Vec2 offset = (point - screen * 0.5F) * (2 * std::tan(camera.lens / 2) / screen.y);
  const Vec3 ray = forward + right * offset.x - up * offset.y;
  return eye + ray * ((height - eye.y) / std::min(ray.y, -0.01F));
}

bool Viewpoint::sees(Vec3 centre, float radius) const {
  if (camera.farthest > 0 && glm::dot(centre - eye, forward) - radius > camera.farthest) return false;
  return std::ranges::all_of(side_normals_,
                             [&](Vec3 normal) { return glm::dot(centre - eye, normal) > -radius; });
}

void FollowCamera::follow(Vec3 point, float seconds, float half_life) {
  constexpr float calming_per_second = 1.8F;
  ease(centre_, point, seconds, half_life);
  unrest_ = std::max(0.0F, unrest_ - seconds * calming_per_second);
  clock_ = unrest_ > 0 ? clock_ + seconds : 0;
}

Vec3 FollowCamera::target(float shake_metres) const {
  const Vec3 wobble{std::sin(clock_ * 71), 0, std::sin(clock_ * 53 + 1)};
  return centre_ + wobble * (unrest_ * unrest_ * shake_metres);
}

}  // namespace gfx
