#include "app/screens/decor.hpp"
#include "store/shelf.hpp"

namespace app {
namespace {

class Replays final : public Screen {
 public:
  explicit Replays(App& app) : app_(app) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("replays");
    ui::Rect room = emblem_window(ui, emblem_of(ui, "icon_eye"), ui.tr("title.replays"), 960, 632);
    const Cabinet& game = game_tabs(app_, room);
    if (std::exchange(listed_, &game) != &game) {
      shelf_ = store::read_shelf(app_.data.folder(), game.id());
      ui.set_focus(0);
    }
    ui::Footer footer(ui, room);
    const ui::List list(ui, room, static_cast<int>(shelf_.size()), 60);
    for (int index = 0; index < std::ssize(shelf_); ++index) offer(game, shelf_[index], list[index]);
    if (shelf_.empty()) {
      draw_nothing_yet(ui, room, "icon_eye", ui.tr("replays.empty"));
    } else {
      store::ShelvedReplay& focused = shelf_[std::min<std::size_t>(ui.focus(), shelf_.size() - 1)];
      footer.hint(ui::MenuKey::accept, "replays.watch");
      if (ui.by_touch() && footer.offer(ui::MenuKey::accept, "replays.watch")) watch(focused.path);
      if (footer.offer(ui::MenuKey::extra, focused.pinned ? "replays.unpin" : "replays.pin"))
        toggle_pin(focused);
    }
    if (footer.back()) app_.pop();
  }

 private:
  void offer(const Cabinet& game, const store::ShelvedReplay& replay, ui::List::Row row) {
    ui::Ui& ui = app_.ui;
    const std::string name = progress_text(game, replay.standing.summary);
    if (ui::slab(ui, row.rect, name, {.hidden = row.hidden, .previews = true}).pressed) watch(replay.path);
    if (row.hidden) return;
    draw_emblem(ui, row.rect, emblem_of(app_, game));
    row.rect.cut_right(12);
    if (replay.live) {
      draw_tag(ui, row.rect, ui.tr("replays.live"), ui.theme().shield);
    } else if (replay.standing.outcome == core::Outcome::won) {
      draw_tag(ui, row.rect, ui.tr("replays.won"), ui.theme().good);
    } else if (replay.standing.outcome == core::Outcome::lost) {
      draw_tag(ui, row.rect, ui.tr("replays.lost"), ui.theme().refusal);
    }
    if (replay.pinned) draw_tag(ui, row.rect, ui.tr("replays.pinned"), ui.theme().gold);
    const std::string about =
        ui.tr("replays.about", {{"name", replay.header.names.empty() ? "" : replay.header.names.front()},
                                {"length", duration_text(replay.length)},
                                {"date", when_text(ui, replay.header.started)}});
    ui::caption(ui, row.rect, {.name = name, .about = about});
  }

  void watch(const platform::Path& path) {
    try {
      app_.push(replay_viewer_screen(app_, store::read_replay(path)));
    } catch (const core::Error& error) {
      app_.tell({{"store.unreadable", {{"file", path.filename().string()}, {"cause", error.what()}}}});
    }
  }

  void toggle_pin(store::ShelvedReplay& replay) {
    store::Notices notices;
    store::pin_replay(replay.path, !replay.pinned, notices);
    if (notices.empty()) replay.pinned = !replay.pinned;
    app_.tell(notices);
  }

  App& app_;
  const Cabinet* listed_ = nullptr;
  std::vector<store::ShelvedReplay> shelf_;
};

}  // namespace

std::unique_ptr<Screen> replays_screen(App& app) {
  return std::make_unique<Replays>(app);
}

}  // namespace app
