#include "games/quest/view/hud/rack.hpp"

namespace quest::hud {
namespace {

void lay_out_hero(const Pane& pane, Choices& choices, Rect column, Who who,
                  const std::vector<Choice>& tools) {
  ui::Ui& ui = pane.ui;
  const float between = ui.phone() ? ui::gap : 6;
  Rect head = column.cut_top(32, ui.phone() ? 4 : ui::gap);
  draw_face(pane, head.cut_left(32, ui::gap), who);
  ui::label(ui, head, pane.name_of(who), {.size = 20, .color = pane.look.color_of(who)});
  const float height = column.h / tool_slots - between;
  for (int index = 0; index < tool_slots; ++index) {
    const Rect slot = column.cut_top(height, between);
    if (index < std::ssize(tools)) {
      choices.row(slot, tools[index]);
    } else {
      ui.canvas.outline(slot, pane.theme().row, 10, 2);
      ui::label(ui, slot, pane.tr("tools.free"),
                {.size = 16, .color = pane.theme().quiet.faded(0.6F), .align = ui::Align::centre});
    }
  }
}

// A phone may lack the room to give each tool a finger's width.
bool is_cramped(const Pane& pane, const Rect& room, const Rack& rack) {
  constexpr std::size_t most_tiles = 7;
  constexpr float least_height = 36 + 5 * ui::finger_room;
  return pane.ui.phone() && (pane.is_narrow() || rack.shelf.size() > most_tiles || room.h < least_height);
}

std::optional<Choice> choose_from_a_list(const Pane& pane, Rect room, const Rack& rack,
                                         std::vector<Choice> all) {
  for (std::size_t index = 0; index < rack.own.size() + rack.partners.size(); ++index)
    all[index].note = pane.about(index < rack.own.size() ? pane.who() : pane.other(), "lies.carried");
  Choices choices(pane, room, all);
  choices.list(room, all);
  return choices.finish();
}

}  // namespace

std::optional<Choice> choose_from(const Pane& pane, Rect room, const Rack& rack) {
  std::vector<Choice> all;
  for (const auto* part : {&rack.own, &rack.partners, &rack.shelf, &rack.rows})
    all.insert(all.end(), part->begin(), part->end());
  if (is_cramped(pane, room, rack)) return choose_from_a_list(pane, room, rack, all);
  const bool phone = pane.ui.phone();
  const float row_height = phone ? ui::row_height : 40;
  Choices choices(pane, room, all);
  Rect rows = room.cut_bottom((row_height + ui::gap) * core::to_float(rack.rows.size()));
  // Where there is room the shelf is deeper, with its name above it.
  const bool is_roomy = room.h > 300;
  Rect shelf = room.cut_bottom(rack.shelf.empty() ? 0.0F
                               : is_roomy         ? 88.0F
                               : phone            ? ui::finger_room
                                                  : 40.0F);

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
  for (const Choice& choice : rack.rows) choices.row(rows.cut_bottom(row_height, ui::gap), choice);
  return choices.finish();
}

}  // namespace quest::hud
