#include "app/screens/decor.hpp"
#include "app/screens/online.hpp"

namespace app {
namespace {

// The title's column, which gives up its spacing, then its motto and a row of buttons, as the games grow
// many or the screen short.
struct TitleColumn {
  static constexpr float width = 416;
  static constexpr float cramped_row_width = 640;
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

  float slabs;  // the games and Continue
  float pitch = 0;
  bool cramped = false;
};

// What one of the title's slabs says.
struct Playbill {
  Emblem emblem;
  std::string name;
  std::string about;
  std::string kind;
  std::string players;
  bool faint = false;
};

// Cuts a head and shoulders, and how many can play, off the right of `line`.
void draw_players(ui::Ui& ui, ui::Rect& line, const std::string& players, gfx::Color color) {
  if (players.empty()) return;
  line.cut_right(ui::label(ui, line, players, {.size = 16, .color = color, .align = ui::Align::right}).w, 4);
  const core::Vec2 middle = line.cut_right(12, ui::gap).centre();
  ui.canvas.disc(middle - core::Vec2(0, 4), 3.5F, color);
  ui.canvas.fill({middle.x - 6, middle.y + 0.5F, 12, 6}, color, 3);
}

void draw_playbill(ui::Ui& ui, ui::Rect rect, const Playbill& bill) {
  const float name_size = rect.h < 64 || ui.phone() ? 20 : 24;
  draw_emblem(ui, rect, bill.emblem, bill.faint);
  rect = rect.inset(12, 0);
  rect = rect.centred(rect.w, name_size + 6 + ui::text_height(ui, bill.about, 16, rect.w));
  ui::Rect line = rect.cut_top(name_size, 6);
  const gfx::Color color = bill.faint ? ui.theme().quiet : ui.theme().text;
  line.cut_left(ui::label(ui, line, bill.name, {.size = name_size, .color = color}).w, ui::gap);
  const gfx::Color tint = blend(bill.emblem.color, ui.theme().text, 0.25F);
  draw_players(ui, line, bill.players, tint);
  if (!ui.phone() && ui::text_width(ui, bill.kind, 16) <= line.w)
    ui::label(ui, line, bill.kind, {.size = 16, .color = tint, .align = ui::Align::right});
  ui::label(ui, rect, bill.about, {.size = 16, .color = ui.theme().quiet});
}

class Title final : public Screen {
 public:
  explicit Title(App& app)
      : app_(app), recipe_(app.collection.title), diorama_(recipe_, app.collection.common) {}

  bool has_world() const override { return true; }

  void draw(gfx::Scene& scene) override {
    // In metres: on a phone the wheel stands aside for the second column.
    constexpr float aside = 10;
    recipe_.target.x = app_.collection.title.target.x - (app_.ui.phone() ? aside : 0);
    diorama_.draw(scene, app_.ui.screen().size());
  }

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
    ui.canvas.gradient(ui.screen().cut_left(ui.phone() ? 760 : 620),
                       {shade, shade.faded(0), shade.faded(0), shade});
    ui.page("title", latest_ ? static_cast<int>(app_.collection.games.size()) : last_opened_);
    ui.phone() ? lay_out_grid() : lay_out_column();
    if (app_.visit.link_waiting) app_.push(join_screen(app_));
  }

  bool take_file(const platform::Path& path) override {
    import_file(app_, path);
    find_latest_save();
    return true;
  }

 private:
  struct Entry {
    std::string_view key;
    std::unique_ptr<Screen> (*screen)(App&);  // null quits
  };

  struct Save {
    const Cabinet* game;
    int index;
    store::Slot slot;
  };

  void lay_out_column() {
    ui::Ui& ui = app_.ui;
    const ui::Rect room = ui.screen().inset(64, 16).cut_left(TitleColumn::width);
    const TitleColumn plan(room.h, app_.collection.games.size());
    ui::Rect column = room.centred(room.w, plan.height());
    draw_name(column.cut_top(TitleColumn::name_height - 4, 4));
    if (!plan.cramped) draw_motto(column.cut_top(28, TitleColumn::motto_height - 28));
    for (const auto& game : app_.collection.games) offer_game(*game, plan.cut_slab(column));
    offer_continue(plan.cut_slab(column));
    column.cut_top(ui::gap);
    const std::vector<Entry> all = entries();
    ui::Rect row = column.cut_top(ui::row_height, ui::gap);
    if (plan.cramped) {
      row.w = TitleColumn::cramped_row_width;
      offer_row(row, all);
    } else {
      offer_row(row, std::span(all).first(2));
      offer_row(column.cut_top(ui::row_height, ui::gap), std::span(all).subspan(2));
    }
    ui::Footer(ui, column).hint(ui::MenuKey::accept, "ui.choose");
  }

