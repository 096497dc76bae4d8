#include "games/dash/view/orders/hand.hpp"

#include "games/dash/rules/team/conditions.hpp"
#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/orders/plates.hpp"

namespace dash {
namespace {

const Change& change_of(const Content& content, const Fighter& fighter, const Option& option) {
  const Form& form = form_of(content, fighter);
  return option.order.kind == OrderKind::exchange ? *form.exchange : *form.transform;
}

Color tint_of(const ui::Theme& theme, const Option& option) {
  if (option.order.kind != OrderKind::use) return theme.blight;
  if (is_limit(option)) return theme.health;
  return option.rings > 0 ? theme.gold.shaded(0.7F) : theme.border;
}

bool awaits_condition(const Option& option) {
  return option.refusal && option.refusal->reason == "refusal.condition";
}

// Cuts it off the right of `row`.
void draw_price(const Setting& setting, const Option& option, Rect& row) {
  ui::Ui& ui = setting.ui();
  const int price = is_limit(option) ? option.red_rings : option.rings;
  if (price > 0) {
    Rect room = row.cut_right(ui::text_width(ui, std::to_string(price), 20) + 34);
    counter(setting, room, is_limit(option) ? "red_ring" : "ring", price,
            {.size = 20, .color = option.refusal ? ui.theme().refusal : ui.theme().text});
  } else {
    const std::string word = ui.tr(awaits_condition(option) ? "duel.not_yet" : "duel.free");
    ui::label(ui, row.cut_right(ui::text_width(ui, word, 16) + 2), word,
              {.size = 16, .color = ui.theme().quiet});
  }
}

// "Limit", "All" or the number of hits, or nothing.
std::string mark_of(const Setting& setting, const Option& option) {
  if (is_limit(option)) return setting.tr("duel.limit");
  if (!option.order.ability || setting.content.ability[*option.order.ability].effects.empty()) return {};
  const Effect& first = setting.content.ability[*option.order.ability].effects.front();
  if (first.on == Whom::foes || first.on == Whom::allies) return setting.tr("duel.all");
  return first.hits > 1 ? setting.tr("duel.hits", {{"hits", first.hits}}) : "";
}

std::vector<std::string_view> icons_for(const Content& content, const Option& option) {
  if (is_limit(option)) return {"icon_star"};
  if (option.order.ability) return icons_of(content, content.ability[*option.order.ability]);
  return {option.order.kind == OrderKind::exchange ? "icon_swap" : "icon_transform"};
}

// What it does, in as many icons as there is room for.
void draw_deeds(const Setting& setting, const Option& option, Rect row) {
  const float side = std::min(row.h, 34.0F);
  ui::Ui& ui = setting.ui();
  const std::string mark = mark_of(setting, option);
  const float mark_width = ui::text_width(ui, mark, 16) + 2;
  for (const std::string_view icon : icons_for(setting.content, option)) {
    if (row.w < side + mark_width) break;
    ui::icon(ui, row.cut_left(side), icon, gfx::white.faded(option.refusal ? 0.5F : 1));
  }
  if (row.w < mark_width) return;
  ui::label(ui, row, mark, {.size = 16, .color = option.refusal ? ui.theme().quiet : ui.theme().text});
}

Yield yield_over(const std::vector<Forecast>& forecasts, Gain gain, Side side, int Forecast::* amount) {
  Yield yield;
  for (const Forecast& each : forecasts) {
    const int figure = each.*amount;
    if (each.who.side != side || figure <= 0) continue;
    yield = {gain, yield.most > 0 ? std::min(yield.least, figure) : figure, std::max(yield.most, figure)};
  }
  return yield;
}

Yield yield_of_guard(const Content& content, const Duel& duel, const Sides& sides) {
  const auto spared = [&](auto danger) {
    return std::max(
        0, danger(content, duel, sides, duel.actor, false) - danger(content, duel, sides, duel.actor, true));
  };
  const int least = spared(danger_to);
  return {Gain::spared, least, std::max(least, spared(worst_danger_to))};
}

// The status that it gives, or else a warning that its healing would be wasted.
Yield yield_without_figure(const Ability& ability, const std::vector<Forecast>& forecasts) {
  for (const Forecast& each : forecasts) {
    if (!each.statuses.empty()) return {Gain::status, 0, 0, each.statuses.front()};
  }
  const bool heals = std::ranges::count(ability.effects, Deed::heal, &Effect::does) > 0;
  return {heals ? Gain::healing : Gain::none};
}

// Cuts it off the bottom of `room`, unless the name needs both lines.
void draw_yield(const Setting& setting, const Yield& yield, const std::string& name, bool open, Rect& room) {
  if (yield.gain == Gain::none) return;
  ui::Ui& ui = setting.ui();
  const std::string amount = ui.tr(yield.least < yield.most ? "duel.range" : "duel.figure",
                                   {{"least", yield.least}, {"most", yield.most}});
  const std::string text = yield.status ? setting.tr(setting.content.status[*yield.status].name)
                                        : setting.word("duel.yield", yield.gain, {{"amount", amount}});
  if (std::max(ui::text_width(ui, name, 16), ui::text_width(ui, text, 16)) >= room.w) return;
  const Color color = yield.gain == Gain::damage    ? ui.theme().gold
                      : yield.gain == Gain::healing ? ui.theme().good
                                                    : ui.theme().shield;
  ui::label(ui, room.cut_bottom(room.h / 2), text,
            {.size = 16, .color = open ? color : ui.theme().quiet, .align = ui::Align::centre});
}

}  // namespace

Yield yield_of(const Content& content, const Duel& duel, const Sides& sides, const Option& option) {
  if (!option.order.ability) return {};
  if (option.order.ability == content.duel.guard) return yield_of_guard(content, duel, sides);
  std::vector<Forecast> forecasts;
  if (content.ability[*option.order.ability].aim == Aim::nobody)
    forecasts = forecast(content, sides, duel.actor, {option.order.ability});
  for (const Who target : option.targets)
    std::ranges::copy(forecast(content, sides, duel.actor, {option.order.ability, target}),
                      std::back_inserter(forecasts));
  for (const Yield& yield : {yield_over(forecasts, Gain::damage, Side::foes, &Forecast::damage),
                             yield_over(forecasts, Gain::healing, Side::heroes, &Forecast::healing),
                             yield_over(forecasts, Gain::shield, Side::heroes, &Forecast::shield)}) {
    if (yield.gain != Gain::none) return yield;
  }
  return yield_without_figure(content.ability[*option.order.ability], forecasts);
}

bool is_limit(const Option& option) {
  return option.red_rings > 0;
}

std::string name_of(const Setting& setting, const Sides& sides, Who actor, const Option& option) {
  if (option.order.ability) return setting.tr(setting.content.ability[*option.order.ability].name);
  Fighter changed = sides[actor];
  changed.form = change_of(setting.content, changed, option).to;
  return setting.word("duel.order", option.order.kind,
                      {{"name", setting.tr(name_of(setting.content, changed))}});
}

std::string about(const Setting& setting, const Sides& sides, Who actor, const Option& option) {
  if (option.order.ability) return setting.tr(setting.content.ability[*option.order.ability].about);
  return setting.word("duel.change", option.order.kind,
                      {{"about", setting.tr(change_of(setting.content, sides[actor], option).about)}});
}

std::string why_not(const Setting& setting, const Sides& sides, Who actor, const Option& option) {
  const Content& content = setting.content;
  if (option.order.ability || !awaits_condition(option)) return setting.ui().tr(*option.refusal);
  const Conditions& when = change_of(content, sides[actor], option).when;
  const Condition& unmet = *std::ranges::find_if(
      when, [&](const Condition& each) { return !hold(content, sides, {each}, {actor}); });
  const int now = reading(content, sides, {unmet.of, unmet.on, unmet.status}, {actor});
  const bool low = unmet.at_least && now < *unmet.at_least;
  const std::string what =
      unmet.status ? setting.tr(content.status[*unmet.status].name) : setting.word("measure", unmet.of);
  return setting.tr(
      low ? "duel.too_low" : "duel.too_high",
      {{"what", what}, {"now", now}, {"wanted", (low ? unmet.at_least : unmet.at_most).value_or(now)}});
}

Rect place_in_hand(const Rect& row, int index, int count) {
  const float step = std::min(168.0F, (row.w + ui::gap) / core::to_float(count));
  const float left = row.centre().x - (step * core::to_float(count) - ui::gap) / 2;
  return {left + step * core::to_float(index), row.y, step - ui::gap, row.h};
}

void draw_option(const Setting& setting, const Sides& sides, Who actor, const Option& option,
                 const Yield& yield, Rect rect, bool raised) {
  ui::Ui& ui = setting.ui();
  const ui::Theme& theme = ui.theme();
  const std::string name = name_of(setting, sides, actor, option);
  const bool open = !option.refusal;
  const float band = ui.phone() ? 26 : 34;
  rect =
      rect.moved(0, (ui.phone() ? -3.0F : -8.0F) * ui.eased("raised " + name, raised ? 1.0F : 0.0F, 0.04F));
  const Color tint = open ? tint_of(theme, option) : theme.row;
  const bool special = open && (is_limit(option) || option.order.kind == OrderKind::transform);
  if (special) ui.canvas.fill(rect.inset(-5), tint.faded(0.5F + 0.3F * std::sin(ui.clock() * 5)), 14);
  ui.canvas.fill(rect, theme.panel, 10);
  ui.canvas.fill({rect.x + 4, rect.y + 4, rect.w - 8, band}, gfx::blend(theme.panel, tint, 0.55F), 7);
  ui.canvas.outline(raised ? rect.inset(-2) : rect, raised ? theme.gold : tint, raised ? 12 : 10,
                    raised ? 4 : 2);

  Rect room = rect.inset(ui.phone() ? 6 : 8, 4);
  Rect top = room.cut_top(band, ui.phone() ? 0 : 2);
  draw_price(setting, option, top);
  draw_deeds(setting, option, top);
  draw_yield(setting, yield, name, open, room);
  ui::label(ui, room, name,
            {.size = 18, .color = open ? theme.text : theme.quiet, .align = ui::Align::centre});
}

}  // namespace dash
