#include "app/screens/decor.hpp"

namespace app {
namespace {

class Results final : public Screen {
 public:
  Results(App& app, const Cabinet& game, const Session& session)
      : Screen(&game),
        app_(app),
        run_(session.run()),
        standing_(session.standing()),
        guest_(session.guest() != nullptr),
        shareable_(!guest_ && run_.marks.ranked() && !app.data.settings.online.hub.empty()) {
    read_scores({});
  }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    // Someone who has given no name yet is most likely to want one now.
    ui.page("results", app_.data.profile().name.empty() && !run_.marks.bot && !guest_ ? 1 : 0);
    if (ui.by_touch()) ignore_stray_presses(ui);
    ui::Rect room = emblem_window(ui, emblem_of(app_, *game()),
                                  ui.tr("game." + std::string(core::name_of(standing_.outcome))), 1008, 520);
    ui::Rect row = room.cut_bottom(ui::row_height + ui::gap, 16).cut_top(ui::row_height);
    draw_summary(room.cut_left(336, 32));
    const ui::Rect sharing = shareable_ ? room.cut_bottom(56, ui::gap) : ui::Rect{};
    draw_board(room);

    const float width = (row.w - 32) / 3;
    const ui::Rect left = row.cut_left(2 * width + 16, 16);
    if (guest_) {
      ui::label(ui, left, ui.tr("online.hosts_run"), {.color = ui.theme().quiet});
    } else {
      offer_own_choices(left);
    }
    if (ui::button(ui, row, ui.tr("results.title")) || ui.back()) app_.go_home();
    if (shareable_) offer_sharing(sharing);
  }

 private:
  void offer_own_choices(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    if (ui::button(ui, row.cut_left((row.w - 16) / 2, 16), ui.tr("results.again"))) {
      app_.go_home();
      app_.push(new_game_screen(app_, *game()));
    }
    if (ui::button(ui, row, ui.tr("results.sign"))) app_.push(name_entry_screen(app_, [this] { sign(); }));
  }

  void sign() {
    store::Notices notices;
    store::rename_score(app_.data.folder(), game()->id(), run_.id, app_.player_name(), notices);
    if (!run_.names.empty()) run_.names.front() = app_.player_name();
    read_scores(notices);
  }

  void share() {
    if (!app_.data.profile().name.empty()) return app_.courier.send(game()->id(), run_);
    // A name cannot be changed once it has been sent.
    app_.push(name_entry_screen(app_, [this] {
      sign();
      app_.courier.send(game()->id(), run_);
    }));
  }

  // The button gives way to the news, which keeps the focus, so that a second press starts no match.
  void offer_sharing(ui::Rect rect) {
    using Stage = Courier::Stage;
    ui::Ui& ui = app_.ui;
    const Courier::Progress* progress = app_.courier.watch(run_.id);
    if (progress == nullptr) {
      if (ui::button(ui, rect, ui.tr("shared.send"))) share();
      return;
    }
    const Stage stage = progress->stage;
    const std::string news = text_of(progress->news, ui);
    const std::string said = stage == Stage::will_retry ? ui.tr("shared.will_retry") : news;
    if (ui::slab(ui, rect, said).pressed) app_.courier.send(game()->id(), run_);
    rect = rect.inset(12, 2);
    if (stage == Stage::will_retry) {
      ui::label(ui, rect.cut_top(rect.h / 2), said, {.align = ui::Align::centre});
      ui::label(ui, rect, gist_of_trouble(news),
                {.size = 16, .color = ui.theme().refusal, .align = ui::Align::centre});
      return;
    }
    const gfx::Color color = stage == Stage::listed    ? ui.theme().good
                             : stage == Stage::refused ? ui.theme().refusal
                                                       : ui.theme().quiet;
    ui::label(ui, rect, said, {.color = color, .align = ui::Align::centre});
  }

  void read_scores(store::Notices notices) {
    scores_ = store::read_leaderboard(app_.data.folder(), game()->id(), notices);
    app_.tell(notices);
  }

  // The profile has this run's figures already, so one that only equals the record counts too.
  bool is_record(const std::string& key, double value) const {
    const auto& records = app_.data.profile().records;
    const auto best = records.find(game()->id() + "." + key);
    return !run_.marks.bot && !run_.marks.special && value > 0 && best != records.end() &&
           best->second == std::llround(value);
  }

  void draw_summary(ui::Rect column) {
    constexpr float count_up_seconds = 0.9F;
    ui::Ui& ui = app_.ui;
    ui::label(ui, column.cut_top(32, ui::gap), ui.tr("results.this_run"),
              {.size = 20, .color = ui.theme().gold});
    const std::vector<std::string>& keys = ui.assets().look.poster.results;
    const float pitch = std::min(48.0F, (column.h + 4) / core::to_float(keys.size() + 1));
    const double counted = core::smoothstep(0, count_up_seconds, ui.page_age());
    const auto line = [&](const std::string& name, const std::string& value, bool record = false) {
      ui::Rect rect = column.cut_top(pitch - 4, 4);
      ui.canvas.fill(rect, ui.theme().row, 8);
      rect = rect.inset(12, 0);
      const ui::Type type{
          .size = 22, .color = record ? ui.theme().gold : ui.theme().text, .align = ui::Align::right};
      rect.cut_right(ui::label(ui, rect, value, type).w, 12);
      const std::string best = ui.tr("results.best");
      ui::Rect tag = rect.cut_right(record ? tag_width(ui, best) : 0);
      ui::label(ui, rect, name, {.color = ui.theme().quiet});
      if (record) draw_tag(ui, tag, best, ui.theme().gold);
    };
    std::int64_t total = 0;
    for (const std::string& key : keys) {
      const core::Value* found = standing_.summary.find(key);
      const double value = found != nullptr ? found->number().value_or(0) : 0;
      const std::int64_t shown = std::llround(value * counted);
      line(ui.tr("summary." + key), std::to_string(shown), counted >= 1 && is_record(key, value));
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
    const int rows = std::min(core::floor_to_int((column.h + 4) / 48), static_cast<int>(scores_.size()));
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
    while (column.h >= 44) ui.canvas.fill(column.cut_top(44, 4), ui.theme().row.faded(0.35F), 8);
  }

  App& app_;
  store::Run run_;
  match::Standing standing_;
  bool guest_;
  bool shareable_;
  std::vector<store::Score> scores_;
  std::int64_t last_total_ = 0;
};

}  // namespace

std::unique_ptr<Screen> results_screen(App& app, const Cabinet& game, const Session& session) {
  return std::make_unique<Results>(app, game, session);
}

}  // namespace app
