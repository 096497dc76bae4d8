#include "games/party/view/staging/puppet.hpp"

#include "games/party/view/staging/act.hpp"

namespace party::staging {
namespace {

constexpr float entrance_seconds = 0.3F;
constexpr float longest_slide = 6;  // from further off, a figure makes a new entrance
constexpr float drop_height = 11;
constexpr float crane_half_life = 0.085F;
constexpr float layout_height = 720;

Shot between(const Shot& from, const Shot& to, float share) {
  return {core::mix(from.at, to.at, share),
          {core::mix(from.framing.distance, to.framing.distance, share),
           core::mix(from.framing.pitch, to.framing.pitch, share),
           core::mix(from.framing.shade, to.framing.shade, share)},
          core::mix(from.yaw, to.yaw, share),
          core::mix(from.shift, to.shift, share)};
}

}  // namespace

Puppet::Puppet(const gfx::Model& model, float scale, bool drops, float offset)
    : model_(&model), scale_(scale), drops_(drops) {
  animator_.offset(offset);
}

void Puppet::follow(const Blocking& blocking, float seconds, bool cut) {
  if (blocking.present) {
    if (blocking.lag > 0 && glm::distance(at_, blocking.at) > longest_slide) presence_ = 0;
    blocking_ = blocking;
  }
  const bool snap = cut || presence_ == 0;
  const bool exact = snap || blocking_.lag == 0;
  at_ = exact ? blocking_.at : core::mix(at_, blocking_.at, gfx::damping(seconds, blocking_.lag));
  size_ = core::mix(size_, blocking_.scale, exact ? 1 : gfx::damping(seconds, 0.07F));
  yaw_ +=
      core::wrap_angle(gfx::yaw_towards(blocking_.facing) - yaw_) * (snap ? 1 : gfx::damping(seconds, 0.04F));
  // A flight that the moment directs needs no entrance.
  const bool at_once = cut || (blocking.present && blocking.lag == 0);
  presence_ = core::approach(presence_, blocking.present ? 1 : 0, at_once ? 1 : seconds / entrance_seconds);
  if (blocking_.phase) {
    animator_.scrub(*model_, blocking_.clip, seconds, *blocking_.phase);
  } else {
    animator_.play(*model_, drops_ && presence_ < 1 ? "fly" : blocking_.clip, seconds);
  }
}

Vec3 Puppet::feet() const {
  return at_ + upwards(blocking_.lift + (drops_ ? drop_height * (1 - presence_ * presence_) : 0));
}

void Puppet::draw(gfx::Scene& scene, const gfx::Style& style) const {
  const float scale = scale_ * size_ * (drops_ ? 1 : popped(presence_));
  if (presence_ <= 0 || scale < 0.01F) return;
  const gfx::Mat4 where = gfx::placed(feet(), yaw_, scale);
  scene.add(*model_, where, style, animator_.pose());
  scene.add_lamps(*model_, where);
  if (blocking_.ring) scene.add_blob(at_, 0.6F * scale);
}

void Crane::follow(const Shot& shot, float seconds, bool cut) {
  Shot goal = shot;
  const float way = cut ? 0 : glm::distance(shot_.at, shot.at);
  goal.framing.distance = std::max(goal.framing.distance, std::min(way * 2.2F, 70.0F));
  const float share = cut ? 1 : gfx::damping(seconds, crane_half_life);
  lead_ = between(lead_, goal, share);
  shot_ = between(shot_, lead_, share);
}

gfx::Camera Crane::camera(Vec2 screen) const {
  // A taller screen shows more above and below, and no less to the sides.
  gfx::Camera camera{.target = shot_.at,
                     .distance = shot_.framing.distance * screen.y / layout_height,
                     .yaw = shot_.yaw,
                     .pitch = core::radians(shot_.framing.pitch)};
  const gfx::Viewpoint viewpoint(camera, screen);
  const float metres_per_unit = 2 * camera.distance * std::tan(camera.lens / 2) / screen.y;
  camera.target += (viewpoint.up * shot_.shift.y - viewpoint.right * shot_.shift.x) * metres_per_unit;
  return camera;
}

}  // namespace party::staging
