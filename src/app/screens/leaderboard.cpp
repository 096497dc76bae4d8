#include "app/screens/screens.hpp"

namespace app {
namespace {

constexpr float score_height = 44;

std::string unranked_reason(const store::Marks& marks) {
  if (marks.bot) return "leaderboard.bot";
  if (marks.modded) return "leaderboard.modded";
  return marks.imported ? "leaderboard.imported" : "leaderboard.special";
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
    ui::Rect room = ui::window(ui, ui.tr("leaderboard.title"), 800, 600);
    ui::Footer footer(ui, room);
    if (scores_.empty())
      ui::label(ui, room, ui.tr("leaderboard.empty"),
                {.color = ui.theme().quiet, .align = ui::Align::centre});
    const ui::List list(ui, room, static_cast<int>(scores_.size()), score_height);
    for (int index = 0; index < std::ssize(scores_); ++index) {
      const auto [rect, hidden] = list[index];
      ui::slab(ui, rect, ui.tr("leaderboard.place", {{"place", index + 1}}), {.hidden = hidden});
      if (!hidden) draw_score(ui, *game(), rect, scores_[index], index + 1);
    }
    if (footer.back()) app_.pop();
  }

 private:
  App& app_;
  std::vector<store::Score> scores_;
};

}  // namespace

void draw_score(ui::Ui& ui, const Cabinet& game, ui::Rect row, const store::Score& score, int place) {
  const bool ranked = score.run.marks.ranked();
  const gfx::Color color = ranked ? ui.theme().text : ui.theme().quiet;
  row = row.inset(12, 0);
  const ui::Rect number = row.cut_left(36, ui::gap);
  if (ranked) ui::label(ui, number, std::to_string(place), {.color = ui.theme().gold});
  const std::string progress = progress_text(game, score.summary);
  const std::string reason = ranked ? "" : ui.tr(unranked_reason(score.run.marks));
  ui::Rect side =
      row.cut_right(std::max(ui::text_width(ui, progress, 18), ui::text_width(ui, reason, 16)), 12);
  const ui::Rect below = side.cut_bottom(ranked ? 0 : side.h / 2);
  ui::label(ui, side, progress, {.color = color, .align = ui::Align::right});
  ui::label(ui, below, reason, {.size = 16, .color = ui.theme().refusal, .align = ui::Align::right});
  std::string names;
  for (const std::string& name : score.run.names) names += (names.empty() ? "" : ", ") + name;
  ui::label(ui, row, names, {.color = color});
}

std::unique_ptr<Screen> leaderboard_screen(App& app, const Cabinet& game) {
  return std::make_unique<Leaderboard>(app, game);
}

}  // namespace app
