#include "app/screens/screens.hpp"

namespace app {
namespace {

class Results final : public Screen {
 public:
  Results(App& app, const Cabinet& game, const Session& session)
      : Screen(&game), app_(app), run_(session.run()), standing_(session.standing()) {
    read_scores({});
  }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    // Someone who has given no name yet is most likely to want one now.
    ui.page("results", app_.data.profile().name.empty() && !run_.marks.bot ? 1 : 0);
    ui::Rect room = ui::window(ui, ui.tr("game." + std::string(core::name_of(standing_.outcome))), 976, 520);
    ui::Rect row = room.cut_bottom(ui::row_height + ui::gap, 16).cut_top(ui::row_height);
    draw_summary(room.cut_left(288, 32));
    draw_board(room);

    const float width = (row.w - 32) / 3;
    if (ui::button(ui, row.cut_left(width, 16), ui.tr("results.again"))) {
      app_.go_home();
      app_.push(new_game_screen(app_, *game()));
    }
    if (ui::button(ui, row.cut_left(width, 16), ui.tr("results.sign"))) {
      app_.push(name_entry_screen(app_, [this] { sign(); }));
    }
    if (ui::button(ui, row, ui.tr("results.title")) || ui.back()) app_.go_home();
  }

 private:
  void sign() {
    store::Notices notices;
    store::rename_score(app_.data.folder(), game()->id(), run_.id, app_.player_name(), notices);
    read_scores(notices);
  }

  void read_scores(store::Notices notices) {
    scores_ = store::read_leaderboard(app_.data.folder(), game()->id(), notices);
    app_.tell(notices);
  }

  void draw_summary(ui::Rect column) {
    constexpr float count_up_seconds = 0.9F;
    ui::Ui& ui = app_.ui;
    ui::label(ui, column.cut_top(32, ui::gap), ui.tr("results.this_run"),
              {.size = 20, .color = ui.theme().gold});
    const auto line = [&](const std::string& name, const std::string& value) {
      ui::Rect rect = column.cut_top(36, 4);
      ui::label(ui, rect.cut_right(112, ui::gap), value, {.size = 22, .align = ui::Align::right});
      ui::label(ui, rect, name, {.color = ui.theme().quiet});
    };
    const double counted = core::smoothstep(0, count_up_seconds, ui.page_age());
    std::int64_t total = 0;
    for (const std::string& key : ui.assets().look.poster.results) {
      const core::Value* value = standing_.summary.find(key);
      const std::int64_t shown = std::llround((value != nullptr ? value->number().value_or(0) : 0) * counted);
      line(ui.tr("summary." + key), std::to_string(shown));
      total += shown;
    }
    if (std::exchange(last_total_, total) != total) ui.sound("count_up");
    line(ui.tr("results.time"), duration_text(standing_.tick));
  }

  // The best runs, with this one in the last row if it is not among them.
  void draw_board(ui::Rect column) {
    ui::Ui& ui = app_.ui;
    ui::label(ui, column.cut_top(32, ui::gap), ui.tr("leaderboard.title"),
              {.size = 20, .color = ui.theme().gold});
    const int rows = std::min(core::floor_to_int(column.h / 48), static_cast<int>(scores_.size()));
    const auto own = static_cast<int>(
        std::ranges::find(scores_, run_.id, [](const store::Score& score) { return score.run.id; }) -
        scores_.begin());
    for (int row = 0; row < rows; ++row) {
      const int index = row == rows - 1 && own > row && own < std::ssize(scores_) ? own : row;
      const ui::Rect rect = column.cut_top(44, 4);
      ui.canvas.fill(rect, index == own ? ui.theme().focused_row : ui.theme().row, 8);
      if (index == own) ui::arrow(ui, {rect.x - 12, rect.centre().y}, {1, 0}, 14, ui.theme().gold);
      draw_score(ui, *game(), rect, scores_[index], index + 1);
    }
  }

  App& app_;
  store::Run run_;
  match::Standing standing_;
  std::vector<store::Score> scores_;
  std::int64_t last_total_ = 0;
};

}  // namespace

std::unique_ptr<Screen> results_screen(App& app, const Cabinet& game, const Session& session) {
  return std::make_unique<Results>(app, game, session);
}

}  // namespace app
