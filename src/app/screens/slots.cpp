#include "app/screens/screens.hpp"

namespace app {
namespace {

class Slots final : public Screen {
 public:
  Slots(App& app, const Cabinet& game, std::optional<NewRun> run, bool offers_new)
      : Screen(&game),
        app_(app),
        run_(std::move(run)),
        offers_new_(offers_new),
        slots_(game.slots(app.data.folder())) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page(offers_new_ ? "campaign" : "slots", offers_new_ ? latest() : 0);
    const std::string title =
        offers_new_ ? game()->front().name() : ui.tr(run_ ? "slots.replace_which" : "slots.title");
    ui::Rect room = ui::window(ui, title, 720, offers_new_ ? 472 : 408);
    ui::Footer footer(ui, room);
    for (int slot = 0; slot < store::slots_per_game; ++slot) offer(slot, room.cut_top(88, ui::gap));
    if (offers_new_ && ui::button(ui, room.cut_top(ui::row_height), ui.tr("slots.new")))
      app_.push(new_game_screen(app_, *game()));
    const bool on_a_slot = ui.focus() < store::slots_per_game;
    footer.hint(ui::MenuKey::accept, run_ ? "slots.replace" : on_a_slot ? "title.continue" : "ui.choose");
    if (footer.back()) app_.pop();
  }

 private:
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
                                 {"date", date_text(header.saved)}});
  }

  void offer(int index, ui::Rect rect) {
    ui::Ui& ui = app_.ui;
    const store::Slot& slot = slots_[index];
    const bool saved = slot.state == store::SlotState::saved;
    const bool usable = run_ ? slot.state != store::SlotState::newer : saved;
    const std::string name = ui.tr("slots.slot", {{"slot", index + 1}});
    const bool pressed = ui::slab(ui, rect, name, {.enabled = usable}).pressed;
    ui::caption(ui, rect,
                {.icon = &ui.model(saved ? ui.assets().look.poster.icon.id : "icon_scroll"),
                 .name = name,
                 .about = describe(slot),
                 .name_size = 20,
                 .faint = !saved});
    if (!pressed) return;
    if (!run_) return resume_run(app_, *game(), index);
    app_.push(question_screen(
        app_, {ui.tr("slots.replace_title", {{"slot", index + 1}}),
               ui.tr("slots.replace_detail", {{"save", describe(slot)}}), ui.tr("slots.replace"),
               [this, index] { start_run(app_, *game(), *run_, index); }}));
  }

  App& app_;
  std::optional<NewRun> run_;
  bool offers_new_;
  store::Slots slots_;
};

}  // namespace

std::unique_ptr<Screen> slots_screen(App& app, const Cabinet& game, std::optional<NewRun> run) {
  return std::make_unique<Slots>(app, game, std::move(run), false);
}

std::unique_ptr<Screen> campaign_screen(App& app, const Cabinet& game) {
  return std::make_unique<Slots>(app, game, std::nullopt, true);
}

}  // namespace app
