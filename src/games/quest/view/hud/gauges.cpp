#include "games/quest/view/hud/gauges.hpp"

#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/equipment.hpp"

namespace quest::hud {
namespace {

void draw_wheel(const Pane& pane, Rect rect) {
  ui::Ui& ui = pane.ui;
  const Clock& clock = pane.state.clock;
  const float angle = core::to_float(clock.time % (2 * Clock::half_day)) / Clock::half_day * core::pi;
  const float height = std::sin(angle);
  const Color twilight = pane.look.dusk.sky[pane.look.dusk.sky.size() * 2 / 3];
  const Color sky = blend(twilight, height > 0 ? pane.theme().shield : pane.look.dusk.sky.front(),
                          core::smoothstep(0, 0.45F, std::abs(height)));
  const Rect above = rect.cut_top(36);
  const Vec2 hub{above.centre().x, above.bottom()};
  const Vec2 to_sun = Vec2(-std::cos(angle), -height) * 21.0F;
  ui.canvas.clip(above);
  ui.canvas.disc(hub, 36, pane.theme().border);
  ui.canvas.disc(hub, 34, sky);
  ui::icon(ui, Rect::around(hub + to_sun, 26, 26), "icon_sun");
  ui::icon(ui, Rect::around(hub - to_sun, 22, 22), "icon_moon");
  ui.canvas.unclip();
  ui.canvas.fill(rect.cut_top(2, 2), pane.theme().quiet, 1);

  const int times = core::round_to_int(core::to_float(clock.pace) / 100);
  if (times < 2) {
    ui::label(ui, rect, pane.tr("hud.hour", {{"hour", core::floor_to_int(clock.hour())}}),
              {.size = 16, .color = pane.theme().quiet, .align = ui::Align::centre});
    return;
  }
  rect = rect.inset(6, 0);
  for (int chevron = 0; chevron < 3; ++chevron) {
    const float glint = 0.65F + 0.35F * std::sin(ui.clock() * 9 - core::to_float(chevron) * 1.4F);
    ui::arrow(ui, rect.cut_left(11).centre(), {1, 0}, 11, pane.theme().gold.faded(glint));
  }
  ui::label(ui, rect, pane.tr("hud.hurry", {{"times", times}}),
            {.size = 16, .color = pane.theme().gold, .align = ui::Align::right});
}

void draw_slot(const Pane& pane, const Rect& slot, std::string_view icon, std::string_view action,
               bool lit = false) {
  ui::Ui& ui = pane.ui;
  {
    const gfx::Faded faded(ui.canvas, icon.empty() ? 0.5F : 1);
    ui::panel(ui, slot);
  }
  if (lit) ui.canvas.outline(slot.inset(-1), pane.theme().gold, 13, 3);
  if (!icon.empty()) ui::icon(ui, slot.inset(7), icon);
  if (action.empty()) return;
  for (const ui::Control control : pane.keys(action)) {
    const float width = ui::keycap_width(ui, control);
    Rect cap{std::min(slot.x - 5, slot.right() - width), slot.y - 16, width, ui::keycap_height};
    ui::keycap(ui, cap, control);
  }
}

}  // namespace

void draw_party(const Pane& pane, Rect& column, const Status& status) {
  ui::Ui& ui = pane.ui;
  const float own_size = pane.state.full_health > 16 ? 16.0F : pane.state.full_health > 12 ? 20.0F : 26.0F;
  const Vec2 own = size_of_hearts(pane.state, own_size);
  const Vec2 others = size_of_hearts(pane.state, 16);
  // A phone has no room for the name.
  const bool phone = ui.phone();
  const float side = phone ? 40 : 48;
  const float border = phone ? 6 : 10;
  const float between = phone ? 4 : ui::gap;
  const float upper = std::max(side, (phone ? 0.0F : 22.0F) + own.y);
  const float lower = 20 + others.y;
  Rect card = column.cut_top(upper + lower + between + 2 * border, ui::gap);
  card.w = std::min(card.w, side + 12 + 2 * border + std::max({own.x, others.x, 124.0F}));
  ui::panel(ui, card);
  card = card.inset(border);

  Rect row = card.cut_top(upper, between);
  draw_face(pane, row.cut_left(side, 10).centred(side, side), pane.who());
  if (phone) {
    row = row.centred(row.w, own.y);
  } else {
    ui::label(ui, row.cut_top(20, 2), pane.name_of(pane.who()), {.color = pane.look.color_of(pane.who())});
  }
  draw_hearts(pane, {row.x - 1, row.y}, pane.hero().health, own_size);

  const Rect face = card.cut_left(side, 10).centred(side - 12, side - 12);
  draw_face(pane, face, pane.other());
  const Color alarm = pane.theme().refusal;
  if (status.urgent)
    ui.canvas.outline(face.inset(-2), alarm.faded(0.6F + 0.4F * std::sin(ui.clock() * 9)), 9, 3);
  ui::label(ui, card.cut_top(18, 2), status.text,
            {.size = 16, .color = status.urgent ? alarm : pane.theme().quiet});
  draw_hearts(pane, {card.x, card.y}, pane.partner().health, 16);
}

void draw_dial(const Pane& pane, Rect& column) {
  ui::Ui& ui = pane.ui;
  Rect card = column.cut_top(ui.phone() ? 68 : 76, ui::gap).cut_right(ui.phone() ? 164 : 188);
  ui::panel(ui, card);
  card = ui.phone() ? card.inset(8, 5) : card.inset(12, 9);
  draw_wheel(pane, card.cut_left(72, 4));
  ui::label(ui, card.cut_top(30), pane.tr("hud.day", {{"day", pane.state.clock.day()}}),
            {.size = 22, .align = ui::Align::right});
  draw_coins(pane, card, core::round_to_int(ui.eased("coins", core::to_float(pane.state.coins), 0.1F)),
             pane.theme().text);
}

void draw_belt(const Pane& pane, Rect row) {
  ui::Ui& ui = pane.ui;
  draw_slot(pane, row.cut_right(belt_height, 12), "icon_satchel", "satchel");
  const Rect plate = row.cut_right(belt_height, 24);
  const std::optional<Ref<Food>> meal = next_meal(pane);
  draw_slot(pane, plate, meal ? pane.content.food[*meal].model.id : "", meal ? "eat" : "");
  if (meal) {
    ui::label(ui, plate.inset(7, 5).cut_bottom(18), std::to_string(count_of(pane.state, *meal)),
              {.align = ui::Align::right, .shadow = true});
  }

  const std::vector<Ref<Tool>> tools = carried_by(pane.state, pane.who());
  const std::optional<Ref<Tool>> next = next_tool(pane);
  for (int index = tool_slots - 1; index >= 0; --index) {
    const Rect slot = row.cut_right(belt_height, 12);
    if (index >= std::ssize(tools)) {
      draw_slot(pane, slot, "", "");
      continue;
    }
    const bool in_hand = tools[index] == pane.hero().tool;
    const std::string_view action = in_hand ? "use" : tools[index] == next ? "next_tool" : "";
    draw_slot(pane, slot, pane.content.tool[tools[index]].model.id, action, in_hand);
  }
}

std::optional<Ref<Food>> next_meal(const Pane& pane) {
  if (pane.state.rations.empty()) return {};
  const int hunger = pane.state.full_health - pane.hero().health;
  const auto unfitness = [&](const Ration& ration) {
    const int heals = pane.content.food[ration.food].heals;
    return heals <= hunger ? -heals : heals;
  };
  return std::ranges::min(pane.state.rations, {}, unfitness).food;
}

std::optional<Ref<Tool>> next_tool(const Pane& pane) {
  const std::vector<Ref<Tool>> tools = carried_by(pane.state, pane.who());
  if (tools.size() < 2) return {};
  const auto held = std::ranges::find_if(tools, [&](Ref<Tool> tool) { return tool == pane.hero().tool; });
  return tools[static_cast<std::size_t>(held - tools.begin() + 1) % tools.size()];
}

}  // namespace quest::hud
