#include <sstream>

#include "app/screens/decor.hpp"

namespace app {
namespace {

class Guide final : public Screen {
 public:
  Guide(App& app, const Cabinet& game) : Screen(&game), app_(app) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page(tab_ == 0 ? "rules" : "controls");
    ui::Rect room = emblem_window(ui, emblem_of(app_, *game()), ui.tr("guide.title"), 920, 672);
    ui::tabs(ui, room.cut_top(40, 12), tab_, {ui.tr("guide.rules"), ui.tr("guide.controls")});
    ui::Footer footer(ui, room);
    if (ui.page_name() == "rules") {
      list_rules(room);
    } else if (ui.by_touch()) {
      list_touch_controls(room);
    } else {
      bindings().splits_keyboard() && !ui.phone() ? list_everyones_controls(room) : list_controls(room);
      if (footer.offer(ui::MenuKey::accept, "guide.rebind")) app_.push(bindings_screen(app_, *game()));
    }
    if (footer.back()) app_.pop();
  }

 private:
  void list_rules(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const core::Table<ui::Card>& cards = ui.assets().look.guide;
    // A card's icon, its margins and the scroll bar take this much from its text.
    constexpr float beside_text = 124;
    float tallest = 40;
    for (const ui::Card& card : cards)
      tallest = std::max(tallest, ui::text_height(ui, ui.tr(card.about), 16, room.w - beside_text));
    const ui::List list(ui, room, cards.size(), std::min(tallest + 40, room.h));
    for (int index = 0; index < cards.size(); ++index) {
      const ui::Card& card = cards.entries[index];
      auto [rect, hidden] = list[index];
      ui::slab(ui, rect, ui.tr(card.name), {.hidden = hidden});
      if (hidden) continue;
      draw_emblem(ui, rect, {&ui.model(card.icon.id), emblem_of(app_, *game()).color});
      ui::caption(ui, rect, {.name = ui.tr(card.name), .about = ui.tr(card.about)});
    }
  }

  void list_touch_controls(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    std::vector<std::string> lines;
    std::istringstream text(ui.tr("guide.touch"));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    const auto count = static_cast<int>(lines.size());
    const ui::List list(ui, room, count, ui::row_height);
    for (int index = 0; index < count; ++index) {
      const std::string& line = lines[index];
      const std::size_t colon = line.find(": ");
      const std::string name = line.substr(0, colon);
      auto [rect, hidden] = list[index];
      ui::slab(ui, rect, name, {.hidden = hidden});
      if (hidden) continue;
      rect = rect.inset(16, 2);
      ui::label(ui, rect.cut_left(216, ui::gap), name, {.color = ui.theme().gold});
      if (colon != std::string::npos) ui::label(ui, rect, line.substr(colon + 2));
    }
  }

  void list_controls(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const core::Table<ui::Action>& actions = ui.assets().look.action;
    const int rows = (actions.size() + 1) / 2;
    const float height = std::min(52.0F, room.h / core::to_float(std::max(rows, 1)));
    for (int index = 0; index < actions.size(); ++index) {
      const ui::Rect cell{room.x + (index < rows ? 0 : room.w / 2),
                          room.y + core::to_float(index % rows) * height, room.w / 2, height};
      if (index % rows % 2 == 0) ui.canvas.fill(cell.inset(4, 0), ui.theme().row, 8);
      ui::Rect line = cell.inset(16, 0);
      ui::label(ui, line.cut_left(184, ui::gap), ui.tr(actions.entries[index].name));
      draw_keycaps(ui, line, bindings().bound(actions.ids[index], ui.devices.last_used()));
    }
  }

  // Several people may be reading, each with another device.
  void list_everyones_controls(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const core::Table<ui::Action>& actions = bindings().actions();
    draw_column_names(ui, room.cut_top(24, 4));
    const float height = std::min(52.0F, room.h / core::to_float(actions.size()));
    for (const auto ref : actions.refs()) {
      ui::Rect line = room.cut_top(height);
      if (ref.index % 2 == 0) ui.canvas.fill(line, ui.theme().row, 8);
      const auto cells = cut_columns(line);
      ui::label(ui, line.inset(12, 0), ui.tr(actions[ref].name));
      for (const ui::Column column : core::enum_values<ui::Column>) {
        draw_keycaps(ui, cells[static_cast<std::size_t>(column)].inset(12, 0),
                     bindings().bound(actions.id(ref), column));
      }
    }
  }

  const ui::Bindings& bindings() const { return app_.seating_of(*game()).bindings; }

  App& app_;
  int tab_ = 0;
};

}  // namespace

std::unique_ptr<Screen> guide_screen(App& app, const Cabinet& game) {
  return std::make_unique<Guide>(app, game);
}

}  // namespace app
