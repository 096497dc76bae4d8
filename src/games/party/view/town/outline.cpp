#include "games/party/view/town/outline.hpp"

namespace party::townscape {
namespace {

// There is room for houses behind the board, and only for a promenade in front.
constexpr float town_margin = 5.6F;
constexpr Vec2 town_shift{0, -2.9F};
constexpr int first_quay = 2;
constexpr int last_quay = 4;
constexpr float beach_width = 4.5F;
constexpr float beach_slope = 0.15F;

// How far the board reaches in a direction.
float reach_of(const Board& board, Vec2 way) {
  float reach = glm::dot(board.places.front().at, way);
  const auto include = [&](Vec2 point, float radius) {
    reach = std::max(reach, glm::dot(point, way) + radius);
  };
  for (const Node& node : board.places) {
    include(node.at, node.kind == Kind::start ? start_width / 2 * std::abs(way.x) : 0);
    if (has_keeper(node)) include(node.keeper, 0);
  }
  for (const Gear& gear : board.gears) include(gear.centre, gear.radius - 0.5F);
  for (const Landmark& landmark : board.landmarks) include(landmark.at, 0);
  return reach;
}

}  // namespace

bool has_keeper(const Node& node) {
  constexpr std::array kept{Kind::shop, Kind::bank, Kind::ghost, Kind::cart, Kind::coach, Kind::wish};
  return node.star_site || std::ranges::count(kept, node.kind) > 0;
}

Outline::Outline(const Board& board, const Theme& theme, core::Seed seed) : theme_(theme), seed_(seed) {
  constexpr float step = core::tau / side_count;
  std::array<float, side_count> reaches{};
  for (int at = 0; at < side_count; ++at) {
    const Vec2 outward = core::direction(core::to_float(at) * step);
    sides_[at] = {.outward = outward, .quay = at >= first_quay && at <= last_quay};
    reaches[at] = reach_of(board, outward) + town_margin + glm::dot(town_shift, outward);
  }
  for (int at = 0; at < side_count; ++at) {
    const int next = (at + 1) % side_count;
    const float along = (reaches[next] - reaches[at] * std::cos(step)) / std::sin(step);
    sides_[at].to = sides_[at].outward * reaches[at] + core::perpendicular(sides_[at].outward) * along;
    sides_[next].from = sides_[at].to;
  }
  bounds_ = {-reaches[6], -reaches[9], reaches[0] + reaches[6], reaches[3] + reaches[9]};
}

std::array<Vec2, 2> Outline::quay_ends() const {
  return {sides_[last_quay].to, sides_[first_quay].from};
}

float Outline::beyond(Vec2 point) const {
  float most = -bounds_.w;
  for (const Side& side : sides_) {
    most =
        std::max(most, (point.x - side.from.x) * side.outward.x + (point.y - side.from.y) * side.outward.y);
  }
  return most;
}

float Outline::quay(float x) const {
  x = std::clamp(x, sides_[last_quay].to.x, sides_[first_quay].from.x);
  float y = bounds_.bottom();
  for (int at = first_quay; at <= last_quay; ++at) {
    const Side& side = sides_[at];
    y = std::min(y, side.from.y - (x - side.from.x) * side.outward.x / side.outward.y);
  }
  return y;
}

float Outline::strand(float x) const {
  const float west = sides_[last_quay].to.x;
  const float east = sides_[first_quay].from.x;
  const float sand_ends = core::mix(west, east, theme_.beach);
  const float sandy =
      core::smoothstep(sand_ends + 7, sand_ends - 5, x) + core::smoothstep(east - 3, east + 12, x);
  const float bays = (core::noise(seed_, {x / 9, 0}) - 0.5F) * 2.4F;
  return quay(x) + core::mix(-3.0F, beach_width + bays, core::saturate(sandy));
}

float Outline::height(Vec2 point) const {
  const float hills = core::noise(seed_ + 1, point / 19.0F) * 4 * core::smoothstep(2, 26, beyond(point));
  return std::min(hills - 0.06F, theme_.sea.level + (strand(point.x) - point.y) * beach_slope);
}

}  // namespace party::townscape
