#include "games/dash/view/camp/lineup.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

class GridsPage final : public Page {
 public:
  GridsPage(Campsite& campsite, std::optional<Outing> outing) : Page(campsite), outing_(outing) {}

  std::string title() const override { return site.tr("stage.edit"); }

  void lay_out(Rect room) override {
    ui::Ui& ui = site.ui();
    ui.page("grids");
    site.tableau.show(site.tableau.zone());
    Rect row = room.cut_top(pill_height(ui), ui::gap);
    Rect main = room.cut_left((room.w - ui::gap) / 2, ui::gap);
    lay_out_grid(main, false);
    lay_out_grid(room, true);
    draw_strengths(main);
    draw_passives(room);
    if (!outing_) offer_collections(site, row, false);
    lay_out_teams(row);

    const Grids& grids = site.progress().grids();
    if (grids.support.empty() && has_spare_cards() && !ui.phone()) site.teach("camp_support");
    site.hint(ui::MenuKey::accept, "ui.choose");
    const std::optional<Card> card = card_in(grids, berth_);
    if (!card) return;
    if (site.offer(ui::MenuKey::extra, "grids.details")) site.open(card_page(site, card->unit));
    if (site.offer(ui::MenuKey::erase, "grids.remove")) change_team(site, berth_, std::nullopt);
  }

 private:
  bool has_spare_cards() const { return site.progress().owned.size() > site.progress().grids().main.size(); }

  // Leaves in `room` what lies under the cards.
  void lay_out_grid(Rect& room, bool support) {
    ui::Ui& ui = site.ui();
    ui::panel(ui, room);
    room = ui.phone() ? room.inset(12, 6) : room.inset(20, 10);
    const float height = room.h > 480 ? 240 : small_card;
    Rect heading = room.cut_top(height > small_card ? 40 : 28, ui::gap);
    ui::label(ui, heading.cut_left(ui.phone() && !support ? 116 : 152),
              ui.tr(support ? "grids.support" : "grids.main"), {.size = 24, .color = ui.theme().gold});
    ui::label(ui, heading, ui.tr(support ? "grids.support_about" : "grids.main_about"),
              {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
    Rect row = room.cut_top(height, height > small_card ? 20 : 10);
    for (int index = 0; index < grid_size; ++index)
      lay_out_berth(row.cut_left(room.w / grid_size).centred(height * card_aspect, height), {support, index});
  }

  void lay_out_berth(const Rect& rect, Berth berth) {
    ui::Ui& ui = site.ui();
    const ui::Response response = ui.interact(rect, berth_name(site, berth));
    if (const std::optional<Card> card = card_in(site.progress().grids(), berth)) {
      draw_card(site, site.cards, rect, card->unit);
    } else {
      draw_empty_berth(ui, rect);
      ui::label(ui, Rect(rect).cut_bottom(48), berth_name(site, berth),
                {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
    }
    if (!response.focused) return;
    draw_card_focus(ui, rect);
    berth_ = berth;
    if (response.pressed) site.open(pick_page(site, berth));
  }

  void draw_strengths(Rect room) const {
    ui::Ui& ui = site.ui();
    const std::vector<Card>& main = site.progress().grids().main;
    const Refused refused = outing_ ? outing_refusal(site.content, site.progress(), *outing_) : Refused{};
    const float height = std::min(room.h / 3, 56.0F);
    const auto tally = [&](Rect& row, auto emblem, const std::string& text, bool any) {
      Rect cell = row.cut_left(room.w / 3).inset(3);
      ui.canvas.fill(cell, any ? ui.theme().row : ui.theme().well, 8);
      cell = cell.inset(6, 0);
      badge(site, cell.cut_left(28, 6).centred(28, 28), emblem);
      ui::label(ui, cell, text, {.color = any ? ui.theme().text : ui.theme().quiet});
      return cell.cut_right(24).centre();
    };
    Rect types = room.cut_top(height);
    for (const Type type : core::enum_values<Type>) {
      const bool had = has(types_of(site.content, main), type);
      draw_check(ui, tally(types, type, site.word("type", type), had), had);
    }
    Rect signs = room.cut_top(height);
    for (const Sign sign : core::enum_values<Sign>) {
      const auto count =
          std::ranges::count(main, sign, [&](Card card) { return site.content.unit[card.unit].sign; });
      tally(signs, sign, ui.tr("grids.signs", {{"sign", site.word("sign", sign)}, {"count", count}}),
            count > 0);
    }
    ui::label(
        ui, room, refused ? ui.tr(*refused) : ui.tr("grids.sign_rule"),
        {.size = 16, .color = refused ? ui.theme().refusal : ui.theme().quiet, .align = ui::Align::centre});
  }

  void draw_passives(Rect room) const {
    ui::Ui& ui = site.ui();
    const std::vector<Card>& support = site.progress().grids().support;
    // A phone has no strip for the lesson.
    if (support.empty())
      ui::label(ui, room,
                ui.tr(ui.phone() && has_spare_cards() ? "lesson.camp_support" : "grids.no_passives"),
                {.color = ui.theme().quiet, .align = ui::Align::centre});
    const float height = room.h / grid_size;
    for (const Card card : support) {
      const Passive& passive = site.content.unit[card.unit].support;
      Rect row = room.cut_top(height).inset(3, ui.phone() ? 1 : 3);
      ui.canvas.fill(row, ui.theme().row, 8);
      row = row.inset(10, ui.phone() ? 0 : 1);
      if (!ui.phone())
        ui::label(ui, row.cut_left(row.w * 0.3F, ui::gap), ui.tr(passive.name), {.color = ui.theme().shield});
      ui::label(ui, row, ui.tr(passive.about));
    }
  }

  // A team that has never been built starts as a copy of the present one.
  void lay_out_teams(Rect row) {
    const Progress& progress = site.progress();
    const float width = (row.w + ui::gap) / saved_teams - ui::gap;
    for (int team = 0; team < saved_teams; ++team) {
      const bool blank = progress.teams[team].main.empty();
      const ui::Fillers number{{"number", team + 1}};
      if (!pill(site.ui(), row.cut_left(width, ui::gap),
                site.tr(blank ? "grids.blank_team" : "grids.team", number), team == progress.team))
        continue;
      site.ask(blank ? Command{.verb = Verb::save_team, .team = team, .grids = progress.grids()}
                     : Command{.verb = Verb::pick_team, .team = team});
      if (blank) site.remark(site.tr("grids.copied", number), site.theme().good);
    }
  }

  std::optional<Outing> outing_;
  Berth berth_;  // the last to have had the focus
};

}  // namespace

PagePtr grids_page(Campsite& site, std::optional<Outing> outing) {
  return std::make_unique<GridsPage>(site, outing);
}

void offer_collections(Campsite& site, Rect& row, bool on_units) {
  const bool grids = pill(site.ui(), row.cut_left(112, ui::gap), site.tr("collection.grids"), !on_units);
  const bool units = pill(site.ui(), row.cut_left(112, 32), site.tr("collection.units"), on_units);
  if (!(on_units ? grids : units)) return;
  site.close();
  site.open(on_units ? grids_page(site) : units_page(site));
}

}  // namespace dash
