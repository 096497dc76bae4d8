#include "app/screens/decor.hpp"

namespace app {
namespace {

constexpr float arrow_width = 16;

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
  static constexpr float keys_width = 264;
  static constexpr float pad_width = 224;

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
        emblem_window(ui, emblem_of(app_, *game()),
                      ui.tr("bindings.title", {{"game", tr(game()->assets().look.poster.name)}}), 800, 672);
    ui::label(ui, beside_footer(ui, room, 360), swapped_,
              {.size = 16, .color = ui.theme().gold, .align = ui::Align::right});
    ui::Footer footer(ui, room);
    const bool split = bindings_.splits_keyboard();
    const ui::Rect heading = room.cut_top(24, 4);
    const ui::List rows(ui, room, actions_.size(), touchable(ui, 44), split ? 3 : 2);
    draw_heading({heading.x, heading.y, rows[0].rect.w, heading.h}, split);
    for (int action = 0; action < actions_.size(); ++action) {
      auto [rect, hidden] = rows[action];
      if (split) {
        const auto cells = cut_columns(rect);
        for (const ui::Column column : core::enum_values<ui::Column>)
          offer({action, column}, cells[static_cast<std::size_t>(column)], hidden);
      } else {
        const ui::Rect pad_cell = rect.cut_right(pad_width, ui::gap);
        offer({action, ui::Column::keys}, rect.cut_right(keys_width, ui::gap), hidden);
        offer({action, ui::Column::pad}, pad_cell, hidden);
      }
      if (!hidden) ui::label(ui, rect, tr(actions_.entries[action].name));
    }
    footer.hint(ui::MenuKey::accept, "bindings.change");
    if (!bindings_.rebindings().empty() && footer.offer(ui::MenuKey::extra, "bindings.reset")) ask_to_reset();
    if (footer.back()) app_.pop();
  }

  void draw_heading(ui::Rect row, bool split) {
    ui::Ui& ui = app_.ui;
    if (split) return draw_column_names(ui, row);
    const ui::Type quiet{.size = 16, .color = ui.theme().quiet};
    const ui::Rect pad = row.cut_right(pad_width, ui::gap);
    ui::label(ui, row.cut_right(keys_width).inset(12, 0), ui.tr("bindings.keys"), quiet);
    ui::label(ui, pad.inset(12, 0), ui.tr("bindings.pad"), quiet);
  }

  void ask_to_reset() {
    const ui::Ui& ui = app_.ui;
    const auto reset = [this] {
      bindings_ = ui::Bindings(actions_, {});
      swapped_.clear();
      store();
    };
    app_.push(question_screen(app_, {ui.tr("bindings.reset_title"),
                                     ui.tr("bindings.reset_detail", {{"game", game()->front().name()}}),
                                     ui.tr("bindings.reset"), reset}));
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
    bool done = wanted_->seconds_left <= 0 || ui.pause_asked() || ui.touch.tapped();
    for (const auto& [control, pad] : ui.devices.presses()) {
      if (done || control.is_pad() != (wanted_->column == ui::Column::pad) || name_of(control).empty())
        continue;
      rebind(*wanted_, control);
      ui.sound("ui_accept");
      done = true;
    }
    ui.swallow_input();
    if (done) wanted_.reset();
  }

  // Whichever action loses the control may be out of sight, so it is named.
  void rebind(const Wanted& cell, ui::Control control) {
    const ui::Ui& ui = app_.ui;
    swapped_.clear();
    for (int other = 0; other < actions_.size(); ++other) {
      const std::vector<ui::Control> controls = bindings_.bound(actions_.ids[other], cell.column);
      if (other == cell.action || std::ranges::count(controls, control) == 0) continue;
      swapped_ = ui.tr("bindings.taken",
                       {{"control", ui.label_of(control)}, {"action", tr(actions_.entries[other].name)}});
    }
    bindings_.rebind(actions_.ids[cell.action], cell.column, control);
    store();
  }

  void store() {
    app_.data.settings.bindings[game()->id()] = bindings_.rebindings();
    app_.data.store_settings();
  }

  App& app_;
  ui::Bindings& bindings_;
  const core::Table<ui::Action>& actions_;
  std::optional<Wanted> wanted_;
  std::string swapped_;  // what the last change did to another action
};

// A stick's four ways have one name.
std::optional<core::Vec2> way_of_stick(ui::Control control) {
  const std::string_view name = name_of(control);
  if (!control.is_pad() || (!name.ends_with('-') && !name.ends_with('+'))) return std::nullopt;
  const float sign = name.ends_with('+') ? 1.0F : -1.0F;
  return name[name.size() - 2] == 'x' ? core::Vec2(sign, 0) : core::Vec2(0, sign);
}

void draw_stick_cap(ui::Ui& ui, const ui::Rect& place, ui::Control control, core::Vec2 way) {
  const ui::Theme& theme = ui.theme();
  ui::Rect cap = ui::Rect::around(place.centre(), place.w, ui::keycap_height).moved(0, -1);
  ui.canvas.fill(cap.moved(0, 2), theme.quiet.shaded(0.8F), cap.h / 2);
  ui.canvas.fill(cap, theme.text, cap.h / 2);
  ui::arrow(ui, cap.cut_right(arrow_width).moved(-6, 0).centre(), way, 11, theme.well);
  ui::label(ui, cap, ui.label_of(control), {.size = 16, .color = theme.well, .align = ui::Align::centre});
}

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
    const std::optional<core::Vec2> way = way_of_stick(control);
    const float width = ui::keycap_width(ui, control) + (way ? arrow_width : 0);
    if (width > room.w) continue;
    way ? draw_stick_cap(ui, room.cut_left(width, 4), control, *way) : ui::keycap(ui, room, control);
  }
}

std::unique_ptr<Screen> bindings_screen(App& app, const Cabinet& game) {
  return std::make_unique<Rebinding>(app, game);
}

}  // namespace app
