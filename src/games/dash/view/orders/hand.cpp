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
  constexpr float side = 34;
  ui::Ui& ui = setting.ui();
  const std::string mark = mark_of(setting, option);
  const float mark_width = ui::text_width(ui, mark, 16) + 2;
  for (const std::string_view icon : icons_for(setting.content, option)) {
    if (row.w < side + mark_width) break;
    ui::icon(ui, row.cut_left(side), icon, gfx::white.faded(option.refusal ? 0.5F : 1));
  }
  ui::label(ui, row, mark, {.size = 16, .color = option.refusal ? ui.theme().quiet : ui.theme().text});
}

}  // namespace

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

void draw_option(const Setting& setting, const Sides& sides, Who actor, const Option& option, Rect rect,
                 bool raised) {
  ui::Ui& ui = setting.ui();
  const ui::Theme& theme = ui.theme();
  const std::string name = name_of(setting, sides, actor, option);
  const bool open = !option.refusal;
  rect = rect.moved(0, -8 * ui.eased("raised " + name, raised ? 1.0F : 0.0F, 0.04F));
  const Color tint = open ? tint_of(theme, option) : theme.row;
  const bool special = open && (is_limit(option) || option.order.kind == OrderKind::transform);
  if (special) ui.canvas.fill(rect.inset(-5), tint.faded(0.5F + 0.3F * std::sin(ui.clock() * 5)), 14);
  ui.canvas.fill(rect, theme.panel, 10);
  ui.canvas.fill({rect.x + 4, rect.y + 4, rect.w - 8, 40}, gfx::blend(theme.panel, tint, 0.55F), 7);
  ui.canvas.outline(raised ? rect.inset(-2) : rect, raised ? theme.gold : tint, raised ? 12 : 10,
                    raised ? 4 : 2);

  Rect room = rect.inset(8, 4);
  Rect top = room.cut_top(40, 2);
  draw_price(setting, option, top);
  draw_deeds(setting, option, top);
  ui::label(ui, room, name,
            {.size = 18, .color = open ? theme.text : theme.quiet, .align = ui::Align::centre});
}

}  // namespace dash
