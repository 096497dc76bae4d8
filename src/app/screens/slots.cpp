#include "app/screens/decor.hpp"

namespace app {
namespace {

class Slots final : public Screen {
 public:
  Slots(App& app, const Cabinet& game, std::function<void(int)> replace, bool offers_new)
      : Screen(&game), app_(app), replace_(std::move(replace)), offers_new_(offers_new) {}

  bool take_file(const platform::Path& path) override {
    import_file(app_, path);
    stale_ = true;
    return true;
  }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    const std::string_view page = offers_new_ ? "campaign" : "slots";
    // A screen that was over this one may have imported a save.
    if (std::exchange(stale_, false) || ui.page_name() != page) slots_ = game()->slots(app_.data.folder());
    ui.page(page, replace_ ? 0 : latest());
    ui::Rect room = emblem_window(ui, emblem_of(app_, *game()), title(), 800, replace_ ? 408 : 472);
    ui::Footer footer(ui, room);
    std::array<ui::Rect, store::slots_per_game> beside;
    for (int slot = 0; slot < store::slots_per_game; ++slot) {
      ui::Rect row = room.cut_top(88, ui::gap);
      if (is_saved(slot)) beside[slot] = row.cut_right(side_width, ui::gap);
      offer(slot, row);
    }
    if (!replace_) offer_more(room.cut_top(ui::row_height));
    for (int slot = 0; slot < store::slots_per_game; ++slot) {
      if (is_saved(slot) && ui::button(ui, beside[slot], ui.tr("slots.export")))
        export_slot(app_, *game(), slot);
    }
    const char* on_a_slot = replace_ ? "slots.replace" : "title.continue";
    if (ui.focus() >= store::slots_per_game) {
      footer.hint(ui::MenuKey::accept, "ui.choose");
    } else if (is_usable(ui.focus())) {
      footer.hint(ui::MenuKey::accept, on_a_slot);
    }
    if (footer.back()) app_.pop();
  }

 private:
  static constexpr float side_width = 120;

  bool is_saved(int slot) const { return slots_[slot].state == store::SlotState::saved; }
  bool is_usable(int slot) const {
    return replace_ ? slots_[slot].state != store::SlotState::newer : is_saved(slot);
  }

  std::string title() const {
    std::string name = game()->front().name();
    if (offers_new_) return name;
    return replace_ ? app_.ui.tr("slots.replace_which", {{"game", name}}) : app_.ui.tr("slots.title");
  }

  void offer_more(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    const ui::Rect side = row.cut_right(side_width, ui::gap);
    if (!offers_new_) {
      ui::label(ui, row.inset(ui::gap, 0), ui.tr("slots.import_about"),
                {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
    } else if (ui::button(ui, row, ui.tr("slots.new"))) {
      app_.push(new_game_screen(app_, *game()));
    }
    if (ui::button(ui, side, ui.tr("slots.import"))) ask_for_save(app_);
  }

  // With none that can be continued, one whose trouble there is to read.
  int latest() const {
    const auto order = [](const store::Slot& slot) {
      return std::pair(slot.state != store::SlotState::empty, slot.recency());
    };
    return static_cast<int>(std::ranges::max_element(slots_, {}, order) - slots_.begin());
  }

  std::string describe(const store::Slot& slot) const {
    const ui::Ui& ui = app_.ui;
    if (slot.state != store::SlotState::saved) {
      return slot.notices.empty() ? ui.tr("slots.empty") : text_of(slot.notices.front(), ui);
    }
    const store::SaveHeader& header = slot.header;
    return ui.tr("slots.saved", {{"progress", progress_text(*game(), header.standing.summary)},
                                 {"played", duration_text(header.standing.tick)},
                                 {"date", when_text(ui, header.saved)}});
  }

  void draw_save(int index, ui::Rect rect, const std::string& name) {
    ui::Ui& ui = app_.ui;
    const store::SaveHeader& header = slots_[index].header;
    const Emblem emblem = emblem_of(app_, *game());
    draw_emblem(ui, rect, emblem);
    if (index == latest() && std::ranges::count(slots_, store::SlotState::saved, &store::Slot::state) > 1) {
      rect.cut_right(16);
      draw_tag(ui, rect, ui.tr("slots.latest"), emblem.color);
    }
    const std::string about = ui.tr("slots.about", {{"slot", name},
                                                    {"played", duration_text(header.standing.tick)},
                                                    {"date", when_text(ui, header.saved)}});
    ui::caption(ui, rect,
                {.name = progress_text(*game(), header.standing.summary), .about = about, .name_size = 24});
  }

  void offer(int index, ui::Rect rect) {
    ui::Ui& ui = app_.ui;
    const store::Slot& slot = slots_[index];
    const std::string name = ui.tr("slots.slot", {{"slot", index + 1}});
    const bool pressed = ui::slab(ui, rect, name, {.enabled = is_usable(index)}).pressed;
    if (is_saved(index)) {
      draw_save(index, rect, name);
    } else {
      draw_emblem(ui, rect, emblem_of(ui, "icon_scroll"), true);
      ui::caption(ui, rect, {.name = name, .about = describe(slot), .name_size = 20, .faint = true});
    }
    if (!pressed) return;
    if (!replace_) return resume_run(app_, *game(), index);
    app_.push(question_screen(app_, {ui.tr("slots.replace_title", {{"slot", index + 1}}),
                                     ui.tr("slots.replace_detail", {{"save", describe(slot)}}),
                                     ui.tr("slots.replace"), [this, index] { replace_(index); }}));
  }

  App& app_;
  std::function<void(int)> replace_;
  bool offers_new_;
  bool stale_ = true;
  store::Slots slots_;
};

}  // namespace

std::unique_ptr<Screen> slots_screen(App& app, const Cabinet& game) {
  return std::make_unique<Slots>(app, game, nullptr, false);
}

std::unique_ptr<Screen> replace_slot_screen(App& app, const Cabinet& game, std::function<void(int)> replace) {
  return std::make_unique<Slots>(app, game, std::move(replace), false);
}

std::unique_ptr<Screen> campaign_screen(App& app, const Cabinet& game) {
  return std::make_unique<Slots>(app, game, nullptr, true);
}

}  // namespace app
