#include "games/party/view/graph.hpp"

namespace party {
namespace {

constexpr float drawing_seconds = 3;

struct Plot {
  Rect area;
  int most = 1;
  int last = 1;  // of the points along it

  // Each seat's line is set a little apart, so that equal ones do not hide each other.
  Vec2 point(Seat seat, float along, float value) const {
    return {area.x + area.w * along / core::to_float(last),
            area.bottom() - area.h * value / core::to_float(most) + 3 * (core::to_float(seat) - 1.5F)};
  }
};

void draw_line(const Setting& setting, const Plot& plot, Seat seat, const std::vector<int>& values,
               float reached) {
  ui::Ui& ui = setting.stage.ui;
  const Color color = setting.seats[seat].color;
  Vec2 pen = plot.point(seat, 0, core::to_float(values.front()));
  for (int at = 1; at < std::ssize(values) && core::to_float(at - 1) < reached; ++at) {
    const Vec2 next = core::mix(pen, plot.point(seat, core::to_float(at), core::to_float(values[at])),
                                core::saturate(reached - core::to_float(at - 1)));
    ui.canvas.line(pen, next, 3, color);
    ui.canvas.disc(next, 1.5F, color);
    pen = next;
  }
  ui::icon(ui, Rect::around(pen + Vec2(core::to_float(seat) * 5, 0), 18, 18), setting.seats[seat].badge.id);
}

void draw_plot(const Setting& setting, const State& state, int Worth::* field, std::string_view icon,
               Rect room) {
  ui::Ui& ui = setting.stage.ui;
  BySeat<std::vector<int>> values;
  Plot plot;
  for (const Seat seat : all_seats) {
    for (const Worth& worth : state.players[seat].history) values[seat].push_back(worth.*field);
    if (values[seat].empty()) return;
    plot.most = std::max(plot.most, std::ranges::max(values[seat]));
    plot.last = std::max(plot.last, static_cast<int>(values[seat].size()) - 1);
  }
  Rect scale = room.cut_left(36, 4);
  const ui::Type small{.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre};
  ui::label(ui, scale.cut_top(20), std::to_string(plot.most), small);
  ui::label(ui, scale.cut_bottom(20), "0", small);
  ui::icon(ui, scale.centred(28, 28), icon);
  ui.canvas.fill(room, ui.theme().well, 8);
  plot.area = room.inset(12);
  plot.area.w -= 16;
  for (int turn = 0; turn <= plot.last; turn += 5) {
    ui.canvas.fill({plot.point(0, core::to_float(turn), 0).x, room.y, 1, room.h}, ui.theme().row);
  }
  const float reached =
      core::to_float(plot.last) * core::saturate(core::to_seconds(state.age) / drawing_seconds);
  for (const Seat seat : all_seats) draw_line(setting, plot, seat, values[seat], reached);
}

void draw_standing(const Setting& setting, const State& state, Seat seat, Rect row) {
  ui::Ui& ui = setting.stage.ui;
  const bool won = seat == state.winner;
  ui.canvas.fill(row, won ? ui.theme().focused_row : ui.theme().row, 8);
  row = row.inset(10, 3);
  ui::label(ui, row.cut_left(48), ordinal(setting, rank_of(state, seat)),
            {.size = 20, .color = won ? ui.theme().gold : ui.theme().quiet});
  draw_face(setting, state, seat, row.cut_left(row.h, 10));
  Rect coins = row.cut_right(76);
  Rect stars = row.cut_right(64);
  ui::label(ui, row, setting.name(state, seat), {.size = 20});
  draw_amount(setting, stars, "party_star", std::to_string(state.players[seat].stars), 20);
  draw_amount(setting, coins, "party_coin", std::to_string(state.players[seat].coins), 20);
}

}  // namespace

void draw_graph(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  Rect half = ui.screen().inset(ui::margin, 2 * ui::gap);
  half.cut_bottom(38);
  if (ui.phone()) half = above_prompts(setting).inset(ui::finger_room, 4);
  const Rect frame = half.cut_right(half.w / 2).centred(540, 640);
  ui::panel(ui, frame);
  Rect room = frame.inset(2 * ui::gap, 12);
  const std::string winner = state.winner == nobody ? "" : setting.name(state, state.winner);
  ui::label(ui, room.cut_top(40, 4), setting.tr("ceremony.winner", {{"name", winner}}),
            {.size = 28, .color = ui.theme().gold});
  BySeat<Seat> seats = all_seats;
  std::ranges::stable_sort(seats, {}, [&](Seat seat) { return rank_of(state, seat); });
  for (const Seat seat : seats) draw_standing(setting, state, seat, room.cut_top(ui.phone() ? 32 : 44, 4));

  Rect axis = room.cut_bottom(22);
  axis.cut_left(40);
  ui::label(ui, axis.cut_left(axis.w / 3), setting.tr("graph.start"),
            {.size = 16, .color = ui.theme().quiet});
  ui::label(ui, axis, setting.tr("graph.end", {{"turns", state.turns}}),
            {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
  room.cut_top(ui::gap);
  draw_plot(setting, state, &Worth::stars, "party_star", room.cut_top(room.h / 2 - 4, ui::gap));
  draw_plot(setting, state, &Worth::coins, "party_coin", room);
}

}  // namespace party
