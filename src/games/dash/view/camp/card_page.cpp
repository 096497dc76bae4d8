// One card and its sheet, and the question before it is recruited.
#include "games/dash/view/camp/album.hpp"
#include "games/dash/view/camp/pages.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/cards/card_sheet.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

class RecruitPage final : public Page {
 public:
  RecruitPage(Campsite& campsite, Ref<Unit> unit) : Page(campsite), unit_(unit) {}

  std::string title() const override { return site.tr("recruit.title"); }

  void lay_out(Rect room) override {
    constexpr float card_height = 320;
    ui::Ui& ui = site.ui();
    const Unit& unit = site.content.unit[unit_];
    const Progress& progress = site.progress();
    ui.page("recruit");
    site.tableau.show(site.tableau.zone());
    room = room.centred(720, card_height + 48);
    ui::panel(ui, room);
    room = room.inset(24);
    draw_card(site, site.cards, room.cut_left(card_height * card_aspect, 32), unit_);
    ui::label(ui, room.cut_top(72, 16),
              ui.tr("recruit.question", {{"name", ui.tr(unit.name)}, {"price", unit.price}}), {.size = 28});
    draw_change(room.cut_top(56, ui::gap), "ring", "recruit.bank", progress.bank, -unit.price);
    draw_change(room.cut_top(56, ui::gap), "icon_card", "recruit.cards",
                static_cast<int>(progress.owned.size()), 1);
    Rect row = room.cut_bottom(ui::row_height);
    if (ui::button(ui, row.cut_left(row.w / 2 - 4, ui::gap), ui.tr("recruit.title")) &&
        site.ask({.verb = Verb::recruit, .unit = unit_})) {
      site.remark(ui.tr("recruit.done", {{"name", ui.tr(unit.name)}}), ui.theme().good);
      site.close();
    }
    if (ui::button(ui, row, ui.tr("ui.cancel"))) site.close();
    site.hint(ui::MenuKey::accept, "ui.choose");
  }

 private:
  void draw_change(Rect row, std::string_view icon, std::string_view name, int before, int change) const {
    ui::Ui& ui = site.ui();
    ui.canvas.fill(row, ui.theme().well, 8);
    row = row.inset(12);
    ui::icon(ui, row.cut_left(32, ui::gap), icon);
    ui::label(ui, row.cut_right(96), std::to_string(before + change), {.size = 24, .color = ui.theme().gold});
    ui::arrow(ui, row.cut_right(40).centre(), {1, 0}, 14, ui.theme().quiet);
    ui::label(ui, row.cut_right(96), std::to_string(before), {.size = 24, .align = ui::Align::right});
    ui::label(ui, row, ui.tr(name), {.color = ui.theme().quiet});
  }

  Ref<Unit> unit_;
};

class CardPage final : public Page {
 public:
  CardPage(Campsite& campsite, Ref<Unit> ref) : Page(campsite), ref_(ref), unit_(campsite.content.unit[ref]) {
    site.ui().sound("card_flip");
  }

  std::string title() const override { return site.tr(unit_.name); }
  void advance(float seconds) override { age_ += seconds; }

  void lay_out(Rect room) override {
    site.ui().page("card");
    const bool phone = site.ui().phone();
    const bool owned = owns(site.progress(), ref_);
    float height = room.h > 520 && !phone ? 440 : 320;
    Rect column = room.cut_left(height * card_aspect, ui::gap).inset(0, 4);
    // On a phone the sheet needs the room in which the card's figure would stand.
    lay_out_sheet(site, site.cards, room.cut_right(phone ? room.w : 512, ui::gap), unit_, form_, tab_);
    if (phone && !owned && unit_.forms.size() > 1) height = std::min(height, column.h - 120);
    draw_turning_card(column.cut_top(height, 12).centred(height * card_aspect, height));
    if (!owned) offer_to_recruit(column.cut_top(52, ui::gap));
    if (unit_.forms.size() > 1) offer_forms(column.cut_top(ui::row_height));
    phone ? site.tableau.show(site.tableau.zone()) : pose(room.inset(0, room.h * 0.2F));
    if (site.ui().had_focus()) site.hint(ui::MenuKey::accept, "ui.choose");
    site.hint(ui::MenuKey::next_tab, "card.next_tab");
  }

 private:
  // The back narrows to an edge, and the face opens from it.
  void draw_turning_card(const Rect& rect) const {
    constexpr float turn_seconds = 0.2F;
    const float open = core::saturate(age_ / turn_seconds);
    if (open < 0.5F)
      return draw_card_back(site, site.cards, rect.centred(std::max(rect.w * (1 - 2 * open), 48.0F), rect.h));
    if (open < 1) site.ui().canvas.clip(rect.inset(rect.w * (1 - open), -16));
    draw_card(site, site.cards, rect, ref_, form_);
    site.ui().canvas.unclip();
  }

  void offer_to_recruit(const Rect& rect) {
    ui::Ui& ui = site.ui();
    const Refused refused = recruit_refusal(site.content, site.progress(), ref_);
    if (ui::slab(ui, rect, ui.tr("recruit.title"), {.enabled = !refused}).pressed) site.open(recruit_page());
    Rect room = rect.inset(ui::gap, 4);
    if (refused && unit_.price > 0)
      ui::label(ui, room.cut_bottom(20), ui.tr(*refused),
                {.size = 16, .color = ui.theme().refusal, .align = ui::Align::centre});
    ui::label(ui, room, how_to_get(site, ref_),
              {.color = refused ? ui.theme().quiet : ui.theme().gold, .align = ui::Align::centre});
  }

  PagePtr recruit_page() const { return std::make_unique<RecruitPage>(site, ref_); }

  void offer_forms(const Rect& rect) {
    const int count = static_cast<int>(unit_.forms.size());
    if (!ui::button(site.ui(), rect, site.tr("card.next_form", {{"number", form_ + 1}, {"count", count}})))
      return;
    form_ = (form_ + 1) % count;
    age_ = 0;
    site.ui().sound("card_flip");
  }

  void pose(const Rect& gap) const {
    constexpr std::array<std::string_view, 6> clips{"wave", "idle", "run", "idle", "cheer", "idle"};
    constexpr float pose_seconds = 2.2F;
    const std::string_view clip = clips[core::floor_to_int(age_ / pose_seconds) % clips.size()];
    site.tableau.show(site.tableau.zone(), {{&unit_.forms[form_], clip, 0.8F * std::sin(age_ * 0.7F)}}, gap);
  }

  Ref<Unit> ref_;
  const Unit& unit_;
  int form_ = 0;
  int tab_ = 0;
  float age_ = 0;  // of the form on show
};

}  // namespace

PagePtr card_page(Campsite& site, Ref<Unit> unit) {
  return std::make_unique<CardPage>(site, unit);
}

}  // namespace dash
