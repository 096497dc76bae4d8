#include "games/quest/view/hud/rack.hpp"

namespace quest::hud {
namespace {

void lay_out_hero(const Pane& pane, Choices& choices, Rect column, Who who,
                  const std::vector<Choice>& tools) {
  ui::Ui& ui = pane.ui;
  Rect head = column.cut_top(32, ui::gap);
  draw_face(pane, head.cut_left(32, ui::gap), who);
  ui::label(ui, head, pane.name_of(who), {.size = 20, .color = pane.look.color_of(who)});
  const float height = column.h / tool_slots - 6;
  for (int index = 0; index < tool_slots; ++index) {
    const Rect slot = column.cut_top(height, 6);
    if (index < std::ssize(tools)) {
      choices.row(slot, tools[index]);
    } else {
      ui.canvas.outline(slot, pane.theme().row, 10, 2);
      ui::label(ui, slot, pane.tr("tools.free"),
                {.size = 16, .color = pane.theme().quiet.faded(0.6F), .align = ui::Align::centre});
    }
  }
}

}  // namespace

std::optional<Choice> choose_from(const Pane& pane, Rect room, const Rack& rack) {
  std::vector<Choice> all;
  for (const auto* part : {&rack.own, &rack.partners, &rack.shelf, &rack.rows})
    all.insert(all.end(), part->begin(), part->end());
  Choices choices(pane, room, all);
  Rect rows = room.cut_bottom(48 * core::to_float(rack.rows.size()));
  // Where there is room the shelf is deeper, with its name above it.
  const bool is_roomy = room.h > 300;
  Rect shelf = room.cut_bottom(rack.shelf.empty() ? 0.0F : is_roomy ? 88.0F : 40.0F);

  const float width = (room.w - 12) / 2;
  room.h = std::min(room.h, 290.0F);
  lay_out_hero(pane, choices, room.cut_left(width, 12), pane.who(), rack.own);
  lay_out_hero(pane, choices, room, pane.other(), rack.partners);
  if (!rack.shelf.empty()) {
    const Rect name =
        is_roomy ? shelf.cut_top(26, 2) : shelf.cut_left(ui::text_width(pane.ui, rack.shelf_name, 16) + 10);
    ui::label(pane.ui, name, rack.shelf_name, {.size = 16, .color = pane.theme().quiet});
    const float step = std::min(shelf.h + 10, shelf.w / core::to_float(rack.shelf.size()));
    for (const Choice& choice : rack.shelf) choices.tile(shelf.cut_left(step - 6, 6), choice);
  }
  for (const Choice& choice : rack.rows) choices.row(rows.cut_bottom(40, ui::gap), choice);
  return choices.finish();
}

}  // namespace quest::hud
