#include "app/screens/screens.hpp"

namespace app {
namespace {

// The title's column, which gives up its spacing, then its motto and a row of buttons, as the games grow
// many or the screen short.
struct TitleColumn {
  static constexpr float width = 376;
  static constexpr float name_height = 76;
  static constexpr float motto_height = 48;
  static constexpr float buttons_height = ui::row_height + ui::gap;
  static constexpr float footer_height = 32;

  TitleColumn(float room, std::size_t games) : slabs(core::to_float(games + 1)) {
    const auto fitting = [&] { return std::min(80.0F, 4 * std::floor((room - fixed()) / slabs / 4)); };
    cramped = fitting() < 64;
    pitch = fitting();
  }

  float fixed() const {
    return name_height + ui::gap + buttons_height + footer_height +
           (cramped ? 0 : motto_height + buttons_height);
  }
  float height() const { return fixed() + slabs * pitch; }
  ui::Rect cut_slab(ui::Rect& column) const {
    const float gap = pitch < 64 ? 4 : ui::gap;
    return column.cut_top(pitch - gap, gap);
  }
  ui::Rect button(const ui::Rect& column, int index) const {
    const int across = cramped ? 4 : 2;
    const int row = index / across;
    const float step = cramped ? 136 : 192;
    return {column.x + core::to_float(index % across) * step, column.y + core::to_float(row) * buttons_height,
            step - ui::gap, ui::row_height};
  }

  float slabs;  // the games and Continue
  float pitch = 0;
  bool cramped = false;
};

float name_size(const ui::Rect& slab) {
  return slab.h < 64 ? 20 : 24;
}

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

    const ui::Rect room = ui.screen().inset(64, 16).cut_left(TitleColumn::width);
    const TitleColumn plan(room.h, app_.collection.games.size());
    ui::Rect column = room.centred(room.w, plan.height());
    ui::label(ui, column.cut_top(TitleColumn::name_height - 4, 4), ui.tr("title.name"),
              {.size = 68, .color = ui.theme().gold, .shadow = true});
    if (!plan.cramped) {
      ui::label(ui, column.cut_top(28, TitleColumn::motto_height - 28), ui.tr("title.motto"),
                {.size = 18, .shadow = true});
    }
    for (const auto& game : app_.collection.games) offer_game(*game, plan.cut_slab(column));
    offer_continue(plan.cut_slab(column));
    column.cut_top(ui::gap);

    const auto cell = [&](int index) { return plan.button(column, index); };
    if (ui::button(ui, cell(0), ui.tr("title.trophies"))) app_.push(trophies_screen(app_));
    if (ui::button(ui, cell(1), ui.tr("title.replays"))) app_.push(replays_screen(app_));
    if (ui::button(ui, cell(2), ui.tr("title.settings"))) app_.push(settings_screen(app_));
    if (ui::button(ui, cell(3), ui.tr("title.quit"))) app_.quit();
    ui::Footer(ui, column).hint(ui::MenuKey::accept, "ui.choose");
  }

 private:
  struct Save {
    const Cabinet* game;
    int index;
    store::Slot slot;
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
      const store::Slots slots = game->slots(app_.data.folder());
      for (int index = 0; index < store::slots_per_game; ++index) {
        const store::Slot& slot = slots[index];
        if (!told_) app_.tell(slot.notices);
        if (slot.state == store::SlotState::saved && (!latest_ || slot.recency() >= latest_->slot.recency()))
          latest_ = {game.get(), index, slot};
      }
    }
    told_ = true;
  }

  void offer_game(const Cabinet& game, ui::Rect rect) {
    const ui::Front& front = game.front();
    const std::string name = front.name();
    if (ui::slab(app_.ui, rect, name).pressed) {
      open_game(app_, game);
      left_for_game_ = true;
    }
    ui::caption(app_.ui, rect,
                {.icon = &app_.collection.icon_of(game),
                 .name = name,
                 .about = front.texts(front.poster.about),
                 .name_size = name_size(rect)});
  }

  void offer_continue(ui::Rect rect) {
    ui::Ui& ui = app_.ui;
    if (ui::slab(ui, rect, ui.tr("title.continue"), {.enabled = latest_.has_value()}).pressed) {
      resume_run(app_, *latest_->game, latest_->index);
      left_for_game_ = true;
    }
    std::string about = ui.tr("title.nothing_saved");
    if (latest_) {
      about = ui.tr("title.saved",
                    {{"game", latest_->game->front().name()},
                     {"progress", progress_text(*latest_->game, latest_->slot.header.standing.summary)}});
    }
    ui::caption(ui, rect,
                {.icon = &ui.model("icon_scroll"),
                 .name = ui.tr("title.continue"),
                 .about = about,
                 .name_size = name_size(rect),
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
