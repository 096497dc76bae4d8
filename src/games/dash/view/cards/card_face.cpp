// PLACEHOLDER
#include "games/dash/view/cards/card_face.hpp"
namespace dash {
void draw_card(const Setting& setting, const CardLook&, const Rect& rect, Ref<Unit>, int) {
  ui::panel(setting.ui(), rect);
}
void draw_card_back(const Setting& setting, const CardLook&, const Rect& rect) {
  ui::panel(setting.ui(), rect);
}
}  // namespace dash
