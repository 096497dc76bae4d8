#include "games/siege/view/panels.hpp"

namespace siege {
namespace {

void list_gear(const Setting& setting, const State& state, Bag& bag, ui::Rect room, ui::Footer& footer,
               PanelResult& result) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  const auto weapons = static_cast<int>(hero.weapons.size());
  const ui::Rect about = room.cut_bottom(40, ui::gap);
  const ui::List list(ui, room, weapons + 1, offer_height);
  for (int index = 0; index < weapons; ++index) {
    const Gear& gear = hero.weapons[index];
    const Weapon& weapon = content.weapon[gear.weapon];
    const std::string effect = ui.tr(index == 0                 ? "gear.in_hand"
                                     : index < equipped_weapons ? "gear.spare"
                                                                : "gear.in_bag",
                                     {{"style", ui.tr("style." + std::string(core::name_of(weapon.style)))},
                                      {"damage", core::round_to_int(weapon_damage(content, hero, gear))}});
    const ui::Response response =
        offer_choice(setting, hero, list[index],
                     {setting.model(weapon.model), name_of(setting, weapon.name, gear.upgrades), effect});
    if (!response.focused) continue;
    if (bag.doomed != index) bag.doomed = -1;
    ui::label(ui, about, ui.tr(bag.doomed == index ? "gear.really_discard" : weapon.about),
              {.size = 16, .color = bag.doomed == index ? ui.theme().refusal : ui.theme().text});
    if (index == 0) continue;
    footer.hint(ui::MenuKey::accept, "gear.equip");
    if (response.pressed) result.command = Equip{index};
    if (footer.offer(ui::MenuKey::extra, "gear.discard") && std::exchange(bag.doomed, index) == index)
      result.command = Discard{index};
    if (result.command) bag.doomed = -1;
  }
  const Armour& armour = content.armour[hero.armour];
  const Choice worn{
      setting.model(armour.model), name_of(setting, armour.name, hero.armour_upgrades),
      ui.tr("measure.defence", {{"value", core::round_to_int(stats_of(content, hero).defence)}})};
  if (offer_choice(setting, hero, list[weapons], worn).focused)
    ui::label(ui, about, ui.tr("gear.defence_about"), {.size = 16});
}

void list_skills(const Setting& setting, const State& state, ui::Rect room, ui::Footer& footer,
                 PanelResult& result) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  ui::label(
      ui, room.cut_top(24, ui::gap),
      ui.tr(hero.skill_points > 0 ? "skills.points" : "skills.no_points", {{"points", hero.skill_points}}),
      {.color = hero.skill_points > 0 ? ui.theme().gold : ui.theme().quiet});
  const ui::List list(ui, room, content.perk.size(), 72);
  for (const auto ref : content.perk.refs()) {
    const Perk& perk = content.perk[ref];
    const bool refused = Siege::refusal(content, state, setting.seat, Learn{ref}).has_value();
    auto [rect, hidden] = list[ref.index];
    if (ui::slab(ui, rect, ui.tr(perk.name), {.enabled = !refused, .hidden = hidden}).pressed)
      result.command = Learn{ref};
    if (hidden) continue;
    const int rank = rank_of(hero, ref);
    ui::label(ui, rect.cut_right(72).inset(8, 0),
              ui.tr("ui.count_of", {{"count", rank}, {"total", perk.ranks}}),
              {.color = rank > 0 ? ui.theme().gold : ui.theme().quiet, .align = ui::Align::centre});
    ui::caption(ui, rect,
                {.icon = &setting.model(perk.icon),
                 .name = ui.tr(perk.name),
                 .about = ui.tr(perk.about),
                 .faint = refused});
  }
  footer.hint(ui::MenuKey::accept, "skills.learn");
}

void list_materials(const Setting& setting, const State& state, ui::Rect room) {
  ui::Ui& ui = setting.stage.ui;
  const ui::List list(ui, room, setting.content.item.size(), 72);
  for (const auto ref : setting.content.item.refs()) {
    const Item& item = setting.content.item[ref];
    const int count = count_of(setting.hero(state), ref);
    auto [rect, hidden] = list[ref.index];
    ui::slab(ui, rect, ui.tr(item.name), {.hidden = hidden});
    if (hidden) continue;
    ui::label(ui, rect.cut_right(72).inset(12, 0), count_text(setting, count), {.align = ui::Align::right});
    ui::caption(ui, rect,
                {.icon = &setting.model(item.model),
                 .name = ui.tr(item.name),
                 .about = ui.tr(item.about),
                 .faint = count == 0});
  }
}

}  // namespace

PanelResult bag_panel(const Setting& setting, const State& state, Bag& bag) {
  ui::Ui& ui = setting.stage.ui;
  const BagTab shown = bag.tab;
  ui.page(core::name_of(shown));
  ui::Rect room = dock(ui, 584);
  int tab = static_cast<int>(shown);
  if (ui::tabs(ui, room.cut_top(40, 12), tab,
               {ui.tr("bag.gear"), ui.tr("bag.skills"), ui.tr("bag.materials")}))
    bag = {static_cast<BagTab>(tab)};
  ui::Footer footer(ui, room);
  PanelResult result;
  switch (shown) {
    case BagTab::gear: list_gear(setting, state, bag, room, footer, result); break;
    case BagTab::skills: list_skills(setting, state, room, footer, result); break;
    case BagTab::materials: list_materials(setting, state, room); break;
  }
  result.close = footer.back("ui.close");
  return result;
}

}  // namespace siege
