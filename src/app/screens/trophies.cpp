#include "app/screens/decor.hpp"

namespace app {
namespace {

class Trophies final : public Screen {
 public:
  explicit Trophies(App& app) : app_(app) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("trophies");
    ui::Rect room = emblem_window(ui, emblem_of(ui, "icon_trophy"),
                                  ui.tr("trophies.title", {{"name", app_.player_name()}}), 1072, 672);
    const Cabinet& game = game_tabs(app_, room);
    if (std::exchange(shown_, &game) != &game) ui.set_focus(0);
    draw_progress(game, beside_footer(ui, room, room.w / 2));
    ui::Footer footer(ui, room);
    draw_records(game, ui.phone() ? room.cut_left(144, ui::gap) : room.cut_top(64, 12));
    list_trophies(game, room);
    if (footer.offer(ui::MenuKey::extra, "trophies.rename")) app_.push(name_entry_screen(app_));
    if (footer.back()) app_.pop();
  }

 private:
  bool is_won(const Cabinet& game, const std::string& trophy) const {
    return app_.data.profile().trophies.contains(game.id() + "." + trophy);
  }

  void draw_progress(const Cabinet& game, ui::Rect row) {
    ui::Ui& ui = app_.ui;
    const auto& ids = game.assets().look.trophy.ids;
    if (ids.empty()) return;
    const auto won = std::ranges::count_if(ids, [&](const std::string& id) { return is_won(game, id); });
    const float share = core::to_float(won) / core::to_float(ids.size());
    ui::bar(ui, row.cut_right(240, 16).centred(240, 12), ui.eased("won", share), emblem_of(app_, game).color);
    ui::label(ui, row, ui.tr("trophies.progress", {{"count", won}, {"total", ids.size()}}),
              {.align = ui::Align::right});
  }

  // In a row, or down a column.
  void draw_records(const Cabinet& game, ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const std::vector<std::string>& keys = game.assets().look.poster.records;
    const auto& records = app_.data.profile().records;
    const core::Vec2 share = room.size() / core::to_float(std::max<std::size_t>(keys.size(), 1));
    ui.canvas.fill(room, ui.theme().well, 10);
    for (const std::string& key : keys) {
      const auto best = records.find(game.id() + "." + key);
      ui::Rect cell =
          ui.phone() ? room.cut_top(share.y).centred(room.w, 74) : room.cut_left(share.x).inset(4);
      ui::label(ui, cell.cut_top(32),
                best == records.end() ? ui.tr("trophies.no_record") : std::to_string(best->second),
                {.size = 26, .color = emblem_of(app_, game).color, .align = ui::Align::centre});
      ui::label(ui, cell, game.assets().texts("record." + key),
                {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre, .top = ui.phone()});
    }
  }

  void list_trophies(const Cabinet& game, const ui::Rect& room) {
    // A card's emblem, its margins and the scroll bar take this much from its text.
    constexpr float beside_text = 116;
    ui::Ui& ui = app_.ui;
    const core::Table<ui::Card>& trophies = game.assets().look.trophy;
    const int columns = ui.phone() ? 1 : 2;
    const float text_width = room.w / core::to_float(columns) - beside_text;
    float tallest = 24;
    for (const ui::Card& card : trophies)
      tallest = std::max(tallest, ui::text_height(ui, game.assets().texts(card.about), 16, text_width));
    const ui::List list(ui, room, (trophies.size() + columns - 1) / columns, tallest + 36, columns);
    for (int index = 0; index < trophies.size(); ++index) {
      ui::List::Row cell = list[index / columns];
      const float pitch = (cell.rect.w + ui::gap) / core::to_float(columns);
      cell.rect = {cell.rect.x + pitch * core::to_float(index % columns), cell.rect.y, pitch - ui::gap,
                   cell.rect.h};
      draw_trophy(game, index, cell);
    }
  }

  void draw_trophy(const Cabinet& game, int index, ui::List::Row cell) {
    ui::Ui& ui = app_.ui;
    const ui::Assets& assets = game.assets();
    const ui::Card& card = assets.look.trophy.entries[index];
    const bool won = is_won(game, assets.look.trophy.ids[index]);
    ui::slab(ui, cell.rect, assets.texts(card.name), {.enabled = won, .hidden = cell.hidden});
    if (cell.hidden) return;
    draw_emblem(ui, cell.rect, {&assets.models[card.icon], emblem_of(app_, game).color}, !won);
    const std::string about = assets.texts(card.about);
    ui::Rect room = cell.rect.inset(12, 0);
    room = room.centred(room.w, 24 + ui::text_height(ui, about, 16, room.w));
    ui::Rect line = room.cut_top(18, 6);
    const ui::Rect status =
        ui::label(ui, line.cut_right(80), ui.tr(won ? "trophies.earned" : "trophies.locked"),
                  {.size = 16, .color = won ? ui.theme().good : ui.theme().quiet, .align = ui::Align::right});
    if (won) ui::tick_mark(ui, {status.x - 16, status.centre().y}, 16, ui.theme().good);
    ui::label(ui, line, assets.texts(card.name), {.color = won ? ui.theme().gold : ui.theme().text});
    ui::label(ui, room, about, {.size = 16, .color = ui.theme().quiet});
  }

  App& app_;
  const Cabinet* shown_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> trophies_screen(App& app) {
  return std::make_unique<Trophies>(app);
}

}  // namespace app
