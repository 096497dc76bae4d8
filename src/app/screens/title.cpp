#include "app/screens/screens.hpp"

namespace app {
namespace {

class Title final : public Screen {
 public:
  explicit Title(App& app) : app_(app), diorama_(app.collection.title, app.collection.common) {}

  bool has_world() const override { return true; }
  void draw(gfx::Scene& scene) override { diorama_.draw(scene, app_.ui.screen().size()); }

  void update_covered(float seconds) override {
    diorama_.advance(seconds, look());
    app_.audio.set_paused(false);
    app_.audio.music("title");
    app_.audio.loop("wheel_turning", {.gain = 0.5F, .pan = 0.3F});
  }

  void update(float seconds) override {
    ui::Ui& ui = app_.ui;
    update_covered(seconds);
    if (ui.page_name() != "title") {
      find_latest_save();
      // Back from a match, the focus should be on what now makes sense: Continue, or a game.
      if (std::exchange(left_for_game_, false)) ui.forget_focus();
    }
    const gfx::Color shade = ui.theme().well.faded(0.72F);
    ui.canvas.gradient(ui.screen().cut_left(620), {shade, shade.faded(0), shade.faded(0), shade});
    ui.page("title", latest_ ? static_cast<int>(app_.collection.games.size()) : 0);

    const float games_height = 80 * core::to_float(app_.collection.games.size());
    ui::Rect column = ui.screen().inset(64, 16).cut_left(376).centred(376, games_height + 392);
    ui::label(ui, column.cut_top(72, 4), ui.tr("title.name"),
              {.size = 68, .color = ui.theme().gold, .shadow = true});
    ui::label(ui, column.cut_top(28, 32), ui.tr("title.motto"), {.size = 18, .shadow = true});
    for (const auto& game : app_.collection.games) offer_game(*game, column.cut_top(72, ui::gap));
    offer_continue(column.cut_top(72, 24));

    const auto cell = [&](int index) {
      return ui::Rect{column.x + core::to_float(index % 2) * 192, column.y + (index < 2 ? 0.0F : 56.0F), 184,
                      ui::row_height};
    };
    if (ui::button(ui, cell(0), ui.tr("title.trophies"))) app_.push(trophies_screen(app_));
    if (ui::button(ui, cell(1), ui.tr("title.replays"))) app_.push(replays_screen(app_));
    if (ui::button(ui, cell(2), ui.tr("title.settings"))) app_.push(settings_screen(app_));
    if (ui::button(ui, cell(3), ui.tr("title.quit"))) app_.quit();
    ui::Footer(ui, column).hint(ui::MenuKey::accept, "ui.choose");
  }

 private:
  struct Save {
    const Cabinet* game;
    int slot;
    store::SaveHeader header;
    std::filesystem::file_time_type written;  // settles which of two saves in one second is the later

    auto age_order() const { return std::pair(header.saved, written); }
  };

  // The right stick looks around.
  core::Vec2 look() const {
    const auto axis = [&](int number, bool inverted) {
      const int code = ui::Control::first_stick + 2 * number;
      return (app_.devices.value({code + 1}) - app_.devices.value({code})) * (inverted ? -1.0F : 1.0F);
    };
    const core::Vec2 stick{axis(2, app_.comfort.invert_camera_x), axis(3, app_.comfort.invert_camera_y)};
    return core::length(stick) > app_.data.settings.input.dead_zone ? stick : core::Vec2(0);
  }

  void find_latest_save() {
    latest_.reset();
    for (const auto& game : app_.collection.games) {
      const auto slots = store::read_slots(app_.data.folder(), game->stamp());
      for (int slot = 0; slot < store::slots_per_game; ++slot) {
        const store::Slot& found = slots[slot];
        if (!told_) app_.tell(found.notices);
        if (found.state != store::SlotState::saved) continue;
        std::error_code only_a_backup;
        const Save save{
            game.get(), slot, found.header,
            std::filesystem::last_write_time(app_.data.folder().save(game->id(), slot), only_a_backup)};
        if (!latest_ || save.age_order() >= latest_->age_order()) latest_ = save;
      }
    }
    told_ = true;
  }

  void offer_game(const Cabinet& game, ui::Rect rect) {
    const ui::Assets& assets = game.assets();
    const std::string name = assets.texts(assets.look.poster.name);
    if (ui::slab(app_.ui, rect, name).pressed) {
      app_.push(new_game_screen(app_, game));
      left_for_game_ = true;
    }
    ui::caption(app_.ui, rect,
                {.icon = &assets.models[assets.look.poster.icon],
                 .name = name,
                 .about = assets.texts(assets.look.poster.about),
                 .name_size = 24});
  }

  void offer_continue(ui::Rect rect) {
    ui::Ui& ui = app_.ui;
    if (ui::slab(ui, rect, ui.tr("title.continue"), {.enabled = latest_.has_value()}).pressed) {
      resume_run(app_, *latest_->game, latest_->slot);
      left_for_game_ = true;
    }
    std::string about = ui.tr("title.nothing_saved");
    if (latest_) {
      const ui::Assets& assets = latest_->game->assets();
      about = ui.tr("title.saved",
                    {{"game", assets.texts(assets.look.poster.name)},
                     {"progress", progress_text(*latest_->game, latest_->header.standing.summary)}});
    }
    ui::caption(ui, rect,
                {.icon = &ui.model("icon_scroll"),
                 .name = ui.tr("title.continue"),
                 .about = about,
                 .name_size = 24,
                 .faint = !latest_});
  }

  App& app_;
  ui::Diorama diorama_;
  std::optional<Save> latest_;
  bool told_ = false;
  bool left_for_game_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen(App& app) {
  return std::make_unique<Title>(app);
}

}  // namespace app
