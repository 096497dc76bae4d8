#include "games/quest/view/land/sight.hpp"

namespace quest::land {
namespace {

constexpr float first_step = 10;
constexpr float step_ratio = 1.22F;

}  // namespace

bool frames(const gfx::Viewpoint& viewpoint, Vec3 low, Vec3 high) {
  std::array<int, 5> outside{};
  for (int corner = 0; corner < 8; ++corner) {
    const Vec3 point = low + (high - low) * Vec3(corner % 2, corner / 2 % 2, corner / 4);
    const glm::vec4 clip = viewpoint.view_projection * glm::vec4(point, 1);
    outside[0] += int{clip.x < -clip.w};
    outside[1] += int{clip.x > clip.w};
    outside[2] += int{clip.y < -clip.w};
    outside[3] += int{clip.y > clip.w};
    outside[4] += int{clip.w < 0};
  }
  return std::ranges::max(outside) < 8;
}

Sight::Sight(const Country& country, const gfx::Viewpoint& viewpoint, Vec3 origin)
    : viewpoint_(viewpoint), origin_(origin), eye_(viewpoint.eye + origin) {
  const Vec2 ahead = core::unit(flat(viewpoint.forward));
  for (int ray = 0; ray < rays; ++ray) {
    const Vec2 way = core::direction(core::to_float(ray) * core::tau / rays);
    float steepest = -sheer_top;
    float distance = first_step;
    for (float& rise : rises_[ray]) {
      // The land that is drawn is coarser than the land itself, and may be lower.
      const float doubt = 0.6F + distance * 0.025F;
      if (glm::dot(way, ahead) > 0.3F)
        steepest =
            std::max(steepest, (country.height(flat(eye_) + way * distance) - doubt - eye_.y) / distance);
      rise = steepest;
      distance *= step_ratio;
    }
  }
}

bool Sight::shows(Vec3 low, Vec3 high) const {
  return frames(viewpoint_, low - origin_, high - origin_) &&
         !is_screened(lifted(flat(low + high) / 2.0F, high.y), core::length(flat(high - low)) / 2);
}

bool Sight::is_screened(Vec3 top, float radius) const {
  const Vec2 away = flat(top - eye_);
  const float distance = core::length(away);
  if (distance - radius <= first_step) return false;
  const int step = std::min(
      core::floor_to_int(std::log((distance - radius) / first_step) / std::log(step_ratio)), steps - 1);
  const float above = top.y - eye_.y;
  const float rise = above / (above > 0 ? distance - radius : distance + radius);
  const float bearing = std::atan2(away.y, away.x) + core::tau;
  const float half = std::asin(radius / distance);
  const int last = core::ceil_to_int((bearing + half) * rays / core::tau);
  for (int ray = core::floor_to_int((bearing - half) * rays / core::tau); ray <= last; ++ray) {
    if (rises_[ray % rays][step] < rise) return false;
  }
  return true;
}

}  // namespace quest::land
