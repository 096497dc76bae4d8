#include "games/siege/view/panels.hpp"

namespace siege {

ui::Rect dock(ui::Ui& ui, float height) {
  const float room = ui.screen().h - hud_top - ui::gap - 16;
  const ui::Rect frame{ui::margin, hud_top + ui::gap, dock_width, std::min(height, room)};
  ui::panel(ui, frame);
  return frame.inset(16, 12);
}

ui::Response offer_choice(const Setting& setting, const Hero& hero, ui::List::Row row, const Choice& choice) {
  ui::Ui& ui = setting.stage.ui;
  const ui::Theme& theme = ui.theme();
  const ui::Response response =
      ui::slab(ui, row.rect, choice.name, {.enabled = !choice.refusal, .hidden = row.hidden});
  if (row.hidden) return response;
  ui::Rect room = row.rect.inset(12, 6);
  ui.canvas.portrait(room.cut_left(48, 12), {&choice.icon}, gfx::white.faded(choice.refusal ? 0.5F : 1));
  ui::Rect top = room.cut_top(room.h / 2 + 2);
  for (const Stack& stack : choice.price | std::views::reverse) {
    draw_amount(setting, top, stack, count_of(hero, stack.item) < stack.count ? theme.refusal : theme.text);
  }
  ui::label(ui, top, choice.name, {.color = choice.refusal ? theme.quiet : theme.text});
  if (choice.refusal) {
    ui::label(ui, room, ui.tr(*choice.refusal), {.size = 16, .color = theme.refusal});
    return response;
  }
  room.cut_left(ui::label(ui, room, choice.effect, {.size = 16, .color = theme.quiet}).w, 6);
  if (choice.after.empty()) return response;
  ui::arrow(ui, room.cut_left(14, 4).centre(), {0, -1}, 12, theme.good);
  ui::label(ui, room, choice.after, {.size = 16, .color = theme.good});
  return response;
}

}  // namespace siege
