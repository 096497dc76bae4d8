// Choosing what to set up, and tending what has been.
#include "games/siege/view/panels.hpp"
#include "games/siege/view/sheet.hpp"

namespace siege {

std::vector<Design> kits_of(const Content& content, const Hero& hero) {
  std::vector<Design> kits;
  for (const Stack& stack : hero.items) {
    if (const auto design = stack.count > 0 ? design_of(content, stack.item) : std::nullopt)
      kits.push_back(*design);
  }
  return kits;
}

PanelResult lay_out(const Setting& setting, const State& state, KitsPanel& /*panel*/) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const std::vector<Design> kits = kits_of(setting.content, hero);
  ui.page("kits");
  ui::Rect room = dock(
      ui, 112 + (choice_height(ui) + ui::gap) * core::to_float(std::clamp<std::size_t>(kits.size(), 4, 7)));
  ui::label(ui, room.cut_top(32, ui::gap), ui.tr("fixture.which"), {.size = 24});
  Spread spread = spread_of(ui, room);
  Sheet sheet(setting, spread.card);
  spread.footer.hint(ui::MenuKey::accept, "ui.choose");
  PanelResult result{.close = spread.footer.back("ui.close")};
  const ui::List list(ui, spread.list, static_cast<int>(kits.size()), choice_height(ui));
  for (int index = 0; index < std::ssize(kits); ++index) {
    const Blueprint& blueprint = *kits[index].blueprint;
    const ui::Response response =
        offer_choice(setting, hero, list[index],
                     {setting.model(blueprint.model), ui.tr(blueprint.name),
                      ui.tr("measure.owned", {{"value", count_of(hero, blueprint.kit)}})});
    if (confirmed(ui, spread.footer, response, "fixture.set_up")) result.carry = Carried{kits[index]};
    if (!response.focused) continue;
    sheet.title(ui.tr(blueprint.name));
    sheet.design(state, kits[index]);
    sheet.picture(blueprint.model);
  }
  return result;
}

PanelResult lay_out(const Setting& setting, const State& state, FixturePanel& panel) {
  const Content& content = setting.content;
  const auto fixture = find_fixture(content, state, panel.fixture);
  if (!fixture) return {.close = true};
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const Blueprint& blueprint = *fixture->design.blueprint;
  ui.page("fixture");
  ui::Rect room = dock(ui, 400);
  ui::label(ui, room.cut_top(32, ui::gap), ui.tr(blueprint.name), {.size = 24});
  Spread spread = spread_of(ui, room);
  Sheet sheet(setting, spread.card);
  spread.footer.hint(ui::MenuKey::accept, "ui.choose");
  PanelResult result{.close = spread.footer.back("station.leave")};

  const auto next_row = [&] { return ui::List::Row{spread.list.cut_top(choice_height(ui), ui::gap)}; };
  // Returns whether it has the focus.
  const auto offer = [&](const Command& command, std::string_view verb, Choice choice) {
    choice.refusal = Siege::refusal(content, state, setting.seat, command);
    const ui::Response response = offer_choice(setting, hero, next_row(), choice);
    if (!choice.refusal && confirmed(ui, spread.footer, response, verb)) result.command = command;
    return response.focused;
  };
  Design shown = fixture->design;
  Price price;
  const Price repair = fixture->condition < 1 ? repair_price(content, state, *fixture) : Price{};
  if (offer(Repair{fixture->id}, "fixture.repair",
            {setting.model("icon_repair"), ui.tr("fixture.repair"),
             ui.tr("fixture.condition", {{"value", percent_text(setting, fixture->condition)}}),
             percent_text(setting, 1), repair})) {
    price = repair;
  }
  if (const auto next = next_tier(content, fixture->design)) {
    const Blueprint& better = *next->blueprint;
    if (offer(Improve{fixture->id}, "fixture.improve",
              {setting.model(better.model), ui.tr("fixture.improve"), ui.tr(better.name), "", better.cost})) {
      shown = *next;
      price = better.cost;
    }
  }
  const ui::Response move = offer_choice(
      setting, hero, next_row(), {setting.model("icon_boot"), ui.tr("fixture.move"), ui.tr("fixture.free")});
  if (confirmed(ui, spread.footer, move, "fixture.move"))
    result.carry = Carried{fixture->design, fixture->id};
  offer(Sell{fixture->id}, "fixture.sell",
        {setting.model("coin"), ui.tr("fixture.sell"),
         ui.tr("fixture.refund", {{"refund", list_text(setting, refund_for(*fixture))}})});
  sheet.design(state, shown, &fixture->design);
  sheet.cost(hero, price);
  sheet.picture(shown.blueprint->model);
  return result;
}

}  // namespace siege
