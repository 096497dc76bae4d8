#include "app/screens/decor.hpp"
#include "app/screens/online.hpp"
#include "app/screens/text_entry.hpp"

namespace app {
namespace {

class SettingsMenu final : public Screen {
 public:
  explicit SettingsMenu(App& app) : app_(app), ui_(app.ui) {}

  void update(float /*seconds*/) override {
    const int tab = tab_;
    ui::dim(ui_);
    ui_.page("settings");
    ui::Rect room = emblem_window(ui_, emblem_of(ui_, "icon_gear"), ui_.tr("title.settings"), 800, 624);
    if (ui::tabs(ui_, room.cut_top(40, 12), tab_,
                 {ui_.tr("settings.sound"), ui_.tr("settings.picture"), ui_.tr("settings.input"),
                  ui_.tr("settings.online")})) {
      ui_.forget_focus();
    }
    const ui::Rect help = beside_footer(ui_, room, 120);
    ui::Footer footer(ui_, room);
    rows_.clear();
    if (tab == 0) add_sound_rows();
    if (tab == 1) add_picture_rows();
    if (tab == 2 && !ui_.by_touch()) offer_bindings(room);
    if (tab == 2) add_input_rows();
    if (tab == 3) offer_hub(room);
    const ui::List list(ui_, room, static_cast<int>(rows_.size()), ui::row_height);
    const int focused = ui_.focus() - ui_.places_so_far();
    for (int index = 0; index < std::ssize(rows_); ++index) {
      changed_ |= rows_[index].offer(list[index].rect, {.hidden = list[index].hidden});
      if (index == focused) explain(rows_[index].key, help);
    }
    // A slider that is being dragged is stored when it is let go.
    const bool held = ui_.devices.down({ui::Control::first_mouse}) || ui_.touch.sliding_from();
    if (!held && std::exchange(changed_, false)) app_.data.store_settings();
    if (footer.back()) {
      close();
      app_.pop();
    }
  }

  store::Notices close() override {
    if (std::exchange(changed_, false)) app_.data.store_settings();
    return {};
  }

 private:
  struct Row {
    std::string_view key;
    std::function<bool(ui::Rect, ui::Behaviour)> offer;  // returns whether it changed a setting
  };

  void add_row(std::string_view key, std::function<bool(ui::Rect, ui::Behaviour)> offer) {
    rows_.push_back({key, std::move(offer)});
  }

  void explain(std::string_view key, const ui::Rect& rect) {
    ui::label(ui_, rect, ui_.tr(std::string(key) + "_about"),
              {.size = 16, .color = ui_.theme().quiet, .align = ui::Align::right});
  }

  void add_slider(std::string_view key, float& value, ui::Range range = {}) {
    add_row(key, [this, key, &value, range](ui::Rect rect, ui::Behaviour how) {
      return ui::slider(ui_, rect, ui_.tr(key), value, range, how);
    });
  }

  template <class T>
  void add_choice(std::string_view key, T& value, const std::vector<T>& values,
                  const std::vector<std::string>& names) {
    add_row(key, [=, this, &value](ui::Rect rect, ui::Behaviour how) {
      auto index = static_cast<int>(std::ranges::find(values, value) - values.begin());
      const bool changed = ui::chooser(ui_, rect, ui_.tr(key), index, names, how);
      value = values[index];
      return changed;
    });
  }

  void add_switch(std::string_view key, bool& value) {
    add_choice(key, value, {false, true}, {ui_.tr("ui.off"), ui_.tr("ui.on")});
  }

  void add_button(std::string_view key, const std::function<void()>& pressed) {
    add_row(key, [=, this](ui::Rect rect, ui::Behaviour how) {
      if (ui::button(ui_, rect, ui_.tr(key), how)) pressed();
      return false;
    });
  }

  void add_sound_rows() {
    SoundSettings& sound = app_.data.settings.sound;
    add_slider("settings.master", sound.master);
    add_slider("settings.music", sound.music);
    add_slider("settings.effects", sound.effects);
    if (app_.audio.has_device()) return;
    add_row({}, [this](ui::Rect rect, ui::Behaviour /*how*/) {
      ui::label(ui_, rect.inset(16, 0), ui_.tr("settings.no_sound"),
                {.size = 16, .color = ui_.theme().quiet});
      return false;
    });
  }

  void add_frame_cap(int& cap) {
    std::set<int> caps{0, 30, 60, 120, 144, 240, cap};
    std::vector<std::string> names;
    names.reserve(caps.size());
    for (const int each : caps)
      names.push_back(ui_.tr(each == 0 ? "settings.cap_display" : "settings.cap", {{"frames", each}}));
    add_choice("settings.frame_cap", cap, {caps.begin(), caps.end()}, names);
  }

