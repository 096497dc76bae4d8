#include "app/toasts.hpp"

namespace app {

void Toasts::add(std::string text, const gfx::Model& icon) {
  if (std::ranges::count(toasts_, text, &Toast::text) == 0) toasts_.push_back({std::move(text), &icon});
}

void Toasts::update(ui::Ui& ui, float seconds) {
  constexpr float width = 400;
  constexpr float slide_seconds = 0.25F;
  std::erase_if(toasts_, [](const Toast& toast) { return toast.age > toast.life(); });
  ui::Rect column = ui.screen().inset(ui::margin, 0).cut_right(width);
  column.cut_top(136);
  for (Toast& toast : toasts_ | std::views::take(2)) {
    toast.age += seconds;
    const float height = std::clamp(ui::text_height(ui, toast.text, 16, width - 80), 32.0F, 180.0F) + 24;
    const float out = 1 - core::smoothstep(0, slide_seconds, std::min(toast.age, toast.life() - toast.age));
    const ui::Rect frame = column.cut_top(height, ui::gap).moved(out * ui::margin, 0);
    ui.canvas.opacity = 1 - out;
    ui::panel(ui, frame);
    ui.canvas.outline(frame, ui.theme().gold, 12, 2);
    ui::Rect room = frame.inset(16, 12);
    ui.canvas.portrait(room.cut_left(36, 12), {toast.icon});
    ui::label(ui, room, toast.text, {.size = 16});
  }
  ui.canvas.opacity = 1;
}

}  // namespace app
