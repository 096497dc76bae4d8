// The two pages that are an album: all the units, and the choice of one for a team.
#include "games/dash/view/camp/album.hpp"
#include "games/dash/view/camp/lineup.hpp"
#include "games/dash/view/camp/tokens.hpp"

namespace dash {
namespace {

constexpr float notes_width = 272;

class UnitsPage final : public Page {
 public:
  explicit UnitsPage(Campsite& campsite) : Page(campsite), album_(campsite, true) {}

  void lay_out(Rect room) override {
    constexpr int first_card = 6;
    site.ui().page("units", first_card);
    site.tableau.show(site.tableau.zone());
    Rect row = room.cut_top(pill_height(site.ui()), ui::gap);
    offer_collections(site, row, true);
    album_.lay_out_filters(row);
    const Rect notes = room.cut_right(notes_width, ui::gap);
    const Album::Leaf leaf = album_.lay_out_cards(room);
    const Rect buttons = draw_leaf_notes(site, notes, leaf);
    const bool asked = buttons.w > 0 && ui::button(site.ui(), buttons, site.tr("grids.details"));
    if (leaf.pressed || asked) site.open(card_page(site, *leaf.unit));
    site.tutor.learn("camp_recruit");
    site.hint(ui::MenuKey::accept, "map.open");
  }

 private:
  Album album_;
};

class PickPage final : public Page {
 public:
  PickPage(Campsite& campsite, Berth berth) : Page(campsite), album_(campsite, false), berth_(berth) {}

  std::string title() const override { return site.tr("grids.pick", {{"berth", berth_name(site, berth_)}}); }

  void lay_out(Rect room) override {
    constexpr int first_card = 4;
    ui::Ui& ui = site.ui();
    ui.page("pick", first_card + first_spare());
    site.tableau.show(site.tableau.zone());
    Rect row = room.cut_top(pill_height(ui), ui::gap);
    const Rect empty = row.cut_right(notes_width, ui::gap);
    album_.lay_out_filters(row);
    if (pill(ui, empty, ui.tr("grids.leave_empty"), false)) pick(std::nullopt);
    const Rect notes = room.cut_right(notes_width, ui::gap);
    const Album::Leaf leaf = album_.lay_out_cards(room);
    if (const Rect buttons = draw_leaf_notes(site, notes, leaf); buttons.w > 0)
      offer_buttons(buttons, *leaf.unit);
    if (leaf.pressed) pick(Card{*leaf.unit});
    site.hint(ui::MenuKey::accept, "ui.choose");
    if (leaf.unit && site.offer(ui::MenuKey::extra, "grids.details")) site.open(card_page(site, *leaf.unit));
  }

 private:
  void offer_buttons(Rect row, Ref<Unit> unit) {
    ui::Ui& ui = site.ui();
    if (ui::button(ui, row.cut_left((row.w - ui::gap) / 2, ui::gap), ui.tr("grids.details")))
      site.open(card_page(site, unit));
    if (ui::button(ui, row, ui.tr("ui.choose"))) pick(Card{unit});
  }

  // The first card that is in neither grid, or else the first of all.
  int first_spare() const {
    const std::vector<Card>& owned = site.progress().owned;
    const auto spare =
        std::ranges::find_if(owned, [&](Card card) { return !berth_of(site.progress().grids(), card); });
    return spare == owned.end() ? 0 : static_cast<int>(spare - owned.begin());
  }

  void pick(std::optional<Card> card) {
    if (change_team(site, berth_, card)) site.close();
  }

  Album album_;
  Berth berth_;
};

}  // namespace

PagePtr units_page(Campsite& site) {
  return std::make_unique<UnitsPage>(site);
}

PagePtr pick_page(Campsite& site, Berth berth) {
  return std::make_unique<PickPage>(site, berth);
}

}  // namespace dash
