#include "ui/prompts.hpp"

namespace ui {
namespace {

constexpr float keycap_gap = 4;

bool is_at_hand(const Ui& ui, Control control) {
  return control.is_pad() || !ui.devices.has_touch();
}

// The four directions of a stick are one thing to a player.
std::vector<Control> distinct(const Ui& ui, std::vector<Control> controls) {
  std::erase_if(controls, [&](Control control) { return !is_at_hand(ui, control); });
  const auto repeats =
      std::ranges::unique(controls, {}, [&](Control control) { return ui.label_of(control); });
  controls.erase(repeats.begin(), repeats.end());
  return controls;
}

}  // namespace

float keycap_width(const Ui& ui, Control control) {
  if (!is_at_hand(ui, control)) return 0;
  return std::max(keycap_height, text_width(ui, ui.label_of(control), smallest_text) + 14);
}

void keycap(Ui& ui, Rect& room, Control control) {
  if (!is_at_hand(ui, control)) return;
  const Rect place = room.cut_left(keycap_width(ui, control), keycap_gap);
  const Rect cap = Rect::around(place.centre(), place.w, keycap_height).moved(0, -1);
  const float radius = control.is_pad() ? keycap_height / 2 : 6;
  ui.canvas.fill(cap.moved(0, 2), ui.theme().quiet.shaded(0.8F), radius);
  ui.canvas.fill(cap, ui.theme().text, radius);
  label(ui, cap, ui.label_of(control),
        {.size = smallest_text, .color = ui.theme().well, .align = Align::centre});
}

float prompt_width(const Ui& ui, const Prompt& prompt, float size) {
  float width = text_width(ui, prompt.text, size) + (distinct(ui, prompt.controls).empty() ? 0 : keycap_gap);
  for (const Control control : distinct(ui, prompt.controls)) width += keycap_width(ui, control) + keycap_gap;
  return width;
}

Rect prompt(Ui& ui, Rect& room, const Prompt& prompt, float size) {
  const Rect whole = room.cut_left(std::min(prompt_width(ui, prompt, size), room.w), 20);
  Rect rest = whole;
  for (const Control control : distinct(ui, prompt.controls)) keycap(ui, rest, control);
  label(ui, rest, prompt.text, {.size = size, .align = Align::right});
  return whole;
}

void prompt_bubble(Ui& ui, Vec2 centre, const Prompt& shown, float size) {
  const Rect limits = ui.screen().inset(gap);
  Rect bubble = Rect::around(centre, std::min(prompt_width(ui, shown, size) + 28, limits.w), size + 26);
  bubble.x = std::clamp(bubble.x, limits.x, std::max(limits.x, limits.right() - bubble.w));
  panel(ui, bubble);
  Rect room = bubble.inset(14, 0);
  prompt(ui, room, shown, size);
}

Rect Footer::add(MenuKey key, std::string_view text_key) {
  return prompt(ui_, room_, {{ui_.keys.shown(key)}, ui_.tr(text_key)});
}

Rect Footer::add_button(std::string_view text_key) {
  const std::string text = ui_.tr(text_key);
  const Rect rect = room_.cut_left(std::max(text_width(ui_, text, 18) + 32, 96.0F), gap);
  ui_.canvas.fill(rect, ui_.theme().row, 10);
  ui_.canvas.outline(rect, ui_.theme().border, 10, 2);
  label(ui_, rect, text, {.align = Align::centre});
  return rect;
}

void Footer::hint(MenuKey key, std::string_view text_key) {
  if (!ui_.by_touch()) add(key, text_key);
}

bool Footer::offer(MenuKey key, std::string_view text_key) {
  const Rect area = ui_.by_touch() ? add_button(text_key) : add(key, text_key).inset(-6, -2);
  if (ui_.hovered(area)) ui_.canvas.outline(area, ui_.theme().gold, 8, 2);
  const bool chosen = ui_.clicked(area) || ui_.keys.take(key);
  if (chosen) ui_.sound(key == MenuKey::back ? "ui_back" : "ui_accept");
  return chosen;
}

bool tabs(Ui& ui, Rect rect, int& index, const std::vector<std::string>& names) {
  const Control previous = ui.keys.shown(MenuKey::previous_tab);
  const Control next = ui.keys.shown(MenuKey::next_tab);
  const auto count = static_cast<int>(names.size());
  const int before = index;
  index = (index + count + int{ui.keys.take(MenuKey::next_tab)} - int{ui.keys.take(MenuKey::previous_tab)}) %
          count;
  keycap(ui, rect, previous);
  Rect end = rect.cut_right(keycap_width(ui, next), keycap_gap);
  keycap(ui, end, next);
  const float width = rect.w / core::to_float(count);
  for (int at = 0; at < count; ++at) {
    Rect tab = rect.cut_left(width).inset(gap, 0);
    if (ui.clicked(tab)) index = at;
    const bool lit = at == before || ui.hovered(tab);
    label(ui, tab, names[at], {.color = lit ? ui.theme().text : ui.theme().quiet, .align = Align::centre});
    ui.canvas.fill(tab.cut_bottom(3), at == before ? ui.theme().gold : ui.theme().row, 1.5F);
  }
  if (index != before) ui.sound("ui_toggle");
  return index != before;
}

}  // namespace ui
