#include "games/dash/view/orders/scoreboard.hpp"

#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/common/top_row.hpp"

namespace dash {
namespace {

void draw_purse(const Setting& setting, const Sides& sides, Rect rect) {
  ui::Ui& ui = setting.ui();
  ui::panel(ui, rect);
  rect = rect.inset(ui.phone() ? 8 : 12, 4);
  const float size = ui.phone() ? 24 : 28;
  Rect red = rect.cut_right(ui.phone() ? 60 : 72);
  counter(setting, rect, "ring", core::round_to_int(ui.eased("purse", core::to_float(sides.rings))),
          {.size = size, .color = ui.theme().gold});
  counter(setting, red, "red_ring", sides.red_rings, {.size = size});
}

void draw_signs(const Setting& setting, Rect rect) {
  ui::Ui& ui = setting.ui();
  ui::panel(ui, rect);
  rect = rect.inset(12, 8);
  const float side = rect.h;
  const float step = (rect.w - 4 * side) / 3;
  for (const Sign sign : {Sign::rock, Sign::scissors, Sign::paper}) {
    badge(setting, rect.cut_left(side), sign);
    ui::arrow(ui, rect.cut_left(step).centre(), {1, 0}, 12, ui.theme().gold);
  }
  badge(setting, rect.cut_left(side), Sign::rock);
}

void draw_round(const Setting& setting, const Progress& progress, const Level& level, const Rect& rect) {
  ui::Ui& ui = setting.ui();
  const int left = level.duel()->rounds_left;
  const bool urgent = level.sides.fleeing && left <= 1;
  ui::Fillers fillers{
      {"round", std::max(level.sides.round, 1)}, {"left", left}, {"duel", level.duels_won + 1}};
  std::string_view key = "duel.round";
  if (level.sides.fleeing) key = urgent ? "duel.last_round" : "duel.fleeing";
  if (level.outing.rush) {
    key = "duel.rush_round";
    fillers.emplace_back("record", progress.record(*level.outing.rush));
  }
  if (const int furious = fury(setting.content, level.sides); furious > 0) {
    key = "duel.fury";
    fillers.insert(fillers.end(), {{"fury", furious}, {"last", setting.content.duel.last_round}});
  }
  const std::string text = ui.tr(key, fillers);
  Rect pill = rect.centred(ui::text_width(ui, text, 20) + 48, 40);
  pill.x = std::max(rect.x, std::min(ui.screen().centre().x, rect.right() - pill.w / 2) - pill.w / 2);
  ui::panel(ui, pill);
  if (urgent) ui.canvas.outline(pill, ui.theme().health.faded(0.7F + 0.3F * std::sin(ui.clock() * 6)), 12, 3);
  ui::label(ui, pill.inset(ui::gap, 0), text,
            {.size = 20, .color = urgent ? ui.theme().refusal : ui.theme().text, .align = ui::Align::centre});
}

}  // namespace

void draw_scoreboard(const Setting& setting, const Progress& progress, const Level& level, bool teaching) {
  const ui::Ui& ui = setting.ui();
  Rect row = clear_of_level_buttons(
      ui, ui.phone() ? phone_top_row(ui) : ui.screen().inset(ui::margin, 16).cut_top(48));
  draw_purse(setting, level.sides, row.cut_left(ui.phone() ? 168 : 212, ui::gap));
  if (teaching && ui.phone()) return;
  draw_signs(setting, row.cut_right(ui.phone() ? 184 : 212, ui::gap));
  draw_round(setting, progress, level, row);
}

}  // namespace dash
