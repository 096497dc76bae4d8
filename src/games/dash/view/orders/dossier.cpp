#include "games/dash/view/orders/dossier.hpp"

#include "games/dash/rules/team/conditions.hpp"
#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/orders/plates.hpp"
#include "ui/prompts.hpp"

namespace dash {
namespace {

struct Entry {
  std::string_view icon;
  std::string name;
  std::string about;
};

std::vector<Entry> entries_of(const Setting& setting, const Duel& duel, const Sides& sides, Who who) {
  const Content& content = setting.content;
  const Fighter& fighter = sides[who];
  const Form& form = form_of(content, fighter);
  std::vector<Entry> entries;
  const auto add = [&](std::string_view icon, std::string_view heading, const auto& thing,
                       ui::Fillers fillers = {}) {
    fillers.emplace_back("name", setting.tr(thing.name));
    entries.push_back({icon, setting.tr(heading, fillers), setting.tr(thing.about)});
  };
  if (who.side == Side::foes && duel.intents[who.slot].ability) {
    const Ability& next = content.ability[*duel.intents[who.slot].ability];
    add(icon_of(content, next), "dossier.next", next);
  }
  if (fighter.guarding) add("icon_shield", "dossier.lasting", content.ability[content.duel.guard]);
  for (const Borne& borne : fighter.statuses) {
    const Status& status = content.status[borne.status];
    const std::string_view timed = borne.stacks > 1 ? "dossier.stacked_timed" : "dossier.timed";
    const std::string_view lasting = borne.stacks > 1 ? "dossier.stacked" : "dossier.lasting";
    add(status.icon.id, borne.turns > 0 ? timed : lasting, status,
        {{"stacks", borne.stacks}, {"turns", borne.turns}});
  }
  if (form.passive) add("icon_gear", "dossier.passive", *form.passive);
  if (form.transform && !form.transform->about.empty())
    entries.push_back(
        {"icon_transform", setting.tr("dossier.transforms"), setting.tr(form.transform->about)});
  if (fighter.enemy) {
    add("icon_scroll", "dossier.lasting", content.enemy[*fighter.enemy]);
  } else {
    for (const Ref<Unit> unit : sides.support)
      add("icon_card", "dossier.support", content.unit[unit].support);
  }
  return entries;
}

void draw_figures(const Setting& setting, const Sides& sides, Who who, Rect column) {
  ui::Ui& ui = setting.ui();
  const Fighter& fighter = sides[who];
  const Rect art = column.cut_top(ui.phone() ? std::min(column.h - 216, 176.0F) : 176, 8);
  ui.canvas.fill(art, ui.theme().row, 10);
  portrait(setting, art.inset(4), form_of(setting.content, fighter).models);
  const Sign sign = sign_of(setting.content, fighter);
  Rect row = column.cut_top(32, 8);
  badge(setting, row.cut_left(32, 8), sign);
  ui::label(ui, row, setting.word("dossier.sign", sign), {.size = 16});
  for (const Stat which : {Stat::hp, Stat::atk, Stat::def, Stat::cri, Stat::eva, Stat::att}) {
    row = column.cut_top(26, 2);
    const int value = which == Stat::hp ? most_hp(setting.content, sides, who)
                                        : core::round_to_int(stat(setting.content, sides, who, which));
    const std::string_view key = which == Stat::hp                          ? "duel.hp"
                                 : which == Stat::cri || which == Stat::eva ? "ui.percent"
                                                                            : "dossier.number";
    ui::label(ui, row.cut_right(104), ui.tr(key, {{"number", value}, {"hp", fighter.hp}, {"most", value}}),
              {.size = 20, .align = ui::Align::right});
    ui::label(ui, row, setting.word("dossier.stat", which), {.color = ui.theme().quiet});
  }
}

}  // namespace

std::optional<Who> lay_out_dossier(const Setting& setting, const Duel& duel, const Sides& sides, Who who) {
  ui::Ui& ui = setting.ui();
  ui.page("duel_dossier");
  Rect room = ui::window(ui, ui.tr(name_of(setting.content, sides[who])), ui.phone() ? 832 : 944, 544);
  ui::Footer footer(ui, room);
  draw_figures(setting, sides, who, room.cut_left(ui.phone() ? 232 : 256, 24));
  const std::vector<Entry> entries = entries_of(setting, duel, sides, who);
  const ui::List list(ui, room, static_cast<int>(entries.size()), 72);
  for (int index = 0; index < std::ssize(entries); ++index) {
    const Entry& entry = entries[index];
    const ui::List::Row row = list[index];
    ui::slab(ui, row.rect, entry.name, {.hidden = row.hidden});
    if (!row.hidden) ui::caption(ui, row.rect, {&ui.model(entry.icon), entry.name, entry.about});
  }

  const Group group = everyone(sides);
  const std::vector<Who> all(group.begin(), group.end());
  const bool earlier = footer.offer(ui::MenuKey::previous_tab, "dossier.previous");
  const bool later = footer.offer(ui::MenuKey::next_tab, "dossier.following");
  if (footer.back() || ui.keys.take(ui::MenuKey::extra)) return std::nullopt;
  if (earlier || later) ui.forget_focus();
  const auto index = std::ranges::find(all, who) - all.begin();
  return all[(index + std::ssize(all) + int{later} - int{earlier}) % std::ssize(all)];
}

}  // namespace dash
