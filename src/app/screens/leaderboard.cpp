#include "app/screens/decor.hpp"

namespace app {
namespace {

constexpr float score_height = 44;

std::string unranked_reason(const store::Marks& marks) {
  if (marks.bot) return "leaderboard.bot";
  if (marks.modded) return "leaderboard.modded";
  return marks.imported ? "leaderboard.imported" : "leaderboard.special";
}

// All of them if they fit in `room`, and otherwise the first.
std::string party_names(const ui::Ui& ui, std::vector<std::string> names, core::Vec2 room) {
  std::erase(names, "");
  if (names.empty()) return ui.tr("shared.nameless");
  std::string all;
  for (const std::string& name : names) all += (all.empty() ? "" : ", ") + name;
  if (names.size() == 1 || !ui::fit_text(ui.canvas.font(), all, ui::smallest_text, room).cut) return all;
  return ui.tr("leaderboard.and_more", {{"name", names.front()}, {"count", names.size() - 1}});
}

class Leaderboard final : public Screen {
 public:
  Leaderboard(App& app, const Cabinet& game) : Screen(&game), app_(app) {
    store::Notices notices;
    scores_ = store::read_leaderboard(app.data.folder(), game.id(), notices);
    app.tell(notices);
  }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("leaderboard");
    ui::Rect room = emblem_window(ui, emblem_of(app_, *game()), ui.tr("leaderboard.title"), 880, 600);
    ui::Footer footer(ui, room);
    std::vector<std::string> tabs{ui.tr("shared.this_device")};
    for (int players = 1; players <= net::most_players_ranked; ++players)
      tabs.push_back(ui.tr("shared.tab_" + std::to_string(players)));
    if (ui::tabs(ui, room.cut_top(40, 12), tab_, tabs)) ui.set_focus(0);
    tab_ == 0 ? list(room, scores_, "leaderboard.empty") : show_shared(room, tab_);
    if (footer.back()) app_.pop();
  }

 private:
  void show_shared(ui::Rect room, int players) {
    ui::Ui& ui = app_.ui;
    const std::string& hub = app_.data.settings.online.hub;
    if (hub.empty()) return draw_nothing_yet(ui, room, "icon_banner", ui.tr("shared.no_hub"));
    if (!reading_) reading_.emplace(app_.network, hub, game()->id());
    reading_->update();
    if (const auto& failure = reading_->failure()) {
      room = room.centred(640, 120);
      const ui::Rect button = room.cut_bottom(ui::row_height, 16).centred(240, ui::row_height);
      ui::label(ui, room, gist_of_trouble(text_of(*failure, ui)),
                {.color = ui.theme().refusal, .align = ui::Align::centre});
      if (ui::button(ui, button, ui.tr("shared.try_again"))) reading_.reset();
      return;
    }
    const std::vector<net::ListedRun>* runs = reading_->runs_of(players);
    if (runs == nullptr) return draw_nothing_yet(ui, room, "icon_clock", ui.tr("shared.loading"));
    std::vector<store::Score> scores;
    scores.reserve(runs->size());
    for (const net::ListedRun& run : *runs) scores.push_back({{.names = run.names}, run.score, run.summary});
    list(room, scores, "shared.empty");
  }

  void list(const ui::Rect& room, const std::vector<store::Score>& scores, std::string_view empty_key) {
    ui::Ui& ui = app_.ui;
    if (scores.empty()) draw_nothing_yet(ui, room, "icon_trophy", ui.tr(empty_key));
    const ui::List rows(ui, room, static_cast<int>(scores.size()), touchable(ui, score_height));
    for (int index = 0; index < std::ssize(scores); ++index) {
      const auto [rect, hidden] = rows[index];
      ui::slab(ui, rect, ui.tr("leaderboard.place", {{"place", index + 1}}), {.hidden = hidden});
      if (!hidden) draw_score(ui, *game(), rect, scores[index], index + 1);
    }
  }

  App& app_;
  std::vector<store::Score> scores_;
  int tab_ = 0;  // after the first, also the number of players
  std::optional<BoardReading> reading_;
};

}  // namespace

void draw_score(ui::Ui& ui, const Cabinet& game, ui::Rect row, const store::Score& score, int place) {
  const bool ranked = score.run.marks.ranked();
  const gfx::Color color = ranked ? ui.theme().text : ui.theme().quiet;
  row = row.inset(12, 0);
  const ui::Rect number = row.cut_left(36, ui::gap);
  if (ranked) draw_place(ui, number, place);
  const std::string progress = progress_text(game, score.summary);
  const std::string reason = ranked ? "" : ui.tr(unranked_reason(score.run.marks));
  ui::Rect side =
      row.cut_right(std::max(ui::text_width(ui, progress, 18), ui::text_width(ui, reason, 16)), 12);
  const ui::Rect below = side.cut_bottom(ranked ? 0 : side.h / 2);
  ui::label(ui, side, progress, {.color = color, .align = ui::Align::right});
  ui::label(ui, below, reason, {.size = 16, .color = ui.theme().refusal, .align = ui::Align::right});
  ui::label(ui, row, party_names(ui, score.run.names, row.size()), {.color = color});
}

std::unique_ptr<Screen> leaderboard_screen(App& app, const Cabinet& game) {
  return std::make_unique<Leaderboard>(app, game);
}

}  // namespace app
