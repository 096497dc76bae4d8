#include "app/screens/screens.hpp"

namespace app {
namespace {

class Rebinding final : public Screen {
 public:
  Rebinding(App& app, const Cabinet& game)
      : Screen(&game), app_(app), bindings_(app.seating_of(game).bindings), actions_(bindings_.actions()) {}

  void update(float seconds) override {
    ui::dim(app_.ui);
    if (wanted_) listen(seconds);
    if (wanted_) {
      ask();
    } else {
      list();
    }
  }

 private:
  struct Wanted {
    int action;
    ui::Column column;
    float seconds_left = 5;  // so that someone without that device is not trapped
  };

  // The screen may be open over a match of another game.
  std::string tr(std::string_view key) const { return game()->assets().texts(key); }

  void list() {
    ui::Ui& ui = app_.ui;
    ui.page("bindings");
    ui::Rect room =
        ui::window(ui, ui.tr("bindings.title", {{"game", tr(game()->assets().look.poster.name)}}), 800, 672);
    ui::Footer footer(ui, room);
    const bool split = bindings_.splits_keyboard();
    if (split) draw_column_names(ui, room.cut_top(24, 4));
    const ui::List rows(ui, room, actions_.size(), 44, split ? 3 : 2);
    for (int action = 0; action < actions_.size(); ++action) {
      auto [rect, hidden] = rows[action];
      if (split) {
        const auto cells = cut_columns(rect);
        for (const ui::Column column : core::enum_values<ui::Column>)
          offer({action, column}, cells[static_cast<std::size_t>(column)], hidden);
      } else {
        const ui::Rect pad_cell = rect.cut_right(200, ui::gap);
        offer({action, ui::Column::keys}, rect.cut_right(264, ui::gap), hidden);
        offer({action, ui::Column::pad}, pad_cell, hidden);
      }
      if (!hidden) ui::label(ui, rect, tr(actions_.entries[action].name));
    }
    footer.hint(ui::MenuKey::accept, "bindings.change");
    if (footer.offer(ui::MenuKey::extra, "bindings.reset")) {
      bindings_ = ui::Bindings(actions_, {});
      store();
    }
    if (footer.back()) app_.pop();
  }

  void offer(const Wanted& cell, ui::Rect rect, bool hidden) {
    ui::Ui& ui = app_.ui;
    const std::string name = ui.tr("bindings.on_" + std::string(core::name_of(cell.column)),
                                   {{"action", tr(actions_.entries[cell.action].name)}});
    if (ui::slab(ui, rect, name, {.hidden = hidden}).pressed) wanted_ = cell;
    if (!hidden) draw_keycaps(ui, rect.inset(12, 0), bindings_.bound(actions_.ids[cell.action], cell.column));
  }

  void ask() {
    ui::Ui& ui = app_.ui;
    ui.page("press_a_control");
    ui::Rect room = ui::window(ui, tr(actions_.entries[wanted_->action].name), 520, 160);
    ui::label(ui, room.cut_top(28, ui::gap),
              ui.tr(wanted_->column == ui::Column::pad ? "bindings.press_button" : "bindings.press_key"),
              {.size = 20, .color = ui.theme().gold});
    ui::label(ui, room.cut_top(24),
              ui.tr("bindings.or_wait", {{"seconds", core::ceil_to_int(wanted_->seconds_left)}}),
              {.color = ui.theme().quiet});
  }

  void listen(float seconds) {
    ui::Ui& ui = app_.ui;
    wanted_->seconds_left -= seconds;
    // What opens the pause menu cannot be bound, and cancels.
    bool done = wanted_->seconds_left <= 0 || ui.pause_asked();
    for (const auto& [control, pad] : ui.devices.presses()) {
      if (done || control.is_pad() != (wanted_->column == ui::Column::pad) || name_of(control).empty())
        continue;
      bindings_.rebind(actions_.ids[wanted_->action], wanted_->column, control);
      store();
      ui.sound("ui_accept");
      done = true;
    }
    ui.swallow_input();
    if (done) wanted_.reset();
  }

  void store() {
    app_.data.settings.bindings[game()->id()] = bindings_.rebindings();
    app_.data.store_settings();
  }

  App& app_;
  ui::Bindings& bindings_;
  const core::Table<ui::Action>& actions_;
  std::optional<Wanted> wanted_;
};

}  // namespace

std::array<ui::Rect, 3> cut_columns(ui::Rect& row) {
  const ui::Rect pad = row.cut_right(216, ui::gap);
  const ui::Rect second = row.cut_right(156, ui::gap);
  return {row.cut_right(156, ui::gap), second, pad};
}

void draw_column_names(ui::Ui& ui, ui::Rect row) {
  constexpr std::array names{"device.first_half", "device.second_half", "bindings.pad"};
  const auto cells = cut_columns(row);
  for (std::size_t at = 0; at < cells.size(); ++at)
    ui::label(ui, cells[at].inset(12, 0), ui.tr(names[at]), {.size = 16, .color = ui.theme().quiet});
}

void draw_keycaps(ui::Ui& ui, ui::Rect room, const std::vector<ui::Control>& controls) {
  for (const ui::Control control : controls) {
    if (ui::keycap_width(ui, control) <= room.w) ui::keycap(ui, room, control);
  }
}

std::unique_ptr<Screen> bindings_screen(App& app, const Cabinet& game) {
  return std::make_unique<Rebinding>(app, game);
}

}  // namespace app
