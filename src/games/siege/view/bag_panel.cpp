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

std::optional<Command> list_gear(const Setting& setting, const State& state, ui::Rect room,
                                 ui::Footer& footer) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  Sheet sheet(setting, room.cut_right(sheet_width, 16));
  ui::label(ui, room.cut_bottom(20, 4),
            ui.tr("gear.room", {{"count", bag_count(hero)}, {"most", content.gear.bag_size}}),
            {.size = 16, .color = bag_is_full(content, hero) ? ui.theme().refusal : ui.theme().quiet});
  const float present_power = hero_power(content, hero);
  const std::vector<const Gear*> pieces = gear_in_order(hero);
  const ui::List list(ui, room, static_cast<int>(pieces.size()), choice_height);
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

std::optional<Command> list_supplies(const Setting& setting, const State& state, ui::Rect room,
                                     ui::Footer& footer) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  std::vector<Ref<Item>> items = content.item.refs();
  std::erase_if(items,
                [&](Ref<Item> item) { return count_of(hero, item) == 0 && item != content.heroes.coin; });
  std::ranges::stable_partition(items, [&](Ref<Item> item) { return potion_of(content, item).has_value(); });

  Sheet sheet(setting, room.cut_right(sheet_width, 16));
  const ui::List list(ui, room, static_cast<int>(items.size()), choice_height);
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

void list_figures(const Setting& setting, const State& state, ui::Rect room) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const HeroStats stats = stats_of(setting.content, hero);
  const HeroClass& hero_class = setting.content.class_[hero.class_];
  Sheet sheet(setting, room.cut_left(sheet_width, 16));
  sheet.title(ui.tr(hero_class.name));
  sheet.quiet(ui.tr(hero_class.about));
  sheet.space();
  sheet.figure("figure.health", std::ceil(stats.full_health));
  sheet.figure("figure.defence", stats.defence);
  sheet.figure("figure.damage_per_second",
               figures_of(setting.content, hero, hero.in_hand()).damage_per_second);
  sheet.figure("figure.critical", stats.critical_chance * 100);
  sheet.figure("figure.speed", stats.speed);
  sheet.figure("figure.roll", stats.roll_distance);
  sheet.figure("figure.roll_immunity", core::to_seconds(stats.roll_immunity) * 1000);
  sheet.space();
  sheet.quiet(ui.tr("figure.defence_about"));
  sheet.picture(hero_class.model);

  const std::vector<BonusLine> lines = bonus_lines(stats.boosts);
  if (lines.empty())
    ui::label(ui, room, ui.tr("figure.no_bonuses"), {.color = ui.theme().quiet, .align = ui::Align::centre});
  const ui::List list(ui, room, static_cast<int>(lines.size()), 44);
  for (int index = 0; index < std::ssize(lines); ++index) {
    const std::string text = ui.tr(lines[index].key, {{"amount", lines[index].amount}});
    const auto [rect, hidden] = list[index];
    ui::slab(ui, rect, text, {.hidden = hidden});
    if (!hidden)
      ui::label(ui, rect.inset(12, 2), text,
                {.size = 16, .color = lines[index].penalty ? ui.theme().refusal : ui.theme().text});
  }
}

// Every enemy, with those of the coming wave first.
void list_foes(const Setting& setting, const State& state, ui::Rect room) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const auto abroad = [&](Ref<EnemyKind> kind) {
    return std::ranges::count(state.plan.arrivals, kind, &Arrivals::kind) > 0;
  };
  std::vector<Ref<EnemyKind>> kinds = content.enemy.refs();
  std::ranges::stable_partition(kinds, abroad);
  Sheet sheet(setting, room.cut_right(sheet_width, 16));
  const ui::List list(ui, room, static_cast<int>(kinds.size()), choice_height);
  for (int index = 0; index < std::ssize(kinds); ++index) {
    const EnemyKind& kind = content.enemy[kinds[index]];
    const std::string faction = ui.tr(content.faction[kind.faction].name);
    const Choice choice{
        .icon = setting.model(kind.model),
        .name = ui.tr(kind.name),
        .effect = abroad(kinds[index]) ? ui.tr("foes.tonight", {{"faction", faction}}) : faction,
        .color = kind.boss ? ui.theme().gold : ui.theme().text};
    if (!offer_choice(setting, setting.hero(state), list[index], choice).focused) continue;
    sheet.title(choice.name, choice.color);
    sheet.text(ui.tr(kind.about));
    sheet.space();
    sheet.quiet(ui.tr(content.faction[kind.faction].about));
    sheet.picture(kind.model);
  }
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
  if (ui::tabs(ui, room.cut_top(36, 12).cut_left(dock_width - 32), tab, names))
    panel.tab = static_cast<BagTab>(tab);
  ui::Footer footer(ui, room);
  PanelResult result{.close = footer.back("ui.close")};
  switch (shown) {
    case BagTab::gear: result.command = list_gear(setting, state, room, footer); break;
    case BagTab::supplies: result.command = list_supplies(setting, state, room, footer); break;
    case BagTab::skills: result.command = lay_out_web(setting, state, panel.web, room, footer); break;
    case BagTab::foes: list_foes(setting, state, room); break;
    case BagTab::hero: list_figures(setting, state, room); break;
  }
  return result;
}

}  // namespace siege
