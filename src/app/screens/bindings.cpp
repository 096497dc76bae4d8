#include "app/screens/screens.hpp"

namespace app {
namespace {

class Bindings final : public Screen {
 public:
  Bindings(App& app, const Cabinet& game) : Screen(&game), app_(app), actions_(game.assets().look.action) {}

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
    bool pad;
    float seconds_left = 5;  // so that someone without that device is not trapped
  };

  void list() {
    ui::Ui& ui = app_.ui;
    ui.page("bindings");
    ui::Rect room =
        ui::window(ui, ui.tr("bindings.title", {{"game", ui.tr(ui.assets().look.poster.name)}}), 800, 672);
    ui::Footer footer(ui, room);
    const ui::List rows(ui, room, actions_.size(), 44, 2);
    for (int action = 0; action < actions_.size(); ++action) {
      auto [rect, hidden] = rows[action];
      const ui::Rect pad_cell = rect.cut_right(200, ui::gap);
      offer({action, false}, rect.cut_right(264, ui::gap), hidden);
      offer({action, true}, pad_cell, hidden);
      if (!hidden) ui::label(ui, rect, ui.tr(actions_.entries[action].name));
    }
    footer.hint(ui::MenuKey::accept, "bindings.change");
    if (footer.offer(ui::MenuKey::extra, "bindings.reset")) {
      app_.controls_of(*game()) = ui::Controls(actions_, {});
      store();
    }
    if (footer.back()) app_.pop();
  }

  void offer(const Wanted& cell, ui::Rect rect, bool hidden) {
    ui::Ui& ui = app_.ui;
    const std::string name = ui.tr(cell.pad ? "bindings.on_pad" : "bindings.on_keys",
                                   {{"action", ui.tr(actions_.entries[cell.action].name)}});
    if (ui::slab(ui, rect, name, {.hidden = hidden}).pressed) wanted_ = cell;
    if (hidden) return;
    rect = rect.inset(12, 0);
    for (const ui::Control control : app_.controls_of(*game()).bound(actions_.ids[cell.action])) {
      if (control.is_pad() == cell.pad && ui::keycap_width(ui, control) <= rect.w)
        ui::keycap(ui, rect, control);
    }
  }

  void ask() {
    ui::Ui& ui = app_.ui;
    ui.page("press_a_control");
    ui::Rect room = ui::window(ui, ui.tr(actions_.entries[wanted_->action].name), 520, 160);
    ui::label(ui, room.cut_top(28, ui::gap),
              ui.tr(wanted_->pad ? "bindings.press_button" : "bindings.press_key"),
              {.size = 20, .color = ui.theme().gold});
    ui::label(ui, room.cut_top(24),
              ui.tr("bindings.or_wait", {{"seconds", core::ceil_to_int(wanted_->seconds_left)}}),
              {.color = ui.theme().quiet});
  }

  void listen(float seconds) {
    ui::Ui& ui = app_.ui;
    wanted_->seconds_left -= seconds;
    // What opens the pause menu cannot be bound, and cancels.
    const bool escape = ui.devices.in_use() != ui::Device::pad && ui.keys.pressed(ui::MenuKey::back);
    bool done = wanted_->seconds_left <= 0 || escape || ui.keys.pressed(ui::MenuKey::pause);
    for (const ui::Control control : ui.devices.presses()) {
      if (done || control.is_pad() != wanted_->pad || name_of(control).empty()) continue;
      app_.controls_of(*game()).rebind(actions_.ids[wanted_->action], control);
      store();
      ui.sound("ui_accept");
      done = true;
    }
    ui.swallow_input();
    if (done) wanted_.reset();
  }

  void store() {
    app_.data.settings.bindings[game()->id()] = app_.controls_of(*game()).rebindings();
    app_.data.store_settings();
  }

  App& app_;
  const core::Table<ui::Action>& actions_;
  std::optional<Wanted> wanted_;
};

}  // namespace

std::unique_ptr<Screen> bindings_screen(App& app, const Cabinet& game) {
  return std::make_unique<Bindings>(app, game);
}

}  // namespace app
