#include "games/dash/view/run/chase_camera.hpp"

namespace dash {

void ChaseCamera::follow(const Glimpse& now, float seconds) {
  constexpr float opening_seconds = 1.3F;
  const RunRules& rules = now.content.run;
  const Vec2 wanted{now.feet.x * look_.sideways, std::max(now.feet.y, 0.0F) * look_.upwards};
  gfx::ease(offset_, wanted, seconds, look_.half_life);
  const float pace =
      core::saturate((now.speed - rules.slowest) / std::max(rules.fastest - rules.slowest, 1.0F));
  const float lens = core::mix(look_.lens.x, look_.lens.y, pace) + look_.boost_lens * now.surge();
  gfx::ease(lens_, lens, seconds, 0.16F);
  opening_ = now.run.phase == RunPhase::countdown ? core::smoothstep(opening_seconds, 0, now.age) : 0;
  confronts_ = now.run.result == RunResult::arrived && now.run.finish != Finish::goal;
  closing_ = now.run.phase >= RunPhase::ending ? core::smoothstep(0, 1, now.age) : 0;
}

gfx::Viewpoint ChaseCamera::viewpoint(Vec2 screen, Vec3 shake) const {
  // Shadows are cast around the target, so it lies well ahead.
  constexpr float distance = 18;
  constexpr float headroom = 6.6F;
  // It closes in as the lens widens, which stretches the road and leaves the runner the same size.
  const float zoom =
      std::sqrt(std::tan(core::radians(look_.lens.x) / 2) / std::tan(core::radians(lens_) / 2));
  const float yaw = 0.24F * opening_ + (confronts_ ? 0.22F * closing_ : 0);
  const float behind = look_.behind * zoom * (1 - 0.2F * opening_ - 0.14F * closing_);
  const float height = look_.height * core::mix(1.0F, zoom, 0.6F) * (1 - 0.4F * opening_ - 0.26F * closing_);
  // It must pass under the arches, so it tilts up to follow the highest leaps.
  const float rise = std::min(offset_.y, std::max(headroom - height, 0.0F));
  const float pitch = core::radians(look_.pitch) * (1 - 0.3F * opening_ - 0.15F * closing_) -
                      0.7F * (offset_.y - rise) / behind;
  const Vec3 eye{offset_.x + std::sin(yaw) * behind + shake.x, height + rise + shake.z,
                 std::cos(yaw) * behind};
  const Vec3 forward = -Vec3(gfx::transform({}, {-pitch, yaw, 0})[2]);
  return {{eye + forward * distance, distance, yaw, pitch, core::radians(lens_)}, screen};
}

}  // namespace dash
