#include "games/trails/view/map/stage_box.hpp"

#include "games/trails/view/map/map_header.hpp"
#include "games/trails/view/map/waymarks.hpp"

namespace trails {
namespace {

constexpr float box_tab_height = 30;

void draw_goal_mark(ui::Ui& ui, Rect cell, std::string_view icon, const std::string& name, bool earned) {
  ui::label(ui, cell.cut_bottom(22), name,
            {.size = 16, .color = earned ? ui.theme().text : ui.theme().quiet, .align = ui::Align::centre});
  const Rect place = cell.centred(38, 38);
  ui::icon(ui, place, icon, earned ? gfx::white : ui.theme().quiet.faded(0.35F));
  if (!earned) return;
  const Vec2 corner{place.right() + 2, place.bottom() - 9};
  ui.canvas.disc(corner, 10, ui.theme().good);
  ui::tick_mark(ui, corner, 12, ui.theme().well);
  ui.note({.text = ui.tr("map.earned", {{"mark", name}}), .rect = place});
}

void draw_goal_marks(ui::Ui& ui, Rect row, const Stage& stage, const Record* record) {
  const Stars stars = record != nullptr ? record->stars : Stars{};
  const std::string goal = ui.tr("map.time_goal", {{"time", clock_text(core::to_ticks(stage.time_goal))}});
  draw_goal_mark(ui, row.cut_left(row.w * 0.38F), "icon_clock", goal, stars.in_time);
  draw_goal_mark(ui, row.cut_left(row.w * 0.46F), "orb", ui.tr("map.orb"), stars.orb);
  draw_goal_mark(ui, row, "icon_unharmed", ui.tr("map.unharmed"), stars.unharmed);
}

void draw_rank_stars(ui::Ui& ui, Rect row, const Record* record) {
  const int count = record != nullptr ? record->stars.count() : 0;
  const char* earned = record != nullptr && record->gilded ? "map_star_gold" : "map_star";
  ui.note({.text = ui.tr("map.stars", {{"count", count}}), .rect = row});
  for (int star = 0; star < 3; ++star)
    ui::icon(ui, row.cut_left(row.h), star < count ? earned : "map_star_empty");
}

void draw_cleared_ribbon(ui::Ui& ui, const Rect& frame) {
  const std::string text = ui.tr("map.cleared");
  Rect band{frame.x + 32, frame.y - stage_box_tabs, ui::text_width(ui, text, 18) + 56, box_tab_height};
  const Color green = ui.theme().good;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 root = band.centre() + Vec2(side * (band.w / 2 - 6), 5);
    for (const float half : {-1.0F, 1.0F}) {
      std::array tail{root, root + Vec2(side * 16, 0), root + Vec2(side * 26, half * 13),
                      root + Vec2(0, half * 13)};
      if (side * half < 0) std::ranges::reverse(tail);
      ui.canvas.polygon(tail, green.shaded(0.62F));
    }
  }
  ui.canvas.fill(band, green, 3);
  band = band.inset(12, 0);
  ui::tick_mark(ui, band.cut_left(20, 6).centre(), 16, ui.theme().well);
  ui::label(ui, band, text, {.color = ui.theme().well, .align = ui::Align::centre});
}

// At the right of `row`.
void draw_piece_tab(ui::Ui& ui, Rect row, bool found) {
  const std::string text = ui.tr(found ? "map.piece_found" : "map.piece_hint");
  Rect tab = row.cut_right(ui.phone() ? row.w : ui::text_width(ui, text, 16) + 58);
  ui.canvas.fill(tab, ui.theme().row, 8);
  ui.canvas.outline(tab, found ? ui.theme().gold : ui.theme().quiet, 8, 2);
  tab = tab.inset(10, 2);
  ui::icon(ui, tab.cut_left(26, 6), "piece",
           gfx::white.faded(found ? 1 : 0.6F + 0.3F * std::sin(ui.clock() * 4)));
  ui::label(ui, tab, text, {.size = 16});
}

void draw_boss_note(const Setting& setting, Rect row, const Stage& stage, bool beaten) {
  ui::Ui& ui = setting.ui();
  ui.canvas.fill(row, ui.theme().row, 8);
  ui::caption(ui, row,
              {.icon = &map_boss(setting, stage, beaten),
               .name = ui.tr(beaten ? "map.boss_beaten" : "map.boss"),
               .about = ui.tr("map.boss_phases", {{"count", stage.boss.value().phases.size()}}),
               .name_size = 20});
}

}  // namespace

