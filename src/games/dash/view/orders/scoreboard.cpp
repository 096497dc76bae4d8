#include "games/dash/view/orders/scoreboard.hpp"

#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

void draw_purse(const Setting& setting, const Sides& sides, Rect rect) {
  ui::Ui& ui = setting.ui();
  ui::panel(ui, rect);
  rect = rect.inset(12, 4);
  Rect red = rect.cut_right(72);
  counter(setting, rect, "ring", core::round_to_int(ui.eased("purse", core::to_float(sides.rings))),
          {.size = 28, .color = ui.theme().gold});
  counter(setting, red, "red_ring", sides.red_rings, {.size = 28});
}

void draw_signs(const Setting& setting, Rect rect) {
  ui::Ui& ui = setting.ui();
  ui::panel(ui, rect);
  rect = rect.inset(12, 8);
  for (const Sign sign : {Sign::rock, Sign::scissors, Sign::paper}) {
    badge(setting, rect.cut_left(32), sign);
    ui::arrow(ui, rect.cut_left(20).centre(), {1, 0}, 12, ui.theme().gold);
  }
  badge(setting, rect.cut_left(32), Sign::rock);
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
  const Rect pill = rect.centred(ui::text_width(ui, text, 20) + 48, 40);
  ui::panel(ui, pill);
  if (urgent) ui.canvas.outline(pill, ui.theme().health.faded(0.7F + 0.3F * std::sin(ui.clock() * 6)), 12, 3);
  ui::label(ui, pill, text,
            {.size = 20, .color = urgent ? ui.theme().refusal : ui.theme().text, .align = ui::Align::centre});
}

}  // namespace

void draw_scoreboard(const Setting& setting, const Progress& progress, const Level& level) {
  Rect row = setting.ui().screen().inset(ui::margin, 16).cut_top(48);
  draw_purse(setting, level.sides, row.cut_left(212, ui::gap));
  draw_signs(setting, row.cut_right(212, ui::gap));
  draw_round(setting, progress, level, row);
}

}  // namespace dash
