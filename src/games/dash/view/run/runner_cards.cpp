#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/run/run_hud.hpp"
#include "ui/prompts.hpp"

namespace dash {
namespace {

constexpr Vec2 runner_card{88, 104};

// A stretch that must be crossed calls for it, and the runner cannot.
bool is_called_for(const Glimpse& now, int slot) {
  const Stretch* stretch = stretch_ahead(now.content, now.run);
  return stretch != nullptr && !stretch->lane && !now.has_type(now.run.runner.slot, stretch->type) &&
         now.has_type(slot, stretch->type);
}

void draw_swap_key(const Setting& setting, const Glimpse& now, const Rect& card, int slot) {
  for (const Move move : {Move::swap_next, Move::swap_back}) {
    if (swap_slot(now.level.sides, now.run, move) != slot) continue;
    for (const ui::Control control : setting.stage.seating.shown(0, {core::name_of(move)})) {
      Rect room = Rect::around({card.centre().x, card.y - 8}, ui::keycap_width(setting.ui(), control), 26);
      ui::keycap(setting.ui(), room, control);
    }
    return;
  }
}

void draw_runner_card(const Setting& setting, const Glimpse& now, Rect card, int slot) {
  ui::Ui& ui = setting.ui();
  const Fighter& hero = now.level.sides.heroes[slot];
  const bool runs = slot == now.run.runner.slot;
  card.y -= ui.eased("runner card " + std::to_string(slot), runs ? 16 : 0);
  ui.canvas.fill(card, runs ? ui.theme().focused_row : ui.theme().panel, 10);
  Rect room = card.inset(6);
  const int most = most_hp(now.content, now.level.sides, {Side::heroes, slot});
  ui::bar(ui, room.cut_bottom(8, 2), core::to_float(hero.hp) / core::to_float(most), ui.theme().good);
  portrait(setting, room.cut_top(72), form_of(now.content, hero).models,
           hero.stands() ? gfx::white : gfx::white.shaded(0.3F));
  const float waiting = core::to_seconds(now.run.runner.swap_wait) / now.content.run.swap_seconds;
  if (!runs && waiting > 0)
    ui.canvas.fill(Rect(card).cut_bottom(card.h * core::saturate(waiting)), ui.theme().well.faded(0.75F), 10);
  Rect types{card.x + 5, card.bottom() - 44, card.w, 26};
  for (const Type type : now.content.unit[*hero.unit].types) badge(setting, types.cut_left(26), type);

  const bool called = is_called_for(now, slot) && hero.stands();
  const Color beacon = blend(ui.theme().good, gfx::white, 0.5F + 0.5F * std::sin(ui.clock() * 12));
  ui.canvas.outline(card, called ? beacon : runs ? ui.theme().gold : ui.theme().border, 10, called ? 5 : 2);
  if (!hero.stands()) {
    ui::label(ui, card.cut_top(64), ui.tr("run.down"),
              {.color = ui.theme().refusal, .align = ui::Align::centre});
  } else if (!runs) {
    draw_swap_key(setting, now, card, slot);
  }
}

}  // namespace

void draw_runner_cards(const Setting& setting, const Glimpse& now, Rect room) {
  room = room.cut_bottom(runner_card.y);
  for (int slot = 0; slot < std::ssize(now.level.sides.heroes); ++slot)
    draw_runner_card(setting, now, room.cut_left(runner_card.x, ui::gap), slot);
}

}  // namespace dash