  // Not a slider, which would move away from under the pointer as the interface grew.
  void add_interface_scale(float& scale) {
    std::set<float> scales{PictureSettings::smallest_scale, 0.9F, 1, 1.1F,
                           PictureSettings::largest_scale,  scale};
    std::vector<std::string> names;
    names.reserve(scales.size());
    for (const float each : scales)
      names.push_back(ui_.tr("ui.percent", {{"number", core::round_to_int(each * 100)}}));
    add_choice("settings.interface_scale", scale, {scales.begin(), scales.end()}, names);
  }

  void add_picture_rows() {
    PictureSettings& picture = app_.data.settings.picture;
    const auto& presets = core::enum_values<gfx::Preset>;
    std::vector<std::string> names;
    names.reserve(presets.size());
    for (const gfx::Preset preset : presets)
      names.push_back(ui_.tr("preset." + std::string(core::name_of(preset))));
    add_choice("settings.preset", picture.preset, {presets.begin(), presets.end()}, names);
    add_switch("settings.fullscreen", picture.fullscreen);
    add_frame_cap(picture.frame_cap);
    if (!ui_.phone()) add_interface_scale(picture.interface_scale);
    add_slider("settings.shake", picture.shake);
    add_slider("settings.flashes", picture.flashes);
    // Neither a phone nor a page in a browser has a second window.
    if (ui_.phone() || !app_.platform.traits().can_quit) return;
    add_choice("settings.two_players", picture.split_screen, {false, true},
               {ui_.tr("settings.two_windows"), ui_.tr("settings.split_screen")});
  }

  // A tile for each game, cut off the top of `room`.
  void offer_bindings(ui::Rect& room) {
    const Cabinets& games = app_.collection.games;
    ui::label(ui_, room.cut_top(20, ui::gap).inset(16, 0), ui_.tr("settings.bindings"),
              {.size = 16, .color = ui_.theme().gold});
    ui::Rect row = room.cut_top(72, ui::gap);
    const float width = (row.w + ui::gap) / core::to_float(games.size()) - ui::gap;
    for (const auto& game : games) {
      const std::string name = game->front().name();
      ui::Rect tile = row.cut_left(width, ui::gap);
      if (ui::slab(ui_, tile, ui_.tr("bindings.title", {{"game", name}})).pressed)
        app_.push(bindings_screen(app_, *game));
      tile = tile.inset(4);
      ui_.canvas.portrait(tile.cut_top(40), {&app_.collection.icon_of(*game)});
      ui::label(ui_, tile, name, {.align = ui::Align::centre});
    }
  }

  void add_input_rows() {
    InputSettings& input = app_.data.settings.input;
    add_slider("settings.dead_zone", input.dead_zone, {0, InputSettings::largest_dead_zone});
    if (!ui_.by_touch()) add_slider("settings.rumble", input.rumble);
    add_slider("settings.camera_speed", input.camera_speed,
               {InputSettings::slowest_camera, InputSettings::fastest_camera, 0.1F});
    add_switch("settings.invert_x", input.invert_camera_x);
    add_switch("settings.invert_y", input.invert_camera_y);
    add_button("settings.teach_again", [this] {
      app_.data.forget_lessons();
      app_.toast(ui_.tr("settings.will_teach"), app_.collection.common.models["icon_scroll"], "notice");
    });
  }

  void offer_hub(ui::Rect room) {
    const std::string& hub = app_.data.settings.online.hub;
    const bool sound = hub.empty() || is_hub_address(hub);
    ui::Rect row = room.cut_top(ui::row_height, 16);
    if (ui::slab(ui_, row, ui_.tr("join.hub")).pressed) app_.push(hub_entry_screen(app_));
    row = row.inset(16, 8);
    row.cut_left(ui::label(ui_, row, ui_.tr("join.hub")).w, ui::margin);
    ui::label(ui_, row, hub.empty() ? ui_.tr("settings.no_hub") : fitting_end(ui_, hub, row.w),
              {.align = ui::Align::right});
    ui::label(ui_, room.inset(16, 0), ui_.tr(sound ? "settings.hub_about" : "join.bad_hub"),
              {.color = sound ? ui_.theme().quiet : ui_.theme().refusal, .top = true});
  }

  App& app_;
  ui::Ui& ui_;
  int tab_ = 0;
  bool changed_ = false;
  std::vector<Row> rows_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(App& app) {
  return std::make_unique<SettingsMenu>(app);
}

}  // namespace app
