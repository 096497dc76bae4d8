// The card that previews the night. It folds away in the middle of the day, when the village matters more.
#include "games/siege/view/hud.hpp"
#include "games/siege/view/teammates.hpp"

namespace siege {
namespace {

constexpr Tick unfolded_ticks = 10 * core::ticks_per_second;  // at each end of a break
constexpr int most_forecast_rows = 4;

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

struct ForecastLine {
  std::string text;
  Color color;
};

std::vector<ForecastLine> forecast_lines(const Setting& setting, const State& state, bool unfolded) {
  const ui::Theme& theme = setting.theme();
  const WavePlan& plan = state.plan;
  std::vector<ForecastLine> lines;
  if (unfolded) {
    const std::string faction = setting.tr(setting.content.faction[plan.faction].name);
    lines.push_back({setting.tr("forecast.title", {{"faction", faction}}), theme.text});
  }
  lines.push_back({sides_text(setting, plan.sides), theme.refusal});
  for (const Arrivals& arrivals : plan.arrivals) {
    const EnemyKind& kind = setting.content.enemy[arrivals.kind];
    if (kind.boss)
      lines.push_back({setting.tr("forecast.boss", {{"name", setting.tr(kind.name)}}), theme.gold});
  }
  return lines;
}

void draw_arrivals(const Setting& setting, std::span<const Arrivals> arrivals, const ui::Rect& room,
                   Vec2 cell_size, int columns) {
  ui::Ui& ui = setting.stage.ui;
  for (int index = 0; index < std::ssize(arrivals); ++index) {
    const Vec2 corner = Vec2(index % columns, index / columns) * cell_size;
    ui::Rect cell{room.x + corner.x, room.y + corner.y, cell_size.x, cell_size.y - 2};
    ui::icon(ui, cell.cut_left(cell_size.y - 4, 1), setting.content.enemy[arrivals[index].kind].model.id);
    ui::label(ui, cell, count_text(setting, arrivals[index].count), {.size = 16});
  }
}

}  // namespace

void draw_forecast(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const bool compact = compact_hud(ui);
  const bool unfolded = state.phase_ticks < unfolded_ticks || break_ticks_left(state) < unfolded_ticks;
  const int columns = compact ? 3 : 4;
  const Vec2 cell_size = compact ? Vec2(60, 28) : Vec2(64, 36);
  const Vec2 padding = compact ? Vec2(10, 6) : Vec2(16, 10);
  const int kinds =
      unfolded ? std::min(static_cast<int>(state.plan.arrivals.size()), columns * most_forecast_rows) : 0;
  const int rows = (kinds + columns - 1) / columns;
  const float grid_height = cell_size.y * core::to_float(rows);

  ui::Rect frame = vitals_frame(ui);
  const auto height_of = [&](const std::string& text) {
    return ui::text_height(ui, text, 16, frame.w - 2 * padding.x) + 6;
  };
  const std::vector<ForecastLine> lines = forecast_lines(setting, state, unfolded);
  const std::string waiting = hero.ready ? waiting_text(setting, state) : "";
  const bool prompts = !hero.ready && hero.in_play() && !setting.by_touch();
  frame.y = party_room(setting, state).bottom();
  frame.h = 2 * padding.y + grid_height + (hero.ready ? height_of(waiting) : 0) + (prompts ? 44.0F : 0.0F);
  for (const ForecastLine& line : lines) frame.h += height_of(line.text);
  ui::panel(ui, frame);

  ui::Rect room = frame.inset(padding.x, padding.y);
  for (const auto& [text, color] : lines)
    ui::label(ui, room.cut_top(height_of(text)), text, {.size = 16, .color = color});
  draw_arrivals(setting, std::span(state.plan.arrivals).first(kinds), room.cut_top(grid_height), cell_size,
                columns);
  if (hero.ready) ui::label(ui, room, waiting, {.size = 16, .color = ui.theme().gold});
  if (!prompts) return;
  room.cut_top(4);
  for (const ui::Control control : setting.controls({"ready"})) ui::keycap(ui, room, control);
  ui::label(ui, room.cut_top(20), ui.tr(compact ? "thumb.ready" : "forecast.ready"), {.size = 16});
  ui::label(ui, room, ui.tr("forecast.bounty", {{"percent", bounty_on_offer(setting.content, state)}}),
            {.size = 16, .color = ui.theme().gold});
}

}  // namespace siege