void draw_stage_bests(ui::Ui& ui, Rect row, const Record* record) {
  const bool cleared = record != nullptr;
  const int score = counted_up(ui, "map.high_score", cleared ? record->score : 0);
  const Color color = cleared ? ui.theme().text : ui.theme().quiet;
  const std::string none = ui.tr("map.no_record");
  draw_map_figure(ui, row.cut_left(row.w / 2), cleared ? std::to_string(score) : none,
                  ui.tr("map.high_score"), color);
  draw_map_figure(ui, row, cleared ? clock_text(record->time) : none, ui.tr("map.best_time"), color);
}

void draw_stage_rank(ui::Ui& ui, Rect row, const Stage& stage, const Record* record) {
  const bool gilded = record != nullptr && record->gilded;
  row = row.centred(row.w, 60);
  Rect rank = row.cut_left(row.w * 0.28F);
  ui::label(ui, rank.cut_bottom(22), ui.tr(gilded ? "map.gilded" : "map.rank"),
            {.size = 16, .color = gilded ? ui.theme().gold : ui.theme().quiet, .align = ui::Align::centre});
  draw_rank_stars(ui, rank.centred(108, 36), record);
  draw_goal_marks(ui, row, stage, record);
}

Rect draw_stage_box(const Setting& setting, const Rect& frame, const Progress& progress, Ref<Stage> stage,
                    float spare) {
  ui::Ui& ui = setting.ui();
  const Stage& shown = setting.content.stage[stage];
  const Record* record = record_of(progress, stage);
  ui::panel(ui, frame);
  if (record != nullptr) draw_cleared_ribbon(ui, frame);
  const bool found = record != nullptr && record->piece;
  if (found || hints_at_piece(setting.content, progress, stage))
    draw_piece_tab(ui, {frame.x, frame.y - stage_box_tabs, frame.w - 24, box_tab_height}, found);

  Rect room = frame.inset(20, 4);
  Rect foot = room.cut_bottom(42);
  ui.canvas.fill({foot.x, foot.y, foot.w, 1}, ui.theme().border);
  const Rect kept = foot.cut_right(spare, 16);
  ui::label(ui, foot, ui.tr(shown.about), {.size = 16});

  room = room.inset(0, 7).moved(0, 2);
  const Rect rank = room.cut_right(416, ui::gap);
  if (shown.boss) {
    draw_boss_note(setting, rank.inset(0, 2), shown, record != nullptr);
  } else {
    draw_stage_rank(ui, rank, shown, record);
  }
  draw_stage_bests(ui, room.cut_right(232, ui::gap), record);
  room = room.centred(room.w, 56);
  ui::label(ui, room.cut_top(34), ui.tr(shown.name), {.size = 28});
  if (shown.place)
    ui::label(ui, room, ui.tr(setting.content.place[*shown.place].name),
              {.size = 16, .color = ui.theme().gold});
  return kept;
}

Rect draw_stage_card(const Setting& setting, Rect column, const Progress& progress, Ref<Stage> stage,
                     float spare) {
  constexpr float padding = 12;
  ui::Ui& ui = setting.ui();
  const Stage& shown = setting.content.stage[stage];
  const Record* record = record_of(progress, stage);
  const bool found = record != nullptr && record->piece;
  const float piece = found || hints_at_piece(setting.content, progress, stage) ? box_tab_height + 4 : 0;
  const float bests = record != nullptr ? 58 : 0;
  const Rect frame = column.cut_bottom(2 * padding + 174 + bests + piece + spare);
  ui::panel(ui, frame);
  if (record != nullptr) draw_cleared_ribbon(ui, frame);

  Rect room = frame.inset(padding);
  ui::label(ui, room.cut_top(30), ui.tr(shown.name), {.size = 24});
  Rect row = room.cut_top(26, 2);
  if (!shown.boss) draw_rank_stars(ui, row.cut_right(3 * row.h), record);
  if (shown.place)
    ui::label(ui, row, ui.tr(setting.content.place[*shown.place].name),
              {.size = 16, .color = ui.theme().gold});
  ui::label(ui, room.cut_top(44, 4), ui.tr(shown.about), {.size = 16, .top = true});
  if (shown.boss) {
    draw_boss_note(setting, room.cut_top(60, ui::gap), shown, record != nullptr);
  } else {
    draw_goal_marks(ui, room.cut_top(60, ui::gap), shown, record);
  }
  if (record != nullptr) draw_stage_bests(ui, room.cut_top(bests).moved(0, -4), record);
  if (piece > 0) draw_piece_tab(ui, room.cut_top(piece).cut_top(box_tab_height).moved(0, -2), found);
  return room;
}

}  // namespace trails
