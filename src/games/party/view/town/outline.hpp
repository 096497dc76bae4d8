// The lie of the land about a board: a town of twelve sides, like a dial, with the sea on the camera's side.
#pragma once

#include "games/party/view/town/town_look.hpp"

namespace party::townscape {

// Everyone lines up across the start, with the host beside them.
constexpr float start_width = 7;

class Outline {
 public:
  static constexpr int side_count = 12;

  struct Side {
    Vec2 from{};
    Vec2 to{};
    Vec2 outward{};
    bool quay = false;  // or else wall
  };

  Outline(const Board& board, const Theme& theme, core::Seed seed);

  // From the east, clockwise as seen from above.
  const std::array<Side, side_count>& sides() const { return sides_; }
  const Rect& bounds() const { return bounds_; }
  // Where the wall meets the quay, in the west and in the east.
  std::array<Vec2, 2> quay_ends() const;
  // How far outside the town a point is.
  float beyond(Vec2 point) const;
  // The y at which the sand dips under the sea, which may be behind the quay.
  float strand(float x) const;
  // The y at which the sea begins.
  float waterline(float x) const { return std::max(quay(x), strand(x)); }
  // Of the land outside the town.
  float height(Vec2 point) const;

 private:
  float quay(float x) const;

  const Theme& theme_;
  core::Seed seed_;
  std::array<Side, side_count> sides_;
  Rect bounds_;
};

// Whether a walker who passes a place meets someone or something at its `keeper`.
bool has_keeper(const Node& node);

}  // namespace party::townscape
