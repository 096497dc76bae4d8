#include <fmt/format.h>

#include "games/dash/view/camp/pages.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

class StagePage final : public Page {
 public:
  StagePage(Campsite& campsite, Ref<Stage> ref)
      : Page(campsite), ref_(ref), stage_(campsite.content.stage[ref]) {}

  std::string title() const override { return site.tr(stage_.name); }

  void lay_out(Rect room) override {
    site.ui().page("stage");
    draw_briefing(room.cut_left(room.w * 0.39F, ui::gap));
    const Refused refused = outing_refusal(site.content, site.progress(), {ref_});
    lay_out_team(room.cut_bottom(small_card + 24, ui::gap), refused);
    draw_foes(room);

    if (refused && !locked_by(site.content, site.progress(), ref_)) site.teach("camp_type");
    if (std::ssize(site.progress().owned) > grid_size) site.teach("camp_team");
    site.hint(ui::MenuKey::accept, "ui.choose");
  }

 private:
  void draw_briefing(Rect room) {
    ui::Ui& ui = site.ui();
    ui::panel(ui, room);
    room = ui.phone() ? room.inset(16, 10) : room.inset(20, 14);
    roomy_ = room.h > 500;
    ui::label(ui, room.cut_top(24, 6), ui.tr(site.content.zone[stage_.zone].name),
              {.size = 20, .color = ui.theme().shield});
    const std::string about = ui.tr(stage_.about);
    const float size = roomy_ ? 20 : 16;
    ui::label(ui, room.cut_top(std::min(ui::text_height(ui, about, size, room.w), room.h / 5), 8), about,
              {.size = size});
    draw_course(room);
    draw_medals(room);
    draw_rewards(room);
    draw_asides(room);
  }

  void rule_off(Rect& room) const {
    site.ui().canvas.fill(room.cut_top(roomy_ ? 22 : 8).centred(room.w, 2), site.theme().row);
  }

  // Cuts a line off `room`, writes on it, and returns the place for its icon.
  Rect line(Rect& room, const std::string& text, std::optional<bool> good = {}, bool faint = false) const {
    ui::Ui& ui = site.ui();
    const float tight = ui.phone() ? 26 : 28;
    Rect row = room.cut_top(roomy_ ? 34 : tight);
    const Rect icon = row.cut_left(28, ui::gap).centred(26, 26);
    if (good) draw_check(ui, row.cut_right(20, 4).centre(), *good);
    ui::label(ui, row, text, {.color = faint ? ui.theme().quiet : ui.theme().text});
    return icon;
  }

  void draw_course(Rect& room) const {
    ui::Ui& ui = site.ui();
    rule_off(room);
    ui::icon(ui, line(room, ui.tr(std::string(finish_of(stage_)) + ".about")),
             stage_.enemies.empty() ? "icon_flag" : "icon_sword");
    if (stage_.head_start > 0 && stage_.has_track()) {
      float theirs = 0;
      for (const Ref<Enemy> enemy : stage_.enemies)
        theirs = std::max(theirs, site.content.enemy[enemy].forms.front().stats.velocity);
      const float ours = site.leader().forms.front().stats.velocity;
      const ui::Fillers both{{"theirs", fmt::format("{:g}", theirs)}, {"ours", fmt::format("{:g}", ours)}};
      ui::icon(ui, line(room, ui.tr("stage.velocities", both), ours > theirs), "icon_boot");
    }
    const Types at_hand = types_of(site.content, site.progress().grids().main);
    const Types needs = needs_of(site.content, stage_.course);
    for (const Type type : needs)
      badge(site, line(room, ui.tr("stage.needs", {{"type", site.word("type", type)}}), has(at_hand, type)),
            type);
    if (needs.empty()) ui::icon(ui, line(room, ui.tr("stage.needs_nothing"), {}, true), "icon_map");
  }

  void draw_medals(Rect& room) const {
    rule_off(room);
    const Cleared* won = cleared(site.progress(), ref_);
    for (const auto& [name, earned] : stars_of(stage_, won != nullptr ? won->medals : Medals{}))
      draw_star(site.ui(), line(room, site.tr(name), earned ? std::optional(true) : std::nullopt, !earned),
                earned);
  }

  void draw_rewards(Rect& room) const {
    ui::Ui& ui = site.ui();
    rule_off(room);
    const bool won = cleared(site.progress(), ref_) != nullptr;
    const auto taken = won ? std::optional(true) : std::nullopt;
    if (stage_.prize > 0)
      ui::icon(ui, line(room, ui.tr("stage.prize", {{"rings", stage_.prize}}), taken, won), "ring");
    if (stage_.frees.empty()) return;
    const ui::Fillers freed{{"name", ui.tr(site.content.unit[stage_.frees.front()].name)},
                            {"more", stage_.frees.size() - 1}};
    ui::icon(
        ui,
        line(room, ui.tr(stage_.frees.size() > 1 ? "stage.frees_more" : "stage.frees", freed), taken, won),
        "icon_card");
  }

