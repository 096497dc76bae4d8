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

bool SideCamera::shows_whole() const {
  const Vec2 size(layout_.size);
  return layout_.boss && size.x <= look_.arena.x && size.y <= look_.arena.y;
}

Vec2 SideCamera::half() const {
  constexpr float most_hidden = 0.5F;
  Vec2 least = look_.view;
  if (shows_whole()) {
    // All of an arena that is over its floor must fit above the thumbs.
    const Vec2 size(layout_.size);
    const float open = 1 - std::min(corner_.y / screen_.y, most_hidden);
    least = glm::max(least, Vec2(size.x, std::max(size.y, (size.y - arena_floor()) / open)));
  }
  const float aspect = screen_.x / screen_.y;
  return Vec2(aspect, 1) * (std::max(least.y, least.x / aspect) * zoom_ / 2);
}

// The corner in metres. An arena stays in sight from wall to wall, so it is only lifted.
Vec2 SideCamera::hidden() const {
  return Vec2(shows_whole() ? 0 : corner_.x, corner_.y) * (2 * half().y / screen_.y);
}

Vec2 SideCamera::kept_inside(Vec2 centre, Vec2 beyond) const {
  const Vec2 middle = Vec2(layout_.size) / 2.0F;
  const Vec2 slack = glm::max(middle - half(), Vec2(0));
  return glm::clamp(centre, middle - slack - beyond, middle + slack + Vec2(beyond.x, 0));
}

Vec2 SideCamera::clear_of_corners(Vec2 centre, float pip_x) const {
  constexpr float lowest_floor = 1;  // it does not follow Pip down a pit
  if (corner_ == Vec2(0)) return centre;
  const Vec2 reach = glm::max(half() - hidden() - Vec2(1, 0), Vec2(0));
  if (shows_whole()) return {centre.x, std::min(centre.y, arena_floor() + reach.y)};
  return {std::clamp(centre.x, pip_x - reach.x, pip_x + reach.x),
          std::min(centre.y, std::max(level_ - look_.clearance, lowest_floor) + reach.y)};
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
  gfx::ease(dip_, dip, seconds, dip > dip_ ? 0.3F : 0.1F);
  zoom_ = core::mix(zoom_, subject.posing != 0 ? look_.close_up : 1,
                    gfx::damping(seconds, subject.posing != 0 ? 0.25F : look_.swoop));

  peeked_for_ = subject.peeking != 0 ? peeked_for_ + seconds : 0;
  peek_ =
      core::mix(peek_, peeked_for_ > look_.peek_delay ? subject.peeking : 0, gfx::damping(seconds, 0.08F));

  const float rise = (look_.lift - dip_) * (1 - std::abs(peek_)) + look_.peek * peek_;
  const float across = subject.posing != 0 ? -subject.posing * half().x / 2 : lead_;
  const Vec2 goal = clear_of_corners(kept_inside({at.x + across, level_ + rise}), at.x);
  const Vec2 half_life = swooping_ > 0 ? Vec2(look_.swoop) : look_.half_life;
  centre_ += (goal - centre_) * Vec2(gfx::damping(seconds, half_life.x), gfx::damping(seconds, half_life.y));
  if (cuts) centre_ = goal;
  swooping_ = std::max(swooping_ - seconds, 0.0F);
  const Vec2 leash = glm::max(half() - Vec2(std::max(look_.margin, hidden().x), look_.margin),
                              Vec2(0, look_.peek * std::abs(peek_)));
  if (swooping_ <= 0 && !shows_whole()) centre_ = glm::clamp(centre_, at - leash, at + leash);
  centre_ = kept_inside(centre_, hidden());
}

gfx::Viewpoint SideCamera::viewpoint(Vec2 shake) const {
  return side_view(look_, centre_ + shake, 2 * half().y, screen_);
}

}  // namespace trails
