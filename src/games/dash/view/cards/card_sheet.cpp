#include "games/dash/view/cards/card_sheet.hpp"

#include <fmt/format.h>

#include "games/dash/view/common/badges.hpp"
#include "ui/prompts.hpp"

namespace dash {
namespace {

DW_ENUM(SheetTab, abilities, stats, support, special)

struct Clause {
  std::string_view icon;
  std::string name;
  std::string about;
  std::optional<int> price;
  bool limit = false;  // and so priced in red rings
};
using Clauses = std::vector<Clause>;

Clauses abilities_of(const Setting& setting, const Form& form) {
  const Content& content = setting.content;
  std::vector<Ref<Ability>> all{form.attack.value_or(content.duel.attack), content.duel.guard};
  all.insert(all.end(), form.abilities.begin(), form.abilities.end());
  Clauses clauses;
  clauses.reserve(all.size() + 1);
  for (const Ref<Ability> ref : all) {
    const Ability& ability = content.ability[ref];
    clauses.push_back(
        {icon_of(content, ability), setting.tr(ability.name), setting.tr(ability.about), ability.rings});
  }
  const Ability& limit = content.ability[*form.limit];
  clauses.push_back({"icon_star", setting.tr("card.limit", {{"name", setting.tr(limit.name)}}),
                     setting.tr(limit.about), limit.red_rings, true});
  return clauses;
}

Clauses support_of(const Setting& setting, const Unit& unit) {
  return {{"icon_banner", setting.tr(unit.support.name), setting.tr(unit.support.about)},
          {"icon_scroll", setting.tr("card.support_rule"), setting.tr("card.support_about")}};
}

Clauses specials_of(const Setting& setting, const CardLook& look, const Unit& unit, const Form& form) {
  const auto& emblems = look.border(unit.kind()).emblems;
  Clauses clauses{{emblems.empty() ? std::string_view() : emblems.front().id,
                   setting.word("kind", unit.kind()), setting.word("card.kind", unit.kind())}};
  const auto add = [&](std::string_view icon, std::string_view heading, const std::optional<Change>& change) {
    if (!change) return;
    clauses.push_back({icon, setting.tr(heading, {{"name", form_name(setting, unit, change->to)}}),
                       setting.tr(change->about), change->rings});
  };
  add("icon_swap", "card.exchange", form.exchange);
  add("icon_transform", "card.transform", form.transform);
  if (form.passive) {
    clauses.push_back({"icon_gear", setting.tr("card.passive", {{"name", setting.tr(form.passive->name)}}),
                       setting.tr(form.passive->about)});
  }
  clauses.push_back({"icon_scroll", setting.tr(unit.title), setting.tr(unit.about)});
  return clauses;
}

void draw_clause_price(const Setting& setting, Rect room, const Clause& clause) {
  if (clause.price > 0) return counter(setting, room, clause.limit ? "red_ring" : "ring", *clause.price);
  ui::label(setting.ui(), room, setting.tr("card.free"), {.size = 16, .color = setting.theme().good});
}

void draw_clauses(const Setting& setting, Rect room, const Clauses& clauses) {
  ui::Ui& ui = setting.ui();
  const float indent = ui.phone() ? 52 : 60;
  const float heading = ui.phone() ? 22 : 24;
  const ui::Theme& theme = ui.theme();
  const float size = room.h > 440 ? 18 : 16;
  const auto height_of = [&](const Clause& clause) {
    return heading + ui::text_height(ui, clause.about, size, room.w - indent - 8);
  };
  float spare = room.h + 4;
  for (const Clause& clause : clauses) spare -= height_of(clause) + 4;
  const float padding = std::clamp(spare / core::to_float(clauses.size()), 0.0F, 32.0F);
  for (const Clause& clause : clauses) {
    const float height = height_of(clause);
    Rect row = room.cut_top(height + padding, 4);
    ui.canvas.fill(row, clause.limit ? gfx::blend(theme.row, theme.health, 0.25F) : theme.row, 8);
    ui::icon(ui, row.cut_left(indent).centred(40, 40), clause.icon);
    row.cut_right(8);
    row = row.centred(row.w, height);
    Rect top = row.cut_top(heading);
    if (clause.price) draw_clause_price(setting, top.cut_right(56), clause);
    ui::label(ui, top, clause.name, {.size = size + 2, .color = clause.limit ? theme.gold : theme.text});
    ui::label(ui, row, clause.about, {.size = size, .color = theme.quiet});
  }
}

// In the order of `Stat`.
std::array<float, 9> figures_of(const Stats& stats) {
  using core::to_float;
  return {stats.velocity,      to_float(stats.boost), stats.length,
          to_float(stats.hp),  to_float(stats.atk),   to_float(stats.def),
          to_float(stats.cri), to_float(stats.eva),   to_float(stats.att)};
}

// A full bar is the most that any card has.
void draw_stats(const Setting& setting, Rect room, const Stats& stats) {
  ui::Ui& ui = setting.ui();
  const auto figures = figures_of(stats);
  auto most = figures;
  for (const Ref<Unit> unit : setting.content.unit.refs()) {
    for (const Form& form : setting.content.unit[unit].forms)
      std::ranges::transform(most, figures_of(form.stats), most.begin(), std::ranges::max);
  }
  const float height = room.h / core::to_float(figures.size());
  for (int index = 0; index < std::ssize(figures); ++index) {
    const auto stat = static_cast<Stat>(index);
    Rect row = room.cut_top(height).centred(room.w, 40);
    Rect top = ui.phone() ? row.cut_left(288, ui::gap) : row.cut_top(21);
    ui::label(ui, top.cut_left(88), setting.word("card.stat", stat));
    ui::label(ui, top.cut_right(72, 8),
              setting.word("card.figure", stat, {{"number", fmt::format("{:g}", figures[index])}}),
              {.align = ui::Align::right});
    const float share = ui.eased(core::name_of(stat), figures[index] / std::max(most[index], 1.0F));
    ui::bar(ui, top.centred(top.w, 10), share, stat < Stat::hp ? ui.theme().shield : ui.theme().gold);
    ui::label(ui, row, setting.word("card.means", stat), {.size = 16, .color = ui.theme().quiet});
  }
}

}  // namespace

void lay_out_sheet(const Setting& setting, const CardLook& look, Rect room, const Unit& unit, int form,
                   int& tab) {
  ui::Ui& ui = setting.ui();
  ui::panel(ui, room);
  room = ui.phone() ? room.inset(12, 8) : room.inset(16, 12);
  std::vector<std::string> names;
  names.reserve(core::enum_values<SheetTab>.size());
  for (const SheetTab each : core::enum_values<SheetTab>) names.push_back(setting.word("card.tab", each));
  ui::tabs(ui, room.cut_top(40, 8), tab, names);
  const Form& shown = unit.forms[form];
  switch (static_cast<SheetTab>(tab)) {
    case SheetTab::abilities: return draw_clauses(setting, room, abilities_of(setting, shown));
    case SheetTab::stats: return draw_stats(setting, room, shown.stats);
    case SheetTab::support: return draw_clauses(setting, room, support_of(setting, unit));
    case SheetTab::special: return draw_clauses(setting, room, specials_of(setting, look, unit, shown));
  }
}

}  // namespace dash