  // In what room is left: the card that waits to be freed, or else a word on each enemy.
  void draw_asides(Rect room) const {
    ui::Ui& ui = site.ui();
    room.cut_top(ui::gap);
    if (!stage_.frees.empty() && room.h >= small_card) {
      const Unit& unit = site.content.unit[stage_.frees.front()];
      Rect row = room.cut_top(small_card);
      draw_card(site, site.cards, row.cut_left(small_card * card_aspect, 16), stage_.frees.front());
      row.cut_top(40);
      return draw_passage(ui, row, ui.tr(unit.title), ui.tr(unit.about), ui.theme().gold);
    }
    std::vector<Ref<Enemy>> told;
    for (const Ref<Enemy> ref : stage_.enemies) {
      const Enemy& enemy = site.content.enemy[ref];
      if (has(told, ref) || room.h < ui::text_height(ui, ui.tr(enemy.about), 16, room.w) + 48) continue;
      if (told.empty()) rule_off(room);
      draw_passage(ui, room, ui.tr(enemy.name), ui.tr(enemy.about), ui.theme().refusal);
      told.push_back(ref);
    }
  }

  void draw_foes(Rect room) {
    ui::Ui& ui = site.ui();
    const float share = room.w / std::max(core::to_float(stage_.enemies.size()), 1.0F);
    Rect plates = room.cut_bottom(44, 4);
    site.tableau.show(stage_.zone, figures_in(site.content, stage_, site.progress()), room);
    for (const Ref<Enemy> ref : stage_.enemies) {
      const Enemy& enemy = site.content.enemy[ref];
      const std::string name = ui.tr(enemy.name);
      Rect plate = plates.cut_left(share).inset(2, 0).centred(ui::text_width(ui, name, 18) + 56, 44);
      ui::panel(ui, plate);
      plate = plate.inset(6, 2);
      badge(site, plate.cut_left(30, 4).centred(30, 30), enemy.sign);
      ui::label(ui, plate, name, {.color = enemy.boss ? ui.theme().gold : ui.theme().text});
    }
  }

  void lay_out_team(Rect room, const Refused& refused) {
    ui::Ui& ui = site.ui();
    ui::panel(ui, room);
    room = room.inset(ui.phone() ? 8 : 12);
    Rect cards = room;
    draw_main_grid(site, room);
    cards.w = room.x - cards.x;
    const bool tapped = ui.by_touch() && ui.clicked(cards);
    room.cut_left(4);
    const auto cut_pill = [&] {
      return ui.phone() ? room.cut_bottom(ui::row_height, ui::gap) : room.cut_bottom(36, 6);
    };
    const Rect suggest = cut_pill();
    const Rect edit = cut_pill();
    const ui::Response start = ui::slab(ui, room, ui.tr("stage.start"), {.enabled = !refused});
    if (refused) {
      ui::label(ui, room.inset(6, 2), ui.tr(*refused),
                {.size = 16, .color = ui.theme().refusal, .align = ui::Align::centre});
    } else {
      ui.canvas.fill(room.inset(3), ui.theme().gold.shaded(start.focused ? 1 : 0.8F), 8);
      ui::label(ui, room, ui.tr("stage.start"),
                {.size = 34, .color = ui.theme().well, .align = ui::Align::centre});
    }
    if (start.pressed) site.ask({.verb = Verb::set_out, .outing = {ref_}});
    if (pill(ui, edit, ui.tr("stage.edit"), false) || tapped) site.open(grids_page(site, Outing{ref_}));
    if (pill(ui, suggest, ui.tr("stage.suggest"), false)) suggest_a_team();
  }

  void suggest_a_team() {
    const Grids team = suggest_team(site.content, site.progress(), {ref_});
    if (team == site.progress().grids())
      return site.remark(site.tr("stage.suits_already"), site.theme().good);
    site.ask({.verb = Verb::save_team, .team = site.progress().team, .grids = team});
    site.tutor.learn("camp_team");
    site.ui().set_focus(0);
  }

  Ref<Stage> ref_;
  const Stage& stage_;
  bool roomy_ = true;
};

}  // namespace

PagePtr stage_page(Campsite& site, Ref<Stage> stage) {
  return std::make_unique<StagePage>(site, stage);
}

}  // namespace dash
