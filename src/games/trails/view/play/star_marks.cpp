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

void paint_star_mark(ui::Ui& ui, Vec2 centre, const StarKind& kind, Color color, float opacity) {
  paint_star(ui.canvas, centre - Vec2(3, 2), 14, color);
  ui::icon(ui, Rect::around(centre + Vec2(6, 6), 22, 22), kind.icon, gfx::white.faded(opacity));
}

std::string name_of_star(const ui::Ui& ui, const StarKind& kind, Tick goal) {
  return ui.tr(std::string("star.").append(kind.name), {{"time", clock_text(goal)}});
}

}  // namespace trails
