#include "games/siege/view/panels.hpp"

namespace siege {
namespace {

std::string_view mood_name(float happiness) {
  if (happiness < 0.15F) return "mood.wretched";
  if (happiness < 0.4F) return "mood.uneasy";
  return happiness < 0.7F ? "mood.content" : "mood.cheerful";
}

void draw_keeper(const Setting& setting, const Station& station, ui::Rect head) {
  ui::Ui& ui = setting.stage.ui;
  const Trade& trade = setting.content.trade[station.trade];
  const ui::Rect face = head.cut_left(head.h, 12);
  ui.canvas.fill(face, ui.theme().row, 10);
  const ui::Rect title = head.cut_top(28, 2);
  if (!station.keeper) {
    ui.canvas.portrait(face.inset(4), {&setting.model(trade.model)}, gfx::white.shaded(0.6F));
    ui::label(ui, title, ui.tr("station.abandoned", {{"trade", ui.tr(trade.name)}}), {.size = 24});
    ui::label(ui, head, ui.tr("station.abandoned_about", {{"round", station.staffed_after_round}}),
              {.size = 16, .color = ui.theme().refusal});
    return;
  }
  const Folk& folk = setting.content.folk[station.keeper->who];
  const float happiness = station.keeper->happiness;
  ui.canvas.portrait(face.inset(2),
                     {.model = &setting.model(folk.model), .turn = Vec3(0.1F, 0.35F, 0), .zoom = 1.5F});
  ui::label(ui, title, ui.tr("station.keeper", {{"name", ui.tr(folk.name)}, {"trade", ui.tr(trade.name)}}),
            {.size = 24});
  const int discount = core::round_to_int((happiness * 2 - 1) * setting.content.village.happy_discount * 100);
  const char* prices = discount > 0 ? "station.cheaper" : discount < 0 ? "station.dearer" : "station.usual";
  ui::label(ui, head.cut_top(22, 6),
            ui.tr(prices, {{"mood", ui.tr(mood_name(happiness))}, {"percent", std::abs(discount)}}),
            {.size = 16, .color = ui.theme().quiet});
  ui::bar(ui, head.cut_top(8), happiness, discount >= 0 ? ui.theme().good : ui.theme().refusal);
}

// What the service is for, and who makes the first thing that the hero lacks for it.
std::string advice_on(const Setting& setting, const Hero& hero, const Offer& offer) {
  const Content& content = setting.content;
  const std::string about = setting.tr(content.service[offer.service].about);
  const auto lacking = std::ranges::find_if(offer.price, [&](const Stack& stack) {
    return stack.item != content.heroes.coin && count_of(hero, stack.item) < stack.count;
  });
  if (lacking == offer.price.end()) return about;
  const Item& item = content.item[lacking->item];
  return setting.tr("station.advice",
                    {{"about", about}, {"item", setting.tr(item.name)}, {"source", setting.tr(item.about)}});
}

}  // namespace

PanelResult station_panel(const Setting& setting, const State& state, const Station& station) {
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const std::vector<Offer> offers = offers_at(setting.content, state, setting.seat, station.trade);
  ui.page("station");
  ui::Rect room = dock(ui, 252 + (offer_height + ui::gap) * core::to_float(offers.size()));
  draw_keeper(setting, station, room.cut_top(72, ui::gap));
  const Trade& trade = setting.content.trade[station.trade];
  ui::label(ui, room.cut_top(40, ui::gap),
            ui.tr(station.keeper ? setting.content.folk[station.keeper->who].about : trade.about),
            {.size = 16, .color = ui.theme().quiet});
  ui::Footer footer(ui, room);
  const ui::Rect advice = room.cut_bottom(60, -ui::gap).moved(0, 10);

  PanelResult result;
  const ui::List list(ui, room, static_cast<int>(offers.size()), offer_height);
  for (int index = 0; index < std::ssize(offers); ++index) {
    const Offer& offer = offers[index];
    const Service& service = setting.content.service[offer.service];
    const std::string effect =
        ui.tr("measure." + std::string(core::name_of(offer.measure)), {{"value", offer.before}});
    const ui::Response response = offer_choice(setting, hero, list[index],
                                               {setting.model(service.icon), ui.tr(service.name), effect,
                                                std::to_string(offer.after), offer.price, offer.refusal});
    if (response.focused) ui::label(ui, advice, advice_on(setting, hero, offer), {.size = 16});
    if (response.pressed) result.command = Buy{offer.service};
  }
  footer.hint(ui::MenuKey::accept, "station.buy");
  result.close = footer.back("station.leave");
  return result;
}

PanelResult turret_panel(const Setting& setting, const State& state, const Turret& turret) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const TurretKind& kind = content.turret[turret.kind];
  ui.page("turret");
  ui::Rect room = dock(ui, 296);
  ui::caption(ui, room.cut_top(80, ui::gap),
              {.icon = &setting.model(kind.model),
               .name = ui.tr(kind.name),
               .about = ui.tr(kind.about),
               .name_size = 24});
  ui::Footer footer(ui, room);

  PanelResult result;
  const auto offer = [&](const Command& command, Choice choice) {
    choice.refusal = Siege::refusal(content, state, setting.seat, command);
    if (offer_choice(setting, setting.hero(state), {room.cut_top(offer_height, ui::gap)}, choice).pressed)
      result.command = command;
  };
  const auto percent = [&](float share) {
    return ui.tr("ui.percent", {{"number", core::round_to_int(share * 100)}});
  };
  offer(RepairTurret{turret.id}, {setting.model("icon_repair"), ui.tr("turret.repair"),
                                  ui.tr("turret.condition", {{"value", percent(turret.condition)}}),
                                  percent(1), repair_price(content, state, turret)});
  std::string refund;
  for (const Stack& stack : refund_for(content, turret)) {
    const std::string item =
        ui.tr("item.some", {{"count", stack.count}, {"item", ui.tr(content.item[stack.item].name)}});
    refund = refund.empty() ? item : ui.tr("list.next", {{"list", refund}, {"item", item}});
  }
  offer(SellTurret{turret.id},
        {setting.model("coin"), ui.tr("turret.sell"),
         ui.tr(refund.empty() ? "turret.worthless" : "turret.refund", {{"refund", refund}})});
  footer.hint(ui::MenuKey::accept, "ui.choose");
  result.close = footer.back("station.leave");
  return result;
}

}  // namespace siege
