// Infinite Rush.
#include "games/dash/view/camp/pages.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/cards/card_art.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

class RushPage final : public Page {
 public:
  RushPage(Campsite& campsite, const Outing& last)
      : Page(campsite), last_(last.rush.value_or(Rush::only_dash)) {}

  void lay_out(Rect room) override {
    ui::Ui& ui = site.ui();
    ui.page("rush", static_cast<int>(last_));
    site.tableau.show(site.content.rush.zones.front());
    const Rect team = room.cut_bottom(64, 12);
    const float width = (room.w - 32) / 3;
    for (const Rush rush : core::enum_values<Rush>) lay_out_mode(room.cut_left(width, 16).inset(0, 4), rush);
    lay_out_team(team);
    site.hint(ui::MenuKey::accept, "stage.start");
  }

 private:
  void lay_out_mode(const Rect& rect, Rush rush) {
    ui::Ui& ui = site.ui();
    const std::string name = site.word("rush", rush);
    const ui::Response response = ui::slab(ui, rect, name);
    if (response.focused) last_ = rush;
    if (response.pressed) site.ask({.verb = Verb::set_out, .outing = {.rush = rush}});
    Rect room = rect.inset(12);
    draw_poster(room.cut_top(room.h - 208, ui::gap), rush);
    room = room.inset(4, 0);
    ui::label(ui, room.cut_top(36, 2), name, {.size = 30, .color = ui.theme().gold});
    Rect record = room.cut_bottom(40, 4);
    ui::label(ui, room, site.word("rush.about", rush, {{"purse", site.content.rush.purse}}),
              {.size = 20, .top = true});
    ui.canvas.fill(record, ui.theme().well, 8);
    const int best = site.progress().record(rush);
    ui::icon(ui, record.cut_left(48).inset(4), "icon_trophy", gfx::white.faded(best > 0 ? 1 : 0.4F));
    ui::label(ui, record,
              best > 0 ? site.word("rush.record", rush, {{"best", best}}) : ui.tr("rush.no_record"),
              {.size = 20, .color = best > 0 ? ui.theme().text : ui.theme().quiet});
  }

  // The leader runs, the first boss waits, or both.
  void draw_poster(const Rect& window, Rush rush) const {
    draw_art_ground(site, site.cards, window, static_cast<Sign>((static_cast<int>(rush) + 1) % 3));
    const float side = std::min(window.h, window.w * 0.66F);
    const float apart = rush == Rush::dash_and_duel ? (window.w - side) / 2 : 0;
    const auto draw_player = [&](const Form& form, std::string_view clip, float across, float turn) {
      const gfx::Model& model = site.model(form.models.front());
      site.ui().canvas.portrait(window.centred(side, side).moved(across, 0),
                                {&model, {{model.clip(clip), 0.25F}}, Vec3(0.1F, turn, 0), 0.95F});
    };
    const Content& content = site.content;
    const std::vector<Ref<Enemy>> enemies = content.enemy.refs();
    const auto boss = std::ranges::min_element(enemies, {}, [&](Ref<Enemy> enemy) {
      return std::tuple(content.enemy[enemy].rank == 0, !content.enemy[enemy].boss,
                        content.enemy[enemy].rank);
    });
    if (rush != Rush::only_dash) draw_player(content.enemy[*boss].forms.front(), "wind_up", apart, -0.4F);
    if (rush != Rush::only_duel) draw_player(site.leader().forms.front(), "sprint", -apart, 0.8F);
  }

  void lay_out_team(Rect room) {
    ui::Ui& ui = site.ui();
    ui::panel(ui, room);
    room = room.inset(12, 8);
    if (ui::button(ui, room.cut_right(176, ui::gap), ui.tr("stage.edit")))
      site.open(grids_page(site, Outing{.rush = last_}));
    const float width = room.w / grid_size;
    for (const Card card : site.progress().grids().main) {
      const Unit& unit = site.content.unit[card.unit];
      Rect cell = room.cut_left(width);
      portrait(site, cell.cut_left(56, 4), unit.forms.front().models);
      badge(site, cell.cut_left(26, ui::gap).centred(26, 26), unit.sign);
      ui::label(ui, cell, ui.tr(unit.name));
    }
  }

  Rush last_;
};

}  // namespace

PagePtr rush_page(Campsite& site, const Outing& last) {
  return std::make_unique<RushPage>(site, last);
}

}  // namespace dash
