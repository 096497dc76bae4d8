#include "games/trails/view/map/map_header.hpp"

namespace trails {

void draw_map_figure(ui::Ui& ui, Rect cell, const std::string& figure, const std::string& name,
                     std::optional<Color> color) {
  cell = cell.centred(cell.w, 56);
  ui::label(ui, cell.cut_top(34), figure, {.size = 26, .color = color, .align = ui::Align::centre});
  ui::label(ui, cell, name, {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
}

int counted_up(ui::Ui& ui, std::string_view name, int value) {
  const float goal = core::to_float(value);
  const float left = ui.eased(name, goal, 0.07F) - goal;
  // A float stops short of a large goal.
  return std::abs(left) < goal * 1e-5F ? value : value + core::round_to_int(left);
}

MapHeader::MapHeader(const Setting& setting, const MapLook& look, const Progress& progress, Ref<World> world)
    : name_(setting.content.world[world].name),
      survey_(survey(setting.content, progress, world)),
      total_(total_score(progress)),
      puzzle_(setting, look, progress, world) {}

void MapHeader::draw_completion(ui::Ui& ui, Rect cell) const {
  const int percent = counted_up(ui, "map.completion", survey_.completion);
  const Color color = percent == 100 ? ui.theme().gold : ui.theme().good;
  ui::bar(
      ui,
      {cell.x + 24, cell.centre().y + (ui.phone() ? 26.0F : 30.0F), cell.w - 48, ui.phone() ? 3.0F : 6.0F},
      core::to_float(percent) / 100, color);
  draw_map_figure(ui, cell, ui.tr("ui.percent", {{"number", percent}}), ui.tr("map.completion"), color);
}

void MapHeader::draw_deeds(ui::Ui& ui, Rect cell) const {
  const bool crowned = survey_.crowned();
  const Rect crown = cell.cut_right(48);
  ui::icon(ui, crown.moved(0, crowned ? 2 * std::sin(ui.clock() * 3) : 0), "icon_crown",
           crowned ? gfx::white : ui.theme().border.faded(0.8F));
  if (crowned) ui.note({.text = ui.tr("map.crowned"), .rect = crown});
  const ui::Fillers count{{"count", counted_up(ui, "map.deeds", survey_.deeds)},
                          {"total", survey_.all_deeds}};
  draw_map_figure(ui, cell, ui.tr("ui.count_of", count), ui.tr("map.deeds"),
                  crowned ? ui.theme().gold : ui.theme().text);
}

Rect MapHeader::draw(ui::Ui& ui, const Rect& frame) {
  const float figure_width = ui.phone() ? 116 : 144;
  ui::panel(ui, frame);
  Rect room = ui.phone() ? frame.inset(6, 4) : frame.inset(12, 10);
  const Rect square = room.cut_left(room.h, 16);
  puzzle_.draw(ui, square);
  draw_deeds(ui, room.cut_right(176, ui::gap));
  draw_completion(ui, room.cut_right(figure_width));
  draw_map_figure(ui, room.cut_right(figure_width), std::to_string(counted_up(ui, "map.total_score", total_)),
                  ui.tr("map.total_score"));
  draw_map_figure(ui, room.cut_right(figure_width),
                  std::to_string(counted_up(ui, "map.world_score", survey_.score)), ui.tr("map.world_score"));
  room = room.centred(room.w, 60);
  ui::label(ui, room.cut_top(room.h - 22), ui.tr(name_),
            {.size = ui.phone() ? 26.0F : 30.0F, .color = ui.theme().gold});
  const bool opens_secret = survey_.puzzle_done() && survey_.all_pieces > 0;
  ui::label(ui, room,
            ui.tr(opens_secret ? "map.puzzle_done" : "map.pieces",
                  {{"count", survey_.pieces}, {"total", survey_.all_pieces}}),
            {.size = 16, .color = opens_secret ? ui.theme().good : ui.theme().quiet});
  return square;
}

}  // namespace trails
