#include "games/dash/view/orders/hand.hpp"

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

void draw_price(const Setting& setting, const Option& option, const Rect& rect) {
  ui::Ui& ui = setting.ui();
  const int price = is_limit(option) ? option.red_rings : option.rings;
  if (price == 0) {
    ui::label(ui, rect, ui.tr("duel.free"),
              {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
    return;
  }
  Rect room = rect;
  room.cut_left(std::max(rect.w - ui::text_width(ui, std::to_string(price), 20) - 34, 0.0F));
  counter(setting, room, is_limit(option) ? "red_ring" : "ring", price,
          {.size = 20, .color = option.refusal ? ui.theme().refusal : ui.theme().text});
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
  return setting.tr("duel.change",
                    {{"about", setting.tr(change_of(setting.content, sides[actor], option).about)}});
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
  const std::string_view change = option.order.kind == OrderKind::exchange ? "icon_swap" : "icon_transform";
  const std::string_view icon = option.order.ability
                                    ? icon_of(setting.content, setting.content.ability[*option.order.ability])
                                    : change;
  ui::icon(ui, top.cut_left(40), is_limit(option) ? "icon_star" : icon, gfx::white.faded(open ? 1 : 0.4F));
  draw_price(setting, option, top);
  ui::label(ui, room, name,
            {.size = 18, .color = open ? theme.text : theme.quiet, .align = ui::Align::centre});
}

}  // namespace dash
