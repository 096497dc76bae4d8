#include "app/screens/screens.hpp"

namespace app {
namespace {

class SettingsMenu final : public Screen {
 public:
  explicit SettingsMenu(App& app) : app_(app), ui_(app.ui) {}

  void update(float /*seconds*/) override {
    const int tab = tab_;
    ui::dim(ui_);
    ui_.page("settings");
    ui::Rect room = ui::window(ui_, ui_.tr("title.settings"), 720, 592);
    if (ui::tabs(ui_, room.cut_top(40, 12), tab_,
                 {ui_.tr("settings.sound"), ui_.tr("settings.picture"), ui_.tr("settings.input")})) {
      ui_.forget_focus();
    }
    ui::Footer footer(ui_, room);
    rows_.clear();
    if (tab == 0) add_sound_rows();
    if (tab == 1) add_picture_rows();
    if (tab == 2) add_input_rows();
    const ui::List list(ui_, room, static_cast<int>(rows_.size()), ui::row_height);
    for (int index = 0; index < std::ssize(rows_); ++index) {
      changed_ |= rows_[index](list[index].rect, {.hidden = list[index].hidden});
    }
    // A slider that is being dragged is stored when it is let go.
    if (!ui_.devices.down({ui::Control::first_mouse}) && std::exchange(changed_, false))
      app_.data.store_settings();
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
  // Returns whether it changed a setting.
  using Row = std::function<bool(ui::Rect, ui::Behaviour)>;

  void add_slider(std::string_view key, float& value, ui::Range range = {}) {
    rows_.emplace_back([this, key, &value, range](ui::Rect rect, ui::Behaviour how) {
      return ui::slider(ui_, rect, ui_.tr(key), value, range, how);
    });
  }

  template <class T>
  void add_choice(std::string_view key, T& value, const std::vector<T>& values,
                  const std::vector<std::string>& names) {
    rows_.emplace_back([=, this, &value](ui::Rect rect, ui::Behaviour how) {
      auto index = static_cast<int>(std::ranges::find(values, value) - values.begin());
      const bool changed = ui::chooser(ui_, rect, ui_.tr(key), index, names, how);
      value = values[index];
      return changed;
    });
  }

  void add_switch(std::string_view key, bool& value) {
    add_choice(key, value, {false, true}, {ui_.tr("ui.off"), ui_.tr("ui.on")});
  }

  void add_button(const std::string& text, const std::function<void()>& pressed) {
    rows_.emplace_back([=, this](ui::Rect rect, ui::Behaviour how) {
      if (ui::button(ui_, rect, text, how)) pressed();
      return false;
    });
  }

  void add_sound_rows() {
    SoundSettings& sound = app_.data.settings.sound;
    add_slider("settings.master", sound.master);
    add_slider("settings.music", sound.music);
    add_slider("settings.effects", sound.effects);
    if (app_.audio.has_device()) return;
    rows_.emplace_back([this](ui::Rect rect, ui::Behaviour /*how*/) {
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
    // Not a slider, which would move away from under the pointer as the interface grew.
    std::set<float> scales{PictureSettings::smallest_scale, 0.9F, 1, 1.1F, PictureSettings::largest_scale,
                           picture.interface_scale};
    names.clear();
    for (const float scale : scales)
      names.push_back(ui_.tr("ui.percent", {{"number", core::round_to_int(scale * 100)}}));
    add_choice("settings.interface_scale", picture.interface_scale, {scales.begin(), scales.end()}, names);
    add_slider("settings.shake", picture.shake);
    add_slider("settings.flashes", picture.flashes);
    add_choice("settings.two_players", picture.split_screen, {false, true},
               {ui_.tr("settings.two_windows"), ui_.tr("settings.split_screen")});
  }

  void add_input_rows() {
    InputSettings& input = app_.data.settings.input;
    for (const auto& game : app_.collection.games) {
      add_button(ui_.tr("bindings.title", {{"game", game->front().name()}}),
                 [this, &game] { app_.push(bindings_screen(app_, *game)); });
    }
    add_slider("settings.dead_zone", input.dead_zone, {0, InputSettings::largest_dead_zone});
    add_slider("settings.rumble", input.rumble);
    add_slider("settings.camera_speed", input.camera_speed,
               {InputSettings::slowest_camera, InputSettings::fastest_camera, 0.1F});
    add_switch("settings.invert_x", input.invert_camera_x);
    add_switch("settings.invert_y", input.invert_camera_y);
    add_button(ui_.tr("settings.teach_again"), [this] {
      app_.data.forget_lessons();
      app_.toast(ui_.tr("settings.will_teach"), app_.collection.common.models["icon_scroll"], "notice");
    });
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
