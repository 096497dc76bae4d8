#include "games/trails/view/play/side_camera.hpp"

namespace trails {

gfx::Viewpoint side_view(const SideCameraLook& look, Vec2 centre, float height, Vec2 screen) {
  const float lens = core::radians(look.lens);
  return {{.target = {centre, 0},
           .distance = height / 2 / std::tan(lens / 2),
           .pitch = core::radians(look.pitch),
           .lens = lens},
          screen};
}

Vec2 SideCamera::half() const {
  const Vec2 size(layout_.size);
  const bool whole = layout_.boss && size.x <= look_.arena.x && size.y <= look_.arena.y;
  const Vec2 least = whole ? glm::max(size, look_.view) : look_.view;
  const float aspect = screen_.x / screen_.y;
  return Vec2(aspect, 1) * (std::max(least.y, least.x / aspect) * zoom_ / 2);
}

Vec2 SideCamera::kept_inside(Vec2 centre) const {
  const Vec2 middle = Vec2(layout_.size) / 2.0F;
  const Vec2 slack = glm::max(middle - half(), Vec2(0));
  return glm::clamp(centre, middle - slack, middle + slack);
}

// It looks towards the exit until Pip shows it otherwise.
void SideCamera::start_afresh(Vec2 at) {
  const float way = foot_of(exit_near(layout_, at)).x - at.x;
  lead_ = std::clamp(way / 4, -look_.lead, look_.lead);
  level_ = at.y;
  dip_ = 0;
}

void SideCamera::follow(const Subject& subject, Vec2 screen, float seconds) {
  constexpr float longest_stride = 1.5F;
  constexpr float fastest = 60;  // metres a second
  constexpr float swoop_seconds = 0.3F;
  screen_ = screen;
  const Vec2 at = subject.at;
  const Vec2 last = last_.value_or(at);
  const bool leapt = !last_ || !core::within(last, at, longest_stride + fastest * seconds);
  const bool cuts = !last_ || !core::within(last, at, 2 * look_.view.x);
  last_ = at;
  if (leapt) {
    start_afresh(at);
    swooping_ = swoop_seconds;
  } else {
    lead_ = std::clamp(lead_ + (at.x - last.x) * look_.lead_gain, -look_.lead, look_.lead);
  }

  const bool drops = subject.plunging && at.y < level_;
  level_ = subject.footed ? at.y : std::clamp(level_, at.y - look_.headroom, at.y);
  const float dip = drops ? look_.fall_lead : subject.sliding ? look_.slide_lead : 0;
  // It is slow to look down, so that a short drop or a touch of a wall does not move it.
  dip_ = core::mix(dip_, dip, gfx::damping(seconds, dip > dip_ ? 0.3F : 0.1F));
  zoom_ = core::mix(zoom_, subject.posing != 0 ? look_.close_up : 1,
                    gfx::damping(seconds, subject.posing != 0 ? 0.25F : look_.swoop));

  const float across = subject.posing != 0 ? -subject.posing * half().x / 2 : lead_;
  const Vec2 goal = kept_inside({at.x + across, level_ + look_.lift - dip_});
  const Vec2 half_life = swooping_ > 0 ? Vec2(look_.swoop) : look_.half_life;
  centre_ += (goal - centre_) * Vec2(gfx::damping(seconds, half_life.x), gfx::damping(seconds, half_life.y));
  if (cuts) centre_ = goal;
  swooping_ = std::max(swooping_ - seconds, 0.0F);
  const Vec2 leash = glm::max(half() - look_.margin, Vec2(0));
  if (swooping_ <= 0) centre_ = glm::clamp(centre_, at - leash, at + leash);
  centre_ = kept_inside(centre_);
}

gfx::Viewpoint SideCamera::viewpoint(Vec2 shake) const {
  return side_view(look_, centre_ + shake, 2 * half().y, screen_);
}

}  // namespace trails
