#include "games/siege/view/panels.hpp"
#include "games/siege/view/sheet.hpp"

namespace siege {
namespace {

std::string_view mood_name(float happiness) {
  if (happiness < 0.15F) return "mood.wretched";
  if (happiness < 0.4F) return "mood.uneasy";
  return happiness < 0.7F ? "mood.content" : "mood.cheerful";
}

std::string measure_key(const Offer& offer) {
  return "measure." + std::string(core::name_of(offer.measure));
}

// An offer, and how it would be bought.
struct Deal {
  Offer offer;
  Command command;
  Bill bill{};  // has jobs only if goods are lacking
};

// One visit's page. It lives for a frame.
struct Counter {
  const Setting& setting;
  const State& state;
  const Station& station;
  StationPanel& panel;
  const Content& content = setting.content;
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);
  const Trade& trade = content.trade[station.trade];
  PanelResult result{};

  void draw_head(ui::Rect head) const {
    const ui::Rect speech = head.cut_right(sheet_width, 16);
    const ui::Rect face = head.cut_left(head.h, 12);
    ui.canvas.fill(face, ui.theme().row, 10);
    const ui::Rect title = ui.phone() ? head.cut_top(26) : head.cut_top(28, 2);
    if (!station.keeper) {
      ui.canvas.portrait(face.inset(4), {&setting.model(trade.model)}, gfx::white.shaded(0.6F));
      ui::label(ui, title, ui.tr("station.abandoned", {{"trade", ui.tr(trade.name)}}), {.size = 24});
      ui::label(ui, head, ui.tr("station.newcomer", {{"round", station.staffed_after_round}}),
                {.size = 16, .color = ui.theme().quiet});
      ui::label(ui, speech, ui.tr("station.alone"), {.size = 16, .color = ui.theme().refusal});
      return;
    }
    const Folk& folk = content.folk[station.keeper->who];
    ui.canvas.portrait(face.inset(2),
                       {.model = &setting.model(folk.model), .turn = Vec3(0.1F, 0.35F, 0), .zoom = 1.5F});
    ui::label(ui, title, ui.tr("station.keeper", {{"name", ui.tr(folk.name)}, {"trade", ui.tr(trade.name)}}),
              {.size = 24});
    const int discount = core::round_to_int((1 - markup_of(content, station)) * 100);
    const char* prices = discount > 0 ? "station.cheaper" : discount < 0 ? "station.dearer" : "station.usual";
    ui::label(ui, head.cut_top(22, ui.phone() ? 0 : 6),
              ui.tr(prices, {{"rank", ui.tr(content.rank[mastery_of(content, station).rank].name)},
                             {"mood", ui.tr(mood_name(station.keeper->happiness))},
                             {"percent", std::abs(discount)}}),
              {.size = 16, .color = ui.theme().quiet});
    ui::bar(ui, head.cut_top(8), station.keeper->happiness,
            discount >= 0 ? ui.theme().good : ui.theme().refusal);
    ui::label(ui, speech,
              ui.tr("station.remark", {{"remark", ui.tr(remark_of(content, state, *station.keeper))}}),
              {.size = 16});
  }

  void describe_keeper(Sheet& sheet) const {
    const Mastery mastery = mastery_of(content, station);
    const std::string rank = ui.tr(content.rank[mastery.rank].name);
    sheet.quiet(ui.tr(station.keeper ? content.folk[station.keeper->who].about : trade.about));
    sheet.space();
    sheet.gauge(mastery.next ? ui.tr("station.rising",
                                     {{"rank", rank}, {"next", ui.tr(content.rank[*mastery.next].name)}})
                             : rank,
                mastery.progress, ui.theme().gold);
    sheet.figure("figure.yield", efficiency_of(content, station) * 100);
    if (!station.keeper) return;
    sheet.space();
    sheet.text(ui.tr("mood.causes"));
    const Mood mood = mood_of(content, state, station.trade);
    const auto cause = [&](std::string_view key, float given, float most) {
      sheet.gauge(
          ui.tr(key, {{"given", core::round_to_int(given * 100)}, {"most", core::round_to_int(most * 100)}}),
          most > 0 ? given / most : 0, ui.theme().good);
    };
    cause("mood.furniture", mood.furniture, content.village.furniture_mood);
    cause("mood.walls", mood.walls, content.village.walls_mood);
    cause("mood.calm", mood.calm, content.village.calm_mood);
    sheet.space();
    sheet.quiet(ui.tr("station.how"));
  }

  // The offer as it stands, or with the missing goods sent for, if the hero can pay for that.
  Deal deal_of(const Offer& offer) const {
    const Buy order{offer.service, offer.piece};
    Deal deal{offer, order};
    if (!offer.refusal || offer.locked_until) return deal;
    deal.bill = bill_for(content, state, hero, order);
    if (deal.bill.jobs.empty() || Siege::refusal(content, state, setting.seat, Commission{order}))
      return deal;
    deal.offer.price = deal.bill.price;
    deal.offer.refusal.reset();
    deal.command = Commission{order};
    return deal;
  }

