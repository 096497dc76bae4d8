#include "app/screens/decor.hpp"

namespace app {
namespace {

constexpr float standing_height = 64;
constexpr float line_height = 40;
constexpr float figure_width = 120;

// As the stars of a match that had none to win.
bool says_nothing(const core::Value& figures) {
  const auto* list = figures.get<core::Value::Array>();
  return list != nullptr ? std::ranges::all_of(*list, says_nothing) : figures.number().value_or(0) == 0;
}

class Standings final : public Screen {
 public:
  Standings(App& app, const Cabinet& game, const Session& session)
      : Screen(&game),
        app_(app),
        setup_(session.run().setup),
        standing_(session.standing()),
        saves_(session.has_slot()),
        guest_(session.guest() != nullptr) {
    for (core::Seat seat = 0; seat < session.seats(); ++seat)
      rows_.push_back({seat, seat_card(app.ui, session, seat)});
    std::ranges::stable_sort(rows_, {},
                             [](const Row& row) { return std::pair(row.card.place == 0, row.card.place); });
    for (const std::string& key : game.assets().look.poster.results) {
      const core::Value* value = standing_.summary.find(key);
      if (value == nullptr || says_nothing(*value)) continue;
      (value->get<core::Value::Array>() != nullptr ? by_seat_ : shared_).push_back(key);
    }
  }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("results");
    ignore_stray_presses(ui);
    const bool alone = rows_.size() == 1;
    const float height = alone ? 192 + line_height * core::to_float(shared_.size() + by_seat_.size())
                               : 208 + (standing_height + ui::gap) * core::to_float(rows_.size());
    ui::Rect room = emblem_window(ui, emblem_of(app_, *game()),
                                  ui.tr("game." + std::string(core::name_of(standing_.outcome))),
                                  alone ? 640 : 800, height);
    const ui::Rect buttons = room.cut_bottom(ui::row_height + ui::gap, 16).cut_top(ui::row_height);
    if (alone) {
      draw_lines(room);
    } else {
      draw_heading(room.cut_top(28, 4));
      for (const Row& row : rows_) draw_row(room.cut_top(standing_height, ui::gap), row);
    }
    offer_buttons(buttons);
  }

 private:
  struct Row {
    core::Seat seat;
    ui::SeatCard card;
  };

  std::string figure(const std::string& pointer) const {
    const core::Value* value = standing_.summary.at(pointer);
    return value != nullptr ? std::to_string(std::llround(value->number().value_or(0))) : "";
  }

  // With nobody to compare, each figure has a line.
  void draw_lines(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const ui::Color color = standing_.outcome == core::Outcome::won ? ui.theme().gold : ui.theme().text;
    const auto line = [&](const std::string& key, const std::string& value) {
      ui::Rect row = room.cut_top(line_height - 4, 4);
      ui.canvas.fill(row, ui.theme().row, 8);
      row = row.inset(16, 0);
      ui::label(ui, row.cut_right(160, ui::gap), value,
                {.size = 22, .color = color, .align = ui::Align::right});
      ui::label(ui, row, ui.tr(key));
    };
    for (const std::string& key : by_seat_) line("summary." + key, figure("/" + key + "/0"));
    for (const std::string& key : shared_) line("summary." + key, figure("/" + key));
    line("results.time", duration_text(standing_.tick));
  }

  void draw_heading(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    const ui::Type quiet{.size = 16, .color = ui.theme().quiet};
    ui::Rect columns = row.cut_right(figure_width * core::to_float(by_seat_.size()));
    for (const std::string& key : by_seat_) {
      ui::label(ui, columns.cut_left(figure_width), ui.tr("summary." + key),
                {.size = quiet.size, .color = quiet.color, .align = ui::Align::centre});
    }
    const auto fact = [&](const std::string& key, const std::string& value) {
      const std::string text = ui.tr("results.fact", {{"name", ui.tr(key)}, {"value", value}});
      row.cut_left(ui::label(ui, row, text, quiet).w, ui::margin);
    };
    for (const std::string& key : shared_) fact("summary." + key, figure("/" + key));
    fact("results.time", duration_text(standing_.tick));
  }

  void draw_row(ui::Rect rect, const Row& row) {
    ui::Ui& ui = app_.ui;
    const bool won = row.card.place == 1;
    const ui::Type type{
        .size = 26, .color = won ? ui.theme().gold : ui.theme().text, .align = ui::Align::centre};
    ui.canvas.fill(rect, won ? ui.theme().focused_row : ui.theme().row, 10);
    if (won) ui.canvas.outline(rect, ui.theme().gold.faded(0.6F), 10, 2);
    if (row.card.place > 0) draw_place(ui, rect.cut_left(44, 12).moved(12, 0), row.card.place);
    ui::Rect columns = rect.cut_right(figure_width * core::to_float(by_seat_.size()));
    draw_seat_card(ui, rect, row.card);
    for (const std::string& key : by_seat_)
      ui::label(ui, columns.cut_left(figure_width), figure("/" + key + "/" + std::to_string(row.seat)), type);
  }

  void offer_buttons(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    if (guest_) {
      ui::label(ui, row.cut_left(row.w * 0.6F, 16), ui.tr("online.hosts_run"), {.color = ui.theme().quiet});
    } else {
      offer_rematch(row);
    }
    if (ui::button(ui, row, ui.tr("results.title")) || ui.back()) app_.go_home();
  }

  void offer_rematch(ui::Rect& row) {
    ui::Ui& ui = app_.ui;
    // A campaign's lobby would begin a new slot.
    const bool changeable = !game()->front().poster.campaign;
    const float width = changeable ? (row.w - 32) / 3 : (row.w - 16) / 2;
    if (ui::button(ui, row.cut_left(width, 16), ui.tr("results.again"))) {
      const NewRun run = new_run(app_, setup_);
      saves_ ? start_saved_run(app_, *game(), run) : start_run(app_, *game(), run, std::nullopt);
    }
    if (changeable && ui::button(ui, row.cut_left(width, 16), ui.tr("results.change"))) {
      app_.go_home();
      app_.push(new_game_screen(app_, *game(), setup_));
    }
  }

  App& app_;
  core::Value setup_;
  match::Standing standing_;
  bool saves_;
  bool guest_;
  std::vector<Row> rows_;
  // The poster's results, by whether the summary has one for each seat.
  std::vector<std::string> by_seat_;
  std::vector<std::string> shared_;
};

}  // namespace

std::unique_ptr<Screen> standings_screen(App& app, const Cabinet& game, const Session& session) {
  return std::make_unique<Standings>(app, game, session);
}

}  // namespace app
