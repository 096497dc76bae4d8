#include "app/screens/screens.hpp"

namespace app {
namespace {

class Slots final : public Screen {
 public:
  Slots(App& app, const Cabinet& game, std::optional<NewRun> run)
      : Screen(&game),
        app_(app),
        run_(std::move(run)),
        slots_(store::read_slots(app.data.folder(), game.stamp())) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("slots");
    ui::Rect room = ui::window(ui, ui.tr(run_ ? "slots.replace_which" : "slots.title"), 720, 408);
    ui::Footer footer(ui, room);
    for (int slot = 0; slot < store::slots_per_game; ++slot) offer(slot, room.cut_top(88, ui::gap));
    footer.hint(ui::MenuKey::accept, run_ ? "slots.replace" : "title.continue");
    if (footer.back()) app_.pop();
  }

 private:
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
  std::array<store::Slot, store::slots_per_game> slots_;
};

}  // namespace

std::unique_ptr<Screen> slots_screen(App& app, const Cabinet& game, std::optional<NewRun> run) {
  return std::make_unique<Slots>(app, game, std::move(run));
}

}  // namespace app
