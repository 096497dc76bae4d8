#include "games/trails/view/play/fireflies.hpp"

#include "games/trails/view/play/strokes.hpp"

namespace trails {

void Fireflies::witness(const Event& event) {
  if (event.kind == EventKind::died) ++deaths_;
  if (event.kind != EventKind::lit && event.kind != EventKind::restarted && event.kind != EventKind::finished)
    return;
  furthest_ = deaths_ = 0;
  stuck_for_ = 0;
  wanted_ = false;
}

bool Fireflies::advance(int place, bool tries, float seconds) {
  place_ = place;
  stuck_for_ = place > furthest_ || !tries ? 0 : stuck_for_ + seconds;
  furthest_ = std::max(furthest_, place);
  const bool come = tries && !wanted_ && (deaths_ >= look_.deaths || stuck_for_ > look_.patience);
  wanted_ = wanted_ || come;
  shown_ = core::approach(shown_, wanted_ ? 1 : 0, seconds * 2);
  return come;
}

// A swell of light runs along them, to show which way they lead.
void Fireflies::draw(gfx::Scene& scene, const Secrets& secrets) const {
  if (shown_ <= 0) return;
  const int count = core::ceil_to_int(look_.reach / ProvenWay::spacing);
  const int end = std::min(place_ + count, static_cast<int>(way_.points().size()));
  const Pen pen{scene.sparks, 0.2F};
  for (int index = place_ + 1; index < end; ++index) {
    const float own = core::to_float(index);
    const Vec2 at = way_.points()[index] + 0.06F * core::direction(scene.seconds() * 2 + own * 2.4F);
    if (secrets.hides(at)) continue;
    const float left = core::smoothstep(0, 6, core::to_float(place_ + count - index));
    const float size = shown_ * left * (0.6F + 0.4F * throb(scene.seconds() - own * 0.1F, 1));
    pen.glow(at, 0.5F * size, look_.glow);
    pen.disc(at, 0.12F * size, look_.glow.shaded(0.55F));
    pen.disc(at, 0.095F * size, look_.color);
  }
}

}  // namespace trails
