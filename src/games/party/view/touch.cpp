#include "games/party/view/touch.hpp"

#include "ui/touch_controls.hpp"

namespace party {
namespace {

constexpr float button_size = 96;

void draw_button(const Setting& setting, const Rect& rect, std::string_view key, bool gold, bool enabled) {
  ui::Ui& ui = setting.stage.ui;
  const ui::Theme& theme = ui.theme();
  ui.canvas.fill(rect, gold ? theme.gold : theme.row, 12);
  ui.canvas.outline(rect, gold ? theme.well : theme.border, 12, 2);
  const Color ink = gold ? theme.well : enabled ? theme.text : theme.quiet;
  ui::label(ui, rect.inset(ui::gap, 2), setting.tr(key),
            {.size = rect.h > ui::finger_room ? 24.0F : 20.0F, .color = ink, .align = ui::Align::centre});
}

void offer_arrows(ui::Ui& ui, Vec2 centre) {
  constexpr float size = 68;
  for (const auto& [action, way] :
       {std::pair("move_up", Vec2(0, -1)), std::pair("move_left", Vec2(-1, 0)),
        std::pair("move_down", Vec2(0, 1)), std::pair("move_right", Vec2(1, 0))}) {
    ui::touch_button(ui, centre + way * size, size, action, {.arrow = way});
  }
}

}  // namespace

bool offer_confirm(const Setting& setting, const Rect& rect, std::string_view key, bool enabled) {
  ui::Ui& ui = setting.stage.ui;
  draw_button(setting, rect, key, enabled, enabled);
  if (!ui.clicked(rect)) return false;
  ui.sound(enabled ? "ui_accept" : "ui_refuse");
  return enabled;
}

void offer_action(const Setting& setting, const Rect& rect, const std::string& action, std::string_view key) {
  ui::touch_area(setting.stage.ui, rect, action);
  draw_button(setting, rect, key, action == "act", true);
}

void offer_hurry(const Setting& setting) {
  ui::touch_button(setting.stage.ui, {50, above_prompts(setting).bottom() - 50}, 84, "hurry",
                   {.arrow = Vec2(1, 0), .text = setting.tr("button.hurry")});
}

void offer_quick_cpus(const Setting& setting, bool quick) {
  ui::touch_button(setting.stage.ui, {50, above_prompts(setting).bottom() - 142}, 84, "other",
                   {.text = setting.tr("button.quick_cpus"), .lit = quick});
}

// The rules say which controls there are. A mod's minigame may have no short names for them.
TouchLook touch_look_of(const Setting& setting, const ArenaLook& look, const Handling& handling, int side) {
  TouchLook own = look.touch.empty() ? TouchLook{} : side == 1 ? look.touch.back() : look.touch.front();
  const auto name = [&](std::string& brief, const std::string& use, std::string_view plain) {
    brief = use.empty() ? "" : setting.tr(brief.empty() ? plain : std::string_view(brief));
  };
  name(own.move, handling.move, "button.move");
  name(own.act, handling.act, "button.act");
  name(own.other, handling.other, "button.other");
  return own;
}

void offer_minigame_controls(const Setting& setting, const TouchLook& look) {
  ui::Ui& ui = setting.stage.ui;
  Rect room = above_prompts(setting);
  room.cut_top(2 * ui::finger_room);
  const auto button = [&](const std::string& action, const std::string& text, float x, float up) {
    if (!text.empty()) ui::touch_button(ui, {x, room.bottom() - up}, button_size, action, {.text = text});
  };
  if (look.arrows) {
    // Above the foot of the screen, where the answers are shown.
    offer_arrows(ui, {room.w - 114, room.bottom() - 220});
    button("act", look.act, 64, 324);
    button("other", look.other, 64, 220);
  } else if (look.move.empty()) {
    button("other", look.other, 80, 96);
    button("act", look.act, room.w - 80, 96);
  } else {
    ui::touch_stick(ui, Rect(room).cut_left(room.w / 2), "move", {76, room.bottom() - 76}, look.move);
    button("other", look.other, room.w - 166, 58);
    button("act", look.act, room.w - 62, 96);
  }
}

}  // namespace party