  // A phone is too low for one column.
  void lay_out_grid() {
    constexpr float slab_width = 312;
    constexpr int most_rows_with_motto = 3;
    const auto games = static_cast<int>(app_.collection.games.size());
    const int rows = games / 2 + 1;
    ui::Rect room = app_.ui.screen().inset(ui::margin, ui::gap).cut_left(2 * slab_width + ui::gap);
    const bool motto = rows <= most_rows_with_motto;
    const float all_but_slabs = (motto ? 112.0F : 72.0F) + ui::row_height;
    const float pitch = std::min(88.0F, std::floor((room.h - all_but_slabs) / core::to_float(rows)));
    room = room.centred(room.w, all_but_slabs + pitch * core::to_float(rows));
    draw_name(room.cut_top(72));
    if (motto) draw_motto(room.cut_top(28, 12));
    const ui::Rect buttons = room.cut_bottom(ui::row_height);
    const auto cell = [&](int index) {
      const int row = index / 2;
      return ui::Rect{room.x + core::to_float(index % 2) * (slab_width + ui::gap),
                      room.y + core::to_float(row) * pitch, slab_width, pitch - ui::gap};
    };
    for (int index = 0; index < games; ++index) offer_game(*app_.collection.games[index], cell(index));
    offer_continue(cell(games));
    offer_row(buttons, entries());
  }

  void draw_name(const ui::Rect& rect) {
    ui::Ui& ui = app_.ui;
    ui::label(ui, rect, ui.tr("title.name"), {.size = 68, .color = ui.theme().gold, .shadow = true});
  }

  void draw_motto(const ui::Rect& rect) {
    ui::label(app_.ui, rect, app_.ui.tr("title.motto"), {.size = 18, .shadow = true});
  }

  std::vector<Entry> entries() const {
    std::vector<Entry> all{{"join.title", join_screen},
                           {"title.trophies", trophies_screen},
                           {"title.replays", replays_screen},
                           {"title.settings", settings_screen}};
    if (app_.platform.traits().can_quit) all.push_back({"title.quit", nullptr});
    return all;
  }

  // Each button has the width of its text, and an equal share of what is left.
  void offer_row(ui::Rect row, std::span<const Entry> buttons) {
    ui::Ui& ui = app_.ui;
    const auto width_of = [&](const Entry& entry) { return ui::text_width(ui, ui.tr(entry.key), 20); };
    float spare = row.w + ui::gap;
    for (const Entry& entry : buttons) spare -= width_of(entry) + ui::gap;
    for (const Entry& entry : buttons) {
      const float width = width_of(entry) + spare / core::to_float(buttons.size());
      if (!ui::button(ui, row.cut_left(width, ui::gap), ui.tr(entry.key))) continue;
      entry.screen != nullptr ? app_.push(entry.screen(app_)) : app_.quit();
    }
  }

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
      last_opened_ = app_.ui.focus();
      left_for_game_ = true;
    }
    const ui::Poster& poster = front.poster;
    draw_playbill(app_.ui, rect,
                  {emblem_of(app_, game), name, front.texts(poster.about), front.texts(poster.kind),
                   front.texts(poster.players)});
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
    const Emblem emblem = latest_ ? emblem_of(app_, *latest_->game) : emblem_of(ui, "icon_scroll");
    draw_playbill(ui, rect,
                  {.emblem = emblem,
                   .name = ui.tr("title.continue"),
                   .about = about,
                   .kind = latest_ ? when_text(ui, latest_->slot.header.saved) : "",
                   .faint = !latest_});
  }

  App& app_;
  ui::DioramaRecipe recipe_;
  ui::Diorama diorama_;
  std::optional<Save> latest_;
  bool told_ = false;
  bool left_for_game_ = false;
  int last_opened_ = 0;  // the focus of that game
};

}  // namespace

std::unique_ptr<Screen> title_screen(App& app) {
  return std::make_unique<Title>(app);
}

}  // namespace app