  void describe_terms(Sheet& sheet, const Deal& deal) const {
    const Offer& offer = deal.offer;
    // A row that is refused says why in place of what it would change, so the sheet says that.
    if (offer.measure != Measure::none && offer.measure != Measure::owned)
      sheet.figure(measure_key(offer), core::to_float(offer.after), core::to_float(offer.before));
    sheet.cost(hero, offer.price);
    if (deal.bill.jobs.empty()) return;
    sheet.space();
    if (offer.refusal)
      return sheet.quiet(ui.tr("station.from_scratch", {{"goods", list_text(setting, deal.bill.price)}}));
    std::string goods;
    for (const Bill::Job& job : deal.bill.jobs)
      goods = joined(setting, goods, ui.tr(content.item[content.service[job.service].makes->item].name));
    sheet.text(ui.tr("station.sends_for", {{"goods", goods}, {"fee", deal.bill.fee}}), ui.theme().gold);
  }

  void describe_offer(Sheet& sheet, const Deal& deal) const {
    const Offer& offer = deal.offer;
    const Service& service = content.service[offer.service];
    sheet.title(ui.tr(service.name));
    if (service.makes && goes_on_belt(content, service.makes->item)) {
      sheet.item(state, service.makes->item);
    } else {
      sheet.quiet(ui.tr(service.about));
    }
    if (service.makes)
      sheet.text(ui.tr("station.makes",
                       {{"goods", list_text(setting, {{service.makes->item, offer.after - offer.before}})}}),
                 ui.theme().good);
    if (!takes_a_piece(service.work)) describe_terms(sheet, deal);
    sheet.picture(service.icon);
  }

  void show_change(Choice& choice, const Offer& offer) const {
    choice.price = offer.price;
    choice.refusal = offer.refusal;
    if (offer.measure == Measure::none) return;
    choice.effect =
        offer.measure == Measure::owned
            ? ui.tr("measure.owned", {{"value", offer.before}})
            : ui.tr("station.value", {{"measure", ui.tr(measure_key(offer))}, {"value", offer.before}});
    choice.after = std::to_string(offer.after);
  }

  void list_offers(const ui::Rect& room, Sheet& sheet, ui::Footer& footer) {
    const std::vector<Offer> offers = offers_at(content, state, setting.seat, station.trade);
    const ui::List list(ui, room, static_cast<int>(offers.size()) + 1, choice_height(ui));
    if (offer_choice(setting, hero, list[0],
                     {setting.model("icon_scroll"), ui.tr("station.about"), ui.tr("station.about_detail")})
            .focused) {
      describe_keeper(sheet);
    }
    for (int index = 0; index < std::ssize(offers); ++index) {
      const Deal deal = deal_of(offers[index]);
      const Offer& offer = deal.offer;
      const Service& service = content.service[offer.service];
      const bool asks = takes_a_piece(service.work) && !offer.locked_until &&
                        (station.keeper || service.basic) &&
                        !pieces_for(content, hero, offer.service).empty();
      Choice choice{setting.model(service.icon), ui.tr(service.name),
                    asks ? ui.tr("station.pick_piece") : ""};
      if (!asks) show_change(choice, offer);
      const ui::Response response = offer_choice(setting, hero, list[index + 1], choice);
      if (response.focused) describe_offer(sheet, deal);
      if (choice.refusal || !confirmed(ui, footer, response, asks ? "station.pick_piece" : "station.buy"))
        continue;
      if (asks) {
        panel.choosing_for = offer.service;
        ui.forget_focus();
      } else {
        result.command = deal.command;
      }
    }
  }

  void list_pieces(ui::Rect room, Sheet& sheet, ui::Footer& footer, Ref<Service> service) {
    const std::vector<Id> pieces = pieces_for(content, hero, service);
    ui::label(ui, room.cut_top(24, ui::gap), ui.tr(content.service[service].name),
              {.color = ui.theme().gold});
    if (pieces.empty()) panel.choosing_for.reset();
    const ui::List list(ui, room, static_cast<int>(pieces.size()), choice_height(ui));
    for (int index = 0; index < std::ssize(pieces); ++index) {
      const Gear& piece = *hero.piece(pieces[index]);
      const Deal deal = deal_of(offer_of(content, state, setting.seat, service, piece.id));
      Choice choice = choice_of(setting, hero, piece);
      show_change(choice, deal.offer);
      const ui::Response response = offer_choice(setting, hero, list[index], choice);
      if (!choice.refusal && confirmed(ui, footer, response, "station.buy")) result.command = deal.command;
      if (!response.focused) continue;
      sheet.title(choice.name, choice.color);
      sheet.bonuses(bonus_lines(content, piece));
      describe_terms(sheet, deal);
      sheet.picture(gear_model(content, piece));
    }
  }
};

}  // namespace

PanelResult lay_out(const Setting& setting, const State& state, StationPanel& panel) {
  const Station* station = station_in_reach(setting.content, state, setting.hero(state));
  if (station == nullptr || station->trade != panel.trade) return {.close = true};
  ui::Ui& ui = setting.stage.ui;
  Counter counter{setting, state, *station, panel};
  const auto choosing_for = panel.choosing_for;
  ui.page(choosing_for ? "station_pieces" : "station", choosing_for ? 0 : 1);
  ui::Rect room = dock(ui, 584);
  counter.draw_head(ui.phone() ? room.cut_top(56, 6) : room.cut_top(72, 12));
  auto [list, card, footer] = spread_of(ui, room);
  footer.hint(ui::MenuKey::accept, "station.buy");
  if (footer.back(choosing_for ? "ui.back" : "station.leave")) {
    counter.result.close = !choosing_for;
    panel.choosing_for.reset();
  }
  Sheet sheet(setting, card);
  if (choosing_for) {
    counter.list_pieces(list, sheet, footer, *choosing_for);
  } else {
    counter.list_offers(list, sheet, footer);
  }
  return counter.result;
}

}  // namespace siege
