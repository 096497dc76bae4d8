#include "games/party/view/bonus_table.hpp"

namespace party {

void draw_bonus_table(const Setting& setting, const State& state, Rect room) {
  constexpr int most_shown = 999;
  constexpr float face = 30;
  ui::Ui& ui = setting.stage.ui;
  const float column = ui.phone() ? 35 : 44;
  const float names = room.w - seat_count * column;
  Rect head = room.cut_top(face, 4);
  ui::label(ui, head.cut_left(names), setting.tr("bonus.title"), {.size = 16, .color = ui.theme().gold});
  for (const Seat seat : state.order)
    draw_face(setting, state, seat, head.cut_left(column).centred(face, face));
  const float line = room.h / core::to_float(core::enum_values<Award>.size());
  for (const Award award : core::enum_values<Award>) {
    Rect row = room.cut_top(line);
    ui::label(ui, row.cut_left(names), setting.tr("bonus." + std::string(core::name_of(award))),
              {.size = 16, .color = ui.theme().quiet});
    const int best = best_merit(state, award);
    for (const Seat seat : state.order) {
      const Rect cell = row.cut_left(column);
      const int count = merit(state.players[seat], award);
      const bool leads = count > 0 && count == best;
      if (leads) ui.canvas.fill(cell.inset(1, 2), ui.theme().gold, 10);
      ui::label(ui, cell, std::to_string(std::min(count, most_shown)),
                {.size = 16, .color = leads ? ui.theme().well : ui.theme().text, .align = ui::Align::centre});
    }
  }
}

}  // namespace party
