#include "games/siege/view/sheet.hpp"

#include <fmt/format.h>

namespace siege {
namespace {

constexpr float sheet_line = 21;

std::string figure_text(float value) {
  const bool fine = value < 10 && std::abs(value - std::round(value)) >= 0.05F;
  return fine ? fmt::format("{:.1f}", value) : std::to_string(core::round_to_int(value));
}

}  // namespace

float choice_height(const ui::Ui& ui) {
  return ui.phone() ? ui::row_height : 56;
}

ui::Rect dock(ui::Ui& ui, float height, float width) {
  if (ui.phone()) {
    const ui::Rect frame{ui::gap, hud_top(ui) + 6, ui.screen().w - 2 * ui::gap,
                         ui.screen().h - hud_top(ui) - 10};
    ui::panel(ui, frame);
    return frame.inset(12, 7);
  }
  const ui::Rect frame{ui::margin, hud_top(ui) + ui::gap, std::min(width, ui.screen().w - 2 * ui::margin),
                       std::min(height, ui.screen().h - hud_top(ui) - 2 * ui::gap)};
  ui::panel(ui, frame);
  return frame.inset(16, 12);
}

Spread spread_of(ui::Ui& ui, ui::Rect room) {
  if (ui.phone() && ui.by_touch()) {
    const ui::Rect card = room.cut_right(sheet_width, 16);
    const ui::Footer footer(ui, room);
    return {room, card, footer};
  }
  const ui::Footer footer(ui, room);
  const ui::Rect card = room.cut_right(sheet_width, 16);
  return {room, card, footer};
}

bool confirmed(ui::Ui& ui, ui::Footer& footer, const ui::Response& response, std::string_view text_key) {
  return response.pressed ||
         (response.focused && ui.by_touch() && footer.offer(ui::MenuKey::accept, text_key));
}

ui::Response offer_choice(const Setting& setting, const Hero& hero, ui::List::Row row, const Choice& choice) {
  ui::Ui& ui = setting.stage.ui;
  const ui::Theme& theme = ui.theme();
  ui::Response response = ui::slab(ui, row.rect, choice.name,
                                   {.enabled = !choice.refusal, .hidden = row.hidden, .previews = true});
  response.pressed = response.pressed && !ui.by_touch();
  if (row.hidden) return response;
  ui::Rect room = row.rect.centred(row.rect.w - 20, ui.phone() ? 44 : 48);
  ui::Rect place = room.cut_left(44, 10);
  if (choice.condition)
    ui::bar(ui, place.cut_bottom(4, 2), *choice.condition,
            *choice.condition < 0.25F ? theme.refusal : theme.good);
  ui.canvas.portrait(place, {&choice.icon}, gfx::white.faded(choice.refusal ? 0.5F : 1));
  ui::Rect top = room.cut_top(ui.phone() ? 24 : 26);
  // The sheet has the whole price; the row shows as much of it as leaves room for the name.
  for (const Stack& stack : choice.price) {
    if (top.w - 84 < ui::text_width(ui, choice.name, 17)) break;
    draw_amount(setting, top, stack, count_of(hero, stack.item) < stack.count ? theme.refusal : theme.text);
  }
  ui::label(ui, top, choice.name,
            {.color = choice.refusal ? theme.quiet : choice.color.value_or(theme.text)});
  if (choice.refusal) {
    // The price already shows in red what is lacking, so a list of things to save up for stays calm.
    ui::label(ui, room, ui.tr(*choice.refusal),
              {.size = 16, .color = response.focused ? theme.refusal : theme.quiet.faded(0.75F)});
    return response;
  }
  room.cut_left(ui::label(ui, room, choice.effect, {.size = 16, .color = theme.quiet}).w, 6);
  if (choice.after.empty()) return response;
  ui::arrow(ui, room.cut_left(14, 4).centre(), {1, 0}, 12, theme.good);
  ui::label(ui, room, choice.after, {.size = 16, .color = theme.good});
  return response;
}

Sheet::Sheet(const Setting& setting, const ui::Rect& card) : setting_(setting), room_(card.inset(12, 8)) {
  setting.stage.ui.canvas.fill(card, setting.theme().row.faded(0.55F), 10);
}

std::optional<ui::Rect> Sheet::line(float height) {
  if (height > room_.h) {
    room_.h = 0;
    return std::nullopt;
  }
  return room_.cut_top(height);
}

void Sheet::title(const std::string& text, std::optional<Color> color) {
  ui::Ui& ui = setting_.stage.ui;
  if (const auto rect = line(ui::text_height(ui, text, 20, room_.w) + 10))
    ui::label(ui, *rect, text, {.size = 20, .color = color});
}

void Sheet::text(const std::string& text, std::optional<Color> color) {
  ui::Ui& ui = setting_.stage.ui;
  if (text.empty()) return;
  if (const auto rect = line(ui::text_height(ui, text, 16, room_.w) + sheet_line - 16))
    ui::label(ui, *rect, text, {.size = 16, .color = color});
}

void Sheet::figure(std::string_view key, float value, std::optional<float> before) {
  ui::Ui& ui = setting_.stage.ui;
  auto rect = line(sheet_line);
  if (!rect) return;
  const auto put = [&](const std::string& text, Color color) {
    ui::label(ui, rect->cut_right(ui::text_width(ui, text, 16), 4), text, {.size = 16, .color = color});
  };
  if (before && figure_text(*before) != figure_text(value)) {
    const Color color = value > *before ? ui.theme().good : ui.theme().refusal;
    put(figure_text(value), color);
    ui::arrow(ui, rect->cut_right(14, 4).centre(), {0, value > *before ? -1 : 1}, 11, color);
    put(figure_text(*before), ui.theme().quiet);
  } else {
    put(figure_text(value), ui.theme().text);
  }
  ui::label(ui, *rect, ui.tr(key), {.size = 16, .color = ui.theme().quiet});
}

void Sheet::gauge(const std::string& name, float share, Color color) {
  auto rect = line(sheet_line);
  if (!rect) return;
  ui::bar(setting_.stage.ui, rect->cut_right(104, ui::gap).centred(104, 8), share, color);
  ui::label(setting_.stage.ui, *rect, name, {.size = 16, .color = setting_.theme().quiet});
}

void Sheet::bonuses(const std::vector<BonusLine>& lines) {
  const ui::Theme& theme = setting_.theme();
  for (const BonusLine& bonus : lines) {
    std::string words = setting_.tr(bonus.key, {{"amount", bonus.amount}});
    if (bonus.pieces > 0) words = setting_.tr("gear.set_bonus", {{"pieces", bonus.pieces}, {"bonus", words}});
    text(words, !bonus.active ? theme.quiet.faded(0.7F) : bonus.penalty ? theme.refusal : theme.good);
  }
}

void Sheet::cost(const Hero& hero, const Price& price) {
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  space();
  for (const Stack& stack : price) {
    auto rect = line(24);
    if (!rect) return;
    const int held = count_of(hero, stack.item);
    const std::string amounts = ui.tr(
        "cost.held", {{"held", count_text(setting_, held)}, {"needed", count_text(setting_, stack.count)}});
    ui::icon(ui, rect->cut_left(22, 6), content.item[stack.item].model.id);
    ui::label(ui, rect->cut_right(ui::text_width(ui, amounts, 16), 4), amounts,
              {.size = 16, .color = held < stack.count ? ui.theme().refusal : ui.theme().text});
    ui::label(ui, *rect, ui.tr(content.item[stack.item].name), {.size = 16});
  }
  for (const Stack& stack : price) {
    if (stack.item == content.heroes.coin || count_of(hero, stack.item) >= stack.count) continue;
    const Item& lacking = content.item[stack.item];
    const auto maker = maker_of(content, stack.item);
    text(maker ? ui.tr("cost.made_by",
                       {{"item", ui.tr(lacking.name)}, {"trade", ui.tr(content.trade[*maker].name)}})
               : ui.tr("cost.found", {{"item", ui.tr(lacking.name)}, {"source", ui.tr(lacking.about)}}),
         ui.theme().gold);
  }
}

void Sheet::picture(const core::ModelId& model) {
  const float side = room_.h >= 168 ? 160 : 96;
  if (room_.h >= side) ui::icon(setting_.stage.ui, room_.centred(side, side), model.id);
}

void Sheet::gear(const Hero& hero, const Gear& piece) {
  const Content& content = setting_.content;
  const GearFigures figures = figures_of(content, hero, piece);
  const Gear* rival = hero.in(slot_for(content, piece));
  const GearFigures present = rival != nullptr ? figures_of(content, hero, *rival) : GearFigures{};
  const Choice named = choice_of(setting_, hero, piece);
  title(named.name, named.color);
  if (piece.broken())
    text(setting_.tr(piece.weapon ? "gear.broken_weapon" : "gear.broken_armour"), setting_.theme().refusal);
  if (piece.weapon) {
    figure("figure.damage_per_second", figures.damage_per_second, present.damage_per_second);
    figure("figure.rate", figures.rate, present.rate);
    figure("figure.reach", figures.reach, present.reach);
  } else {
    figure("figure.defence", figures.defence, present.defence);
  }
  gauge(setting_.tr("gear.durability", {{"left", figures.durability}, {"full", figures.full_durability}}),
        piece.condition, setting_.theme().good);
  space();
  bonuses(bonus_lines(content, piece));
  space();
  if (piece.weapon) return quiet(setting_.tr(content.weapon[*piece.weapon].about));
  const auto set = content.armour[*piece.armour].set;
  if (!set) return;
  text(setting_.tr("gear.set", {{"name", setting_.tr(content.armour_set[*set].name)},
                                {"worn", pieces_worn(content, hero, *set)}}),
       setting_.theme().gold);
  bonuses(bonus_lines(content, hero, *set));
}

void Sheet::design(const State& state, const Design& design, const Design* before) {
  const Content& content = setting_.content;
  const Design& old = before != nullptr ? *before : design;
  quiet(setting_.tr(design.blueprint->about));
  space();
  if (design.sort == FixtureSort::furniture) {
    const FurnitureKind& kind = content.furniture.entries[design.index];
    figure("figure.quality", kind.quality);
    if (kind.favourite_of)
      text(setting_.tr("fixture.favourite", {{"trade", setting_.tr(content.trade[*kind.favourite_of].name)}}),
           setting_.theme().good);
  } else {
    if (design.strike->damage > 0)
      figure("figure.damage", fixture_damage(content, state, design), fixture_damage(content, state, old));
    figure("figure.reach", design.range, old.range);
  }
  if (design.sort == FixtureSort::explosive)
    text(setting_.tr("fixture.friendly_fire"), setting_.theme().refusal);
  const Allowance allowance = allowance_of(content, state.village, design.sort);
  quiet(setting_.tr("fixture.allowance", {{"placed", allowance.placed}, {"limit", allowance.limit}}));
}

void Sheet::item(const State& state, Ref<Item> item) {
  const Content& content = setting_.content;
  if (const auto placed = design_of(content, item)) return design(state, *placed);
  quiet(setting_.tr(content.item[item].about));
  const auto ref = potion_of(content, item);
  if (!ref) return;
  const Potion& potion = content.potion[*ref];
  if (!potion.effect) return;
  bonuses(bonus_lines(content, potion));
  figure("figure.lasts", content.effect[*potion.effect].lasts);
}

Choice choice_of(const Setting& setting, const Hero& hero, const Gear& piece) {
  const Content& content = setting.content;
  const GearFigures figures = figures_of(content, hero, piece);
  const auto slot = slot_of(hero, piece.id);
  const bool rare = piece.weapon && content.weapon[*piece.weapon].rare;
  const bool plain = !piece.modifier && piece.attributes.empty();
  const std::string effect =
      setting.tr(piece.broken() ? "gear.row_broken"
                 : piece.weapon ? "gear.row_weapon"
                                : "gear.row_armour",
                 {{"place", setting.tr("slot." + std::string(slot ? core::name_of(*slot) : "bag"))},
                  {"damage", core::round_to_int(figures.damage_per_second)},
                  {"defence", core::round_to_int(figures.defence)}});
  return {.icon = setting.model(gear_model(content, piece)),
          .name = gear_title(setting, piece),
          .effect = effect,
          .color = rare    ? setting.theme().gold
                   : plain ? setting.theme().text
                           : setting.theme().shield,
          .condition = piece.condition};
}

std::string joined(const Setting& setting, const std::string& list, const std::string& item) {
  return list.empty() ? item : setting.tr("list.next", {{"list", list}, {"item", item}});
}

std::string list_text(const Setting& setting, const Price& stacks) {
  std::string list;
  for (const Stack& stack : stacks) {
    const std::string item = setting.tr(
        "item.some", {{"count", stack.count}, {"item", setting.tr(setting.content.item[stack.item].name)}});
    list = joined(setting, list, item);
  }
  return list.empty() ? setting.tr("item.nothing") : list;
}

std::string percent_text(const Setting& setting, float share) {
  return setting.tr("ui.percent", {{"number", core::round_to_int(share * 100)}});
}

}  // namespace siege
