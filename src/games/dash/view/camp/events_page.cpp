// Free Play.
#include "games/dash/view/camp/pages.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

constexpr std::array event_shelves{Shelf::original, Shelf::classics, Shelf::fan};

class EventsPage final : public Page {
 public:
  EventsPage(Campsite& campsite, const Outing& last) : Page(campsite) {
    if (!last.stage || site.content.stage[*last.stage].shelf == Shelf::story) return;
    shelf_ = site.content.stage[*last.stage].shelf;
    const std::vector<Ref<Stage>> stages = stages_on(site.content, shelf_);
    row_ = static_cast<int>(std::ranges::find(stages, *last.stage) - stages.begin());
  }

  void lay_out(Rect room) override {
    ui::Ui& ui = site.ui();
    ui.page("events", first_row + row_);
    Rect column = room.cut_left(room.w * 0.5F, ui::gap);
    ui::panel(ui, column);
    column = column.inset(12);
    lay_out_shelves(column.cut_top(pill_height(ui), 12));

    const std::vector<Ref<Stage>> stages = stages_on(site.content, shelf_);
    const auto flaws = shelf_ == Shelf::fan ? std::span(site.assets.flaws) : std::span<const content::Flaw>();
    const int sound = static_cast<int>(stages.size());
    const int count = sound + static_cast<int>(flaws.size());
    const ui::List list(ui, column, count, 60);
    for (int index = 0; index < count; ++index) {
      const ui::List::Row row{reach_of(list[index], column), list[index].hidden};
      if (index < sound ? lay_out_event(row, stages[index]) : lay_out_flaw(row, flaws[index - sound]))
        row_ = index;
    }
    if (shelf_ == Shelf::fan) draw_note(room, ui.tr("events.make"), ui.tr("events.how"), ui.theme().gold);
    if (row_ < sound) {
      draw_preview(room, site.content.stage[stages[row_]]);
    } else if (row_ < count) {
      const content::Flaw& flaw = flaws[row_ - sound];
      draw_note(room, ui.tr("flaw.left_out", {{"mod", flaw.mod}}), flaw.cause, ui.theme().refusal);
      site.tableau.show(site.tableau.zone());
    }
    site.hint(ui::MenuKey::accept, "map.open");
    site.hint(ui::MenuKey::right, "events.step");
  }

 private:
  static constexpr int first_row = event_shelves.size();

  // From the list too, left and right turn to another shelf.
  void lay_out_shelves(Rect row) {
    ui::Ui& ui = site.ui();
    const float width = (row.w + ui::gap) / first_row - ui::gap;
    std::optional<Shelf> wanted;
    for (const Shelf shelf : event_shelves) {
      if (pill(ui, row.cut_left(width, ui::gap), site.word("shelf", shelf), shelf == shelf_)) wanted = shelf;
    }
    const int step = int{ui.keys.pressed(ui::MenuKey::right)} - int{ui.keys.pressed(ui::MenuKey::left)};
    if (step != 0 && ui.focus() >= first_row) {
      const auto present = std::ranges::find(event_shelves, shelf_) - event_shelves.begin();
      wanted = event_shelves[(present + step + first_row) % first_row];
      ui.sound("ui_toggle");
    }
    if (!wanted) return;
    shelf_ = *wanted;
    row_ = 0;
    ui.set_focus(first_row);
  }

  // Each returns whether it has the focus.
  bool lay_out_event(const ui::List::Row& row, Ref<Stage> ref) {
    ui::Ui& ui = site.ui();
    const Stage& stage = site.content.stage[ref];
    const ui::Response response = ui::slab(ui, row.rect, ui.tr(stage.name), {.hidden = row.hidden});
    if (response.pressed) site.open(stage_page(site, ref));
    if (row.hidden) return response.focused;
    Rect room = row.rect;
    const bool locked = !!locked_by(site.content, site.progress(), ref);
    draw_standing(site, room.cut_right(locked ? 40 : 80).centred(60, 28), ref);
    const Enemy* star = boss_of(site.content, stage);
    if (star == nullptr && !stage.enemies.empty()) star = &site.content.enemy[stage.enemies.front()];
    ui::Caption caption{
        star != nullptr ? &site.model(star->forms.front().models.front()) : &site.model("icon_flag"),
        ui.tr(stage.name),
        ui.tr("stage.where",
              {{"zone", ui.tr(site.content.zone[stage.zone].name)}, {"finish", ui.tr(finish_of(stage))}})};
    if (locked) {
      caption.about = ui.tr(*outing_refusal(site.content, site.progress(), {ref}));
      caption.about_color = ui.theme().refusal;
      caption.faint = true;
    }
    ui::caption(ui, room, caption);
    return response.focused;
  }

  bool lay_out_flaw(const ui::List::Row& row, const content::Flaw& flaw) const {
    ui::Ui& ui = site.ui();
    const std::string& name = flaw.id.empty() ? flaw.mod : flaw.id;
    const bool focused = ui::slab(ui, row.rect, name, {.enabled = false, .hidden = row.hidden}).focused;
    const std::string about = ui.tr(flaw.table.empty() ? "flaw.file" : "flaw.entry", {{"table", flaw.table}});
    if (!row.hidden) ui::caption(ui, row.rect, {&site.model("icon_repair"), name, about, ui.theme().refusal});
    return focused;
  }

  // A panel, cut off the bottom of `room`.
  void draw_note(Rect& room, const std::string& heading, const std::string& text, Color color) const {
    ui::Ui& ui = site.ui();
    const float width = room.w - 32;
    const float height = ui::text_height(ui, heading, 18, width) + ui::text_height(ui, text, 16, width) + 32;
    Rect panel = room.cut_bottom(std::min(height, room.h), ui::gap);
    ui::panel(ui, panel);
    panel = panel.inset(16, 12);
    draw_passage(ui, panel, heading, text, color);
  }

  void draw_preview(Rect room, const Stage& stage) const {
    draw_note(room, site.tr(stage.name), site.tr(stage.about), site.theme().text);
    site.tableau.show(stage.zone, figures_in(site.content, stage, site.progress()),
                      room.inset(8, room.h * 0.1F));
  }

  Shelf shelf_ = Shelf::original;
  int row_ = 0;  // the last to have had the focus
};

}  // namespace

PagePtr events_page(Campsite& site, const Outing& last) {
  return std::make_unique<EventsPage>(site, last);
}

}  // namespace dash
