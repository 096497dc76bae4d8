#include "games/dash/view/ending.hpp"

#include "games/dash/rules/camp.hpp"

namespace dash {
namespace {

// The press that ended the last line may be one of many.
constexpr float bow_seconds = 1.5F;

void draw_prospect(ui::Ui& ui, Rect cell, std::string_view icon, std::string_view tab,
                   const std::string& about) {
  ui.canvas.fill(cell, ui.theme().well, 8);
  cell = cell.inset(8);
  ui::icon(ui, cell.cut_left(56, ui::gap), icon);
  ui::label(ui, cell.cut_top(26), ui.tr(tab), {.size = 20, .color = ui.theme().gold});
  ui::label(ui, cell, about, {.size = 16, .top = true});
}

void draw_prospects(const Setting& setting, const Progress& progress, Rect row) {
  ui::Ui& ui = setting.ui();
  const auto waits = [&](Ref<Stage> stage) { return cleared(progress, stage) == nullptr; };
  const auto events = std::ranges::count_if(setting.content.stage.refs(), waits);
  const auto cards = std::ssize(setting.content.unit.refs()) - std::ssize(progress.owned);
  const float width = (row.w - 2 * ui::gap) / 3;
  draw_prospect(ui, row.cut_left(width, ui::gap), "icon_map", "camp.free_play",
                ui.tr("ending.events", {{"count", events}}));
  draw_prospect(ui, row.cut_left(width, ui::gap), "icon_trophy", "camp.infinite_rush", ui.tr("ending.rush"));
  draw_prospect(ui, row, "icon_card", "camp.collection", ui.tr("ending.cards", {{"count", cards}}));
}

}  // namespace

bool lay_out_ending(const Setting& setting, const Progress& progress, float age) {
  ui::Ui& ui = setting.ui();
  ui.page("ending");
  if (age < bow_seconds) ui.swallow_input();
  Rect room = ui.phone() ? ui.screen().inset(ui::gap, 6) : ui.screen().inset(ui::margin, 16);
  const float height = ui.phone() ? 60 : 96;
  const Rect plaque =
      room.cut_top(height).centred(4 * height, height).moved(0, 128 * (core::smoothstep(0, 0.8F, age) - 1));
  ui::panel(ui, plaque);
  ui::label(ui, plaque, ui.tr("ending.title"),
            {.size = height * 2 / 3, .color = ui.theme().gold, .align = ui::Align::centre});

  Rect box = room.cut_bottom(ui.phone() ? 152 : 176).centred(1024, 176);
  ui::panel(ui, box);
  box = box.inset(ui.phone() ? 8 : 16);
  draw_prospects(setting, progress, box.cut_bottom(ui.phone() ? 80 : 88, ui::gap));
  const bool done = ui::button(ui, box.cut_right(208, 16), ui.tr("reckoning.next"));
  const ui::Fillers totals{
      {"metres", progress.distance}, {"rings", progress.rings}, {"duels", progress.duels_won}};
  ui::label(ui, box, ui.tr("ending.totals", totals), {.size = 20});
  return done;
}

}  // namespace dash
