#include "games/dash/view/curtain.hpp"

namespace dash {

void draw_curtain(const Setting& setting, const CardLook& look, float closed) {
  constexpr float thinnest = 40;
  ui::Ui& ui = setting.ui();
  const Rect screen = ui.screen();
  const int rows = ui.phone() ? 2 : 3;
  const float height = screen.h / core::to_float(rows);
  const int columns = core::ceil_to_int(screen.w / (height * card_aspect));
  const Vec2 card{screen.w / core::to_float(columns), height};
  const float opacity = std::exchange(ui.canvas.opacity, 1.0F);
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) {
      const Vec2 centre = (Vec2(column, row) + 0.5F) * card;
      const float turned = core::saturate(closed * 2 - 1 + (centre.x + centre.y) / (screen.w + screen.h));
      const Rect back = Rect::around(centre, card.x * turned, card.y);
      if (turned == 1) ui.canvas.fill(back.inset(-1), ui.theme().panel);
      if (back.w >= thinnest) draw_card_back(setting, look, back);
    }
  }
  ui.canvas.opacity = opacity;
}

}  // namespace dash
