#include "games/siege/view/hud.hpp"

namespace siege {
namespace {

using ui::Align;
using ui::Rect;

Rect top_row(const ui::Ui& ui) {
  return ui.screen().inset(ui::margin).cut_top(hud_top - ui::margin);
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

std::string sides_text(const Setting& setting, const std::vector<Side>& sides) {
  if (sides.size() == core::enum_names<Side>.size()) return setting.tr("forecast.all_sides");
  std::string list;
  for (const Side side : sides) {
    const std::string name = setting.tr("side." + std::string(core::name_of(side)));
    list = list.empty() ? name
                        : setting.tr(side == sides.back() ? "list.last" : "list.next",
                                     {{"list", list}, {"item", name}});
  }
  return setting.tr("forecast.from", {{"sides", list}});
}

}  // namespace

void draw_vitals(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const float full = stats_of(setting.content, hero).full_health;
  const Rect frame = top_row(ui).cut_left(280);
  ui::panel(ui, frame);
  Rect room = frame.inset(16, 12);
  Rect line = room.cut_top(22, 6);
  const std::string health =
      ui.tr("ui.count_of", {{"count", core::ceil_to_int(hero.health)}, {"total", core::ceil_to_int(full)}});
  ui::label(ui, line.cut_right(ui::text_width(ui, health, 16), 4), health,
            {.size = 16, .color = ui.theme().quiet});
  const std::string level = ui.tr("hud.level", {{"level", hero.level}});
  const float level_width = ui::text_width(ui, level, 16);
  const Rect name = ui::label(ui, Rect(line).cut_left(line.w - level_width - 6),
                              ui.tr(setting.content.class_[hero.class_].name));
  line.cut_left(name.w, 6);
  ui::label(ui, line, level, {.size = 16, .color = ui.theme().quiet});
  draw_gauge(ui, room.cut_top(18, 8), "health", hero.health / full, ui.theme().health);
  const float xp = core::to_float(hero.xp) / core::to_float(xp_to_next_level(setting.content, hero.level));
  ui::bar(ui, room.cut_top(8), ui.eased("experience", xp), ui.theme().gold);
}

void draw_progress(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const Rect frame = top_row(ui).centred(376, 88);
  ui::panel(ui, frame);
  Rect room = frame.inset(16, 10);
  Rect line = room.cut_top(32, 6);
  const bool in_break = state.phase == Phase::break_;
  const int figure =
      in_break ? core::ceil_to_int(core::to_seconds(break_ticks_left(state))) : enemies_left(state);
  Rect tally = line.cut_right(80, ui::gap);
  ui::icon(ui, tally.cut_left(24, 4), in_break ? "icon_sun" : "icon_skull");
  ui::label(ui, tally, in_break ? ui.tr("hud.seconds", {{"seconds", figure}}) : count_text(setting, figure),
            {.size = 20,
             .color = in_break && figure <= 10 ? ui.theme().gold : ui.theme().text,
             .align = Align::right});
  ui::label(ui, line,
            ui.tr(state.wave == waves_per_round ? "hud.boss_wave" : "hud.wave",
                  {{"round", state.round}, {"wave", state.wave}, {"waves", waves_per_round}}),
            {.size = 22});
  ui::label(ui, room.cut_left(44, 4), ui.tr("hud.base"), {.size = 16, .color = ui.theme().quiet});
  draw_base_bars(setting, state.village, room);
}

float draw_warnings(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const Rect above = top_row(ui).centred(376, 88);
  Rect below{above.x, above.bottom() + ui::gap, above.w, ui.screen().h};
  if (const Enemy* boss = boss_of(setting.content, state)) {
    const Rect strip = below.cut_top(56, ui::gap);
    ui::panel(ui, strip);
    Rect inside = strip.inset(16, 8);
    ui::label(ui, inside.cut_top(20, 6), ui.tr(setting.content.enemy[boss->kind].name),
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

void draw_purse(const Setting& setting, const State& state) {
  constexpr int columns = 3;
  constexpr int most = 6;  // the bag lists the rest
  constexpr float cell_width = 84;
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  std::vector<Stack> shown;
  for (const auto item : content.item.refs()) {
    const int count = count_of(setting.hero(state), item);
    if ((count > 0 || item == content.heroes.coin) && !goes_on_belt(content, item) &&
        std::ssize(shown) < most)
      shown.push_back({item, count});
  }
  const auto count = static_cast<int>(shown.size());
  const int rows = (count + columns - 1) / columns;
  Rect frame = top_row(ui).cut_right(core::to_float(std::min(count, columns)) * cell_width + 20);
  frame.h = core::to_float(rows) * 32 + 16;
  ui::panel(ui, frame);
  for (int index = 0; index < count; ++index) {
    const Vec2 corner = Vec2(index % columns, index / columns) * Vec2(cell_width, 32);
    Rect cell{frame.x + 12 + corner.x, frame.y + 8 + corner.y, cell_width, 32};
    ui::icon(ui, cell.cut_left(26, 6), content.item[shown[index].item].model.id);
    const float eased =
        ui.eased("purse " + content.item.id(shown[index].item), core::to_float(shown[index].count));
    ui::label(ui, cell, count_text(setting, core::round_to_int(eased)));
  }
}

void draw_forecast(const Setting& setting, const State& state) {
  constexpr int columns = 4;
  constexpr std::size_t most = 16;
  ui::Ui& ui = setting.stage.ui;
  const WavePlan& plan = state.plan;
  const auto kinds = static_cast<int>(std::min(plan.arrivals.size(), most));
  const int rows = (kinds + columns - 1) / columns;
  const std::string sides = sides_text(setting, plan.sides);
  const float sides_height = ui::text_height(ui, sides, 16, 248);
  const Rect frame{ui::margin, hud_top + ui::gap, 280, 92 + sides_height + 36 * core::to_float(rows)};
  ui::panel(ui, frame);
  Rect room = frame.inset(16, 12);
  ui::label(ui, room.cut_top(22, 4),
            ui.tr("forecast.title", {{"faction", ui.tr(setting.content.faction[plan.faction].name)}}));
  ui::label(ui, room.cut_top(sides_height, 6), sides, {.size = 16, .color = ui.theme().refusal});
  Rect foot = room.cut_bottom(30);
  for (int index = 0; index < kinds; ++index) {
    const Vec2 corner = Vec2(index % columns, index / columns) * Vec2(64, 36);
    Rect cell{room.x + corner.x, room.y + corner.y, 64, 34};
    ui::icon(ui, cell.cut_left(32, 1), setting.content.enemy[plan.arrivals[index].kind].model.id);
    ui::label(ui, cell, count_text(setting, plan.arrivals[index].count), {.size = 16});
  }
  const bool ready = setting.hero(state).ready;
  ui::prompt(ui, foot,
             {ready ? std::vector<ui::Control>{} : setting.controls({"ready"}),
              ui.tr(ready ? "forecast.waiting" : "forecast.ready")});
}

}  // namespace siege
