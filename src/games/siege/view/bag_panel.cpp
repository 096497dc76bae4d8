#include "games/siege/view/panels.hpp"
#include "games/siege/view/sheet.hpp"

namespace siege {
namespace {

// What is equipped, and then the bag with its newest first.
std::vector<const Gear*> gear_in_order(const Hero& hero) {
  std::vector<const Gear*> pieces;
  for (const Slot slot : core::enum_values<Slot>) {
    if (const Gear* piece = hero.in(slot)) pieces.push_back(piece);
  }
  for (const Gear& piece : hero.gear | std::views::reverse) {
    if (!slot_of(hero, piece.id)) pieces.push_back(&piece);
  }
  return pieces;
}

std::optional<Command> offer_uses(const Hero& hero, const Gear& piece, bool pressed, ui::Footer& footer) {
  const auto slot = slot_of(hero, piece.id);
  if (slot == Slot::hand) return std::nullopt;
  std::optional<Command> command;
  const bool worn = slot && piece.armour;
  if (footer.offer(ui::MenuKey::accept, worn           ? "gear.take_off"
                                        : piece.armour ? "gear.wear"
                                                       : "gear.wield") ||
      pressed) {
    command = worn ? Command(Unequip{piece.id}) : Command(Equip{piece.id});
  }
  if (piece.weapon && !slot && footer.offer(ui::MenuKey::erase, "gear.make_spare"))
    command = Equip{piece.id, true};
  if (footer.offer(ui::MenuKey::extra, "gear.dismantle")) command = Dismantle{piece.id};
  return command;
}

std::optional<Command> list_gear(const Setting& setting, const State& state, Spread& spread) {
  auto& [room, card, footer] = spread;
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  ui::label(ui, (ui.phone() ? card : room).cut_bottom(20, 4),
            ui.tr("gear.room", {{"count", bag_count(hero)}, {"most", content.gear.bag_size}}),
            {.size = 16, .color = bag_is_full(content, hero) ? ui.theme().refusal : ui.theme().quiet});
  Sheet sheet(setting, card);
  const float present_power = hero_power(content, hero);
  const std::vector<const Gear*> pieces = gear_in_order(hero);
  const ui::List list(ui, room, static_cast<int>(pieces.size()), choice_height(ui));
  std::optional<Command> command;
  for (int index = 0; index < std::ssize(pieces); ++index) {
    const Gear& piece = *pieces[index];
    Choice choice = choice_of(setting, hero, piece);
    if (hero.dismantling == piece.id) {
      choice.effect =
          ui.tr("gear.dismantling", {{"done", percent_text(setting, dismantle_progress(content, hero))}});
    }
    const ui::Response response = offer_choice(setting, hero, list[index], choice);
    const float gain = figures_of(content, hero, piece).power - present_power;
    if (!list[index].hidden && !slot_of(hero, piece.id) && gain > 0) {
      ui::arrow(ui, {list[index].rect.right() - 20, list[index].rect.bottom() - 16}, {0, -1}, 14,
                ui.theme().good);
    }
    if (!response.focused) continue;
    sheet.gear(hero, piece);
    sheet.space();
    sheet.quiet(ui.tr("gear.salvage", {{"parts", list_text(setting, salvage_of(content, piece))}}));
    sheet.picture(gear_model(content, piece));
    command = offer_uses(hero, piece, response.pressed, footer);
  }
  return command;
}

std::optional<Command> list_supplies(const Setting& setting, const State& state, Spread& spread) {
  auto& [room, card, footer] = spread;
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  std::vector<Ref<Item>> items = content.item.refs();
  std::erase_if(items,
                [&](Ref<Item> item) { return count_of(hero, item) == 0 && item != content.heroes.coin; });
  std::ranges::stable_partition(items, [&](Ref<Item> item) { return potion_of(content, item).has_value(); });

  Sheet sheet(setting, card);
  const ui::List list(ui, room, static_cast<int>(items.size()), choice_height(ui));
  std::optional<Command> command;
  for (int index = 0; index < std::ssize(items); ++index) {
    const Item& item = content.item[items[index]];
    const auto potion = potion_of(content, items[index]);
    const std::string held = ui.tr(potion == hero.potion ? "supplies.on_belt" : "measure.owned",
                                   {{"value", count_of(hero, items[index])}});
    const ui::Response response =
        offer_choice(setting, hero, list[index], {setting.model(item.model), ui.tr(item.name), held});
    if (!response.focused) continue;
    sheet.title(ui.tr(item.name));
    sheet.item(state, items[index]);
    sheet.picture(item.model);
    if (!potion) continue;
    if (footer.offer(ui::MenuKey::accept, "supplies.select") || response.pressed)
      command = SelectPotion{*potion};
    if (footer.offer(ui::MenuKey::extra, "supplies.drink")) command = Drink{*potion};
  }
  return command;
}

}  // namespace

PanelResult lay_out(const Setting& setting, const State& state, BagPanel& panel) {
  ui::Ui& ui = setting.stage.ui;
  const BagTab shown = panel.tab;
  ui.page(core::name_of(shown));
  ui::Rect room = dock(ui, 584, shown == BagTab::skills ? 1232 : dock_width);
  std::vector<std::string> names;
  names.reserve(core::enum_names<BagTab>.size());
  for (const std::string_view tab : core::enum_names<BagTab>)
    names.push_back(ui.tr("bag." + std::string(tab)));
  int tab = static_cast<int>(shown);
  // On a phone the tabs head only the list, and the card has the height that they would take.
  ui::Rect tabs = ui.phone() ? ui::Rect{} : room.cut_top(36, 12).cut_left(dock_width - 32);
  Spread spread = spread_of(ui, room);
  if (ui.phone()) tabs = spread.list.cut_top(40, 12);
  if (ui::tabs(ui, tabs, tab, names)) panel.tab = static_cast<BagTab>(tab);
  PanelResult result{.close = spread.footer.back("ui.close")};
  switch (shown) {
    case BagTab::gear: result.command = list_gear(setting, state, spread); break;
    case BagTab::supplies: result.command = list_supplies(setting, state, spread); break;
    case BagTab::skills: result.command = lay_out_web(setting, state, panel.web, spread); break;
    case BagTab::foes: list_foes(setting, state, spread.list, spread.card); break;
    case BagTab::hero: list_figures(setting, state, spread.list, spread.card); break;
  }
  return result;
}

}  // namespace siege
