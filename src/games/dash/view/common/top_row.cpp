#include "games/dash/view/common/top_row.hpp"

#include "ui/touch_controls.hpp"

namespace dash {
namespace {

Rect leave_button(const ui::Ui& ui) {
  constexpr float width = 72;
  return {ui::pause_corner(ui).x - width, 6, width, 44};
}

Rect ending_before(const ui::Ui& ui, Rect row, float right) {
  if (ui.devices.has_touch()) row.w = std::min(row.w, right - row.x);
  return row;
}

}  // namespace

Rect phone_top_row(const ui::Ui& ui) {
  return ui.screen().cut_top(ui::finger_room).inset(ui::gap, 6);
}

Rect clear_of_pause(const ui::Ui& ui, Rect row) {
  return ending_before(ui, row, ui::pause_corner(ui).x);
}

Rect clear_of_level_buttons(const ui::Ui& ui, Rect row) {
  return ending_before(ui, row, leave_button(ui).x - ui::gap);
}

void offer_leave_button(const Setting& setting) {
  if (!setting.stage.seating.by_touch(0)) return;
  ui::Ui& ui = setting.ui();
  const Rect rect = leave_button(ui);
  ui::touch_area(ui, rect, "leave");
  ui.canvas.fill(rect, ui.theme().well.faded(0.55F), rect.h / 2);
  ui.canvas.outline(rect, ui.theme().text.faded(0.55F), rect.h / 2, 2);
  ui::label(ui, rect, ui.tr("leave.go"), {.size = 16, .align = ui::Align::centre, .shadow = true});
}

}  // namespace dash
