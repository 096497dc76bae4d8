#include "games/siege/view/hud.hpp"

namespace siege {
namespace {

using ui::Align;
using ui::Rect;

Rect progress_frame(const ui::Ui& ui) {
  return top_row(ui).centred(compact_hud(ui) ? 288 : 376, 88);
}

// A bar that glides, with a pale trail of what it has just lost.
void draw_gauge(ui::Ui& ui, const Rect& rect, const std::string& name, float share, Color color) {
  ui::bar(ui, rect, ui.eased(name, share, 0.04F), color, ui.eased(name + " trail", share, 0.3F));
}

void draw_base_bars(const Setting& setting, const Village& village, Rect row) {
  ui::Ui& ui = setting.stage.ui;
  const std::vector<Bar> bars = base_bars(setting.content, village);
  const float width = (row.w + 4) / core::to_float(bars.size()) - 4;
  for (const Bar& bar : bars) {
    draw_gauge(ui, row.cut_left(width, 4).centred(width, 14), "base " + std::to_string(bar.tier.index),
               bar.health / bar.full,
               is_compromised(village) ? setting.theme().refusal : setting.theme().shield);
  }
}

std::string_view alarm_of(const Village& village) {
  if (!village.walls_stand()) return "hud.walls_down";
  if (village.intruders > 0) return "hud.intruders";
  return is_compromised(village) ? "hud.compromised" : "";
}

}  // namespace

bool compact_hud(const ui::Ui& ui) {
  return ui.phone() || ui.devices.has_touch();
}

float hud_top(const ui::Ui& ui) {
  return compact_hud(ui) ? 54 : 112;
}

Rect top_row(const ui::Ui& ui) {
  Rect room = compact_hud(ui) ? ui.screen().inset(ui::gap, 6) : ui.screen().inset(ui::margin);
  return room.cut_top(hud_top(ui) - room.y);
}

Rect thumb_field(const ui::Ui& ui) {
  return ui.screen().cut_bottom(ui.screen().h - hud_top(ui) - ui::gap);
}

Rect vitals_frame(const ui::Ui& ui) {
  return top_row(ui).cut_left(compact_hud(ui) ? 200 : 280);
}

void draw_vitals(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const float full = stats_of(setting.content, hero).full_health;
  const bool compact = compact_hud(ui);
  const Rect frame = vitals_frame(ui);
  ui::panel(ui, frame);
  Rect room = compact ? frame.inset(10, 4) : frame.inset(16, 12);
  Rect line = compact ? room.cut_top(19, 1) : room.cut_top(22, 6);
  const std::string health =
      ui.tr("ui.count_of", {{"count", core::ceil_to_int(hero.health)}, {"total", core::ceil_to_int(full)}});
  ui::label(ui, line.cut_right(ui::text_width(ui, health, 16), 4), health,
            {.size = 16, .color = ui.theme().quiet});
  const std::string level = ui.tr(compact ? "hud.level_alone" : "hud.level", {{"level", hero.level}});
  if (!compact) {
    const Rect name = ui::label(ui, Rect(line).cut_left(line.w - ui::text_width(ui, level, 16) - 6),
                                ui.tr(setting.content.class_[hero.class_].name));
    line.cut_left(name.w, 6);
  }
  ui::label(ui, line, level, {.size = 16, .color = ui.theme().quiet});
  draw_gauge(ui, compact ? room.cut_top(11, 3) : room.cut_top(18, 8), "health", hero.health / full,
             ui.theme().health);
  const float xp = core::to_float(hero.xp) / core::to_float(xp_to_next_level(setting.content, hero.level));
  ui::bar(ui, room.cut_top(compact ? 4 : 8), ui.eased("experience", xp), ui.theme().gold);
}

void draw_progress(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const bool compact = compact_hud(ui);
  const Rect frame = progress_frame(ui);
  ui::panel(ui, frame);
  Rect room = compact ? frame.inset(10, 4) : frame.inset(16, 10);
  Rect line = compact ? room.cut_top(22) : room.cut_top(32, 6);
  const bool in_break = state.phase == Phase::break_;
  const int figure =
      in_break ? core::ceil_to_int(core::to_seconds(break_ticks_left(state))) : enemies_left(state);
  const std::string count =
      in_break ? ui.tr("hud.seconds", {{"seconds", figure}}) : count_text(setting, figure);
  Rect tally = line.cut_right(compact ? std::max(68.0F, ui::text_width(ui, count, 16) + 29) : 80, ui::gap);
  ui::icon(ui, tally.cut_left(24, 4), in_break ? "icon_sun" : "icon_skull");
  ui::label(ui, tally, count,
            {.size = compact ? 18.0F : 20.0F,
             .color = in_break && figure <= 10 ? ui.theme().gold : ui.theme().text,
             .align = Align::right});
  ui::label(ui, line,
            ui.tr(state.wave == waves_per_round ? "hud.boss_wave" : "hud.wave",
                  {{"round", state.round}, {"wave", state.wave}, {"waves", waves_per_round}}),
            {.size = compact ? 18.0F : 22.0F});
  ui::label(ui, room.cut_left(44, 4), ui.tr("hud.base"), {.size = 16, .color = ui.theme().quiet});
  draw_base_bars(setting, state.village, room);
}

float draw_warnings(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const bool compact = compact_hud(ui);
  const Rect above = progress_frame(ui);
  Rect below{above.x, above.bottom() + ui::gap, above.w, ui.screen().h};
  if (const Enemy* boss = boss_of(setting.content, state)) {
    const Rect strip = below.cut_top(compact ? 40 : 56, ui::gap);
    ui::panel(ui, strip);
    Rect inside = compact ? strip.inset(10, 3) : strip.inset(16, 8);
    ui::label(ui, inside.cut_top(20, compact ? 0 : 6), ui.tr(setting.content.enemy[boss->kind].name),
              {.align = Align::centre});
    draw_gauge(ui, inside.cut_top(12), "boss", boss->health / boss->full_health, ui.theme().blight);
  }
  if (const std::string_view alarm = alarm_of(state.village); !alarm.empty()) {
    const std::string text = ui.tr(alarm);
    const Rect strip = below.cut_top(32, ui::gap).centred(ui::text_width(ui, text, 16) + 32, 32);
    ui.canvas.fill(strip, ui.theme().health.shaded(0.75F), 16);
    ui::label(ui, strip, text, {.size = 16, .align = Align::centre});
  }
  return below.y;
}

void draw_amount(const Setting& setting, Rect& room, const Stack& stack, Color color) {
  ui::Ui& ui = setting.stage.ui;
  const std::string count = count_text(setting, stack.count);
  ui::label(ui, room.cut_right(ui::text_width(ui, count, 18), 2), count, {.color = color});
  ui::icon(ui, room.cut_right(26, ui::gap), setting.content.item[stack.item].model.id);
}

}  // namespace siege
