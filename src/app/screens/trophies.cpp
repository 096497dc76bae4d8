#include "app/screens/screens.hpp"

namespace app {
namespace {

class Trophies final : public Screen {
 public:
  explicit Trophies(App& app) : app_(app) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("trophies");
    ui::Rect room = ui::window(ui, ui.tr("trophies.title", {{"name", app_.player_name()}}), 800, 672);
    const Cabinet& game = game_tabs(app_, room);
    ui::Footer footer(ui, room);
    draw_records(game, room.cut_top(56, 12));
    const core::Table<ui::Card>& trophies = game.assets().look.trophy;
    const ui::List list(ui, room, trophies.size(), 60);
    for (int index = 0; index < trophies.size(); ++index) draw_trophy(game, index, list[index]);
    if (footer.offer(ui::MenuKey::extra, "trophies.rename")) app_.push(name_entry_screen(app_));
    if (footer.back()) app_.pop();
  }

 private:
  void draw_records(const Cabinet& game, ui::Rect row) {
    ui::Ui& ui = app_.ui;
    const std::vector<std::string>& keys = game.assets().look.poster.records;
    const auto& records = app_.data.profile().records;
    const float width = row.w / core::to_float(std::max<std::size_t>(keys.size(), 1));
    for (const std::string& key : keys) {
      const auto best = records.find(game.id() + "." + key);
      ui::Rect cell = row.cut_left(width);
      ui::label(ui, cell.cut_top(32),
                best == records.end() ? ui.tr("trophies.no_record") : std::to_string(best->second),
                {.size = 26, .color = ui.theme().gold, .align = ui::Align::centre});
      ui::label(ui, cell, game.assets().texts("record." + key),
                {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
    }
  }

  void draw_trophy(const Cabinet& game, int index, ui::List::Row row) {
    ui::Ui& ui = app_.ui;
    const ui::Assets& assets = game.assets();
    const ui::Card& card = assets.look.trophy.entries[index];
    const bool won = app_.data.profile().trophies.contains(game.id() + "." + assets.look.trophy.ids[index]);
    ui::slab(ui, row.rect, assets.texts(card.name), {.enabled = won, .hidden = row.hidden});
    if (row.hidden) return;
    ui::Rect status = row.rect.cut_right(112).inset(16, 0);
    if (won) ui::tick_mark(ui, status.cut_left(20, ui::gap).centre(), 18, ui.theme().good);
    ui::label(ui, status, ui.tr(won ? "trophies.earned" : "trophies.locked"),
              {.size = 16, .color = won ? ui.theme().good : ui.theme().quiet, .align = ui::Align::right});
    ui::caption(ui, row.rect,
                {.icon = &assets.models[card.icon],
                 .name = assets.texts(card.name),
                 .about = assets.texts(card.about),
                 .faint = !won});
  }

  App& app_;
};

}  // namespace

std::unique_ptr<Screen> trophies_screen(App& app) {
  return std::make_unique<Trophies>(app);
}

}  // namespace app
