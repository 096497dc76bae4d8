#include "games/trails/view/play/star_marks.hpp"

namespace trails {

void paint_star(gfx::Canvas& canvas, Vec2 centre, float radius, Color color, float turn) {
  constexpr int points = 5;
  const auto corner = [&](int index) {
    const float angle = turn - core::pi / 2 + core::pi * core::to_float(index) / points;
    return centre + core::direction(angle) * (index % 2 == 0 ? radius : radius * 0.5F);
  };
  for (int tip = 0; tip < 2 * points; tip += 2)
    canvas.polygon(std::array{centre, corner(tip - 1), corner(tip), corner(tip + 1)}, color);
  for (int tip = 0; tip < 2 * points; tip += 2)
    canvas.polygon(std::array{centre, corner(tip), corner(tip + 1)}, color.shaded(0.86F));
}

}  // namespace trails
