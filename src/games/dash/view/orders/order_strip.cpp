#include "games/dash/view/orders/order_strip.hpp"

#include "games/dash/view/common/badges.hpp"
#include "ui/prompts.hpp"

namespace dash {

OrderStrip::OrderStrip(const Setting& setting, const Rect& rect)
    : setting_(setting), room_(rect.inset(setting.ui().phone() ? 4 : 16, 4)) {
  ui::panel(setting.ui(), rect);
}

bool OrderStrip::touch_button(std::string_view text, Color fill, Color ink) {
  ui::Ui& ui = setting_.ui();
  const Rect rect = room_.cut_right(84, ui::gap);
  ui.canvas.fill(rect, fill, 10);
  ui::label(ui, rect, ui.tr(text), {.color = ink, .align = ui::Align::centre});
  return ui.clicked(rect);
}

bool OrderStrip::confirm(std::string_view text, bool enabled) {
  ui::Ui& ui = setting_.ui();
  const ui::Theme& theme = ui.theme();
  if (!ui.by_touch() ||
      !touch_button(text, enabled ? theme.gold : theme.well, enabled ? theme.well : theme.quiet))
    return false;
  ui.sound(enabled ? "ui_accept" : "ui_refuse");
  return enabled;
}

bool OrderStrip::offer(ui::MenuKey key, std::string_view text) {
  ui::Ui& ui = setting_.ui();
  const auto click_prompt = [&] {
    const ui::Prompt prompt{{ui.keys.shown(key)}, ui.tr(text)};
    Rect place = room_.cut_right(ui::prompt_width(ui, prompt) + 4, 16).centred(400, 32);
    return ui.clicked(ui::prompt(ui, place, prompt));
  };
  const bool clicked = ui.by_touch() ? touch_button(text, ui.theme().row, ui.theme().text) : click_prompt();
  const bool asked = clicked || ui.keys.take(key);
  if (asked) ui.sound("ui_toggle");
  return asked;
}

void OrderStrip::name_actor(const Fighter& actor) {
  portrait(setting_, room_.cut_left(48, 4), form_of(setting_.content, actor).models);
  if (setting_.ui().phone()) return;
  ui::label(setting_.ui(), room_.cut_left(152, 8), setting_.tr(name_of(setting_.content, actor)),
            {.size = 20, .color = setting_.theme().gold});
}

void OrderStrip::describe(const std::string& first, const std::string& second, bool refused) {
  const ui::Theme& theme = setting_.theme();
  // With room for only one of them, the reason matters more.
  if (refused && setting_.ui().phone() && ui::text_width(setting_.ui(), first, 16) > room_.w) {
    ui::label(setting_.ui(), room_, second, {.color = theme.refusal});
    return;
  }
  if (!second.empty()) {
    ui::label(setting_.ui(), room_.cut_bottom(20, 2), second,
              {.size = 16, .color = refused ? theme.refusal : theme.quiet});
  }
  ui::label(setting_.ui(), room_, first, {.size = 18});
}

}  // namespace dash
