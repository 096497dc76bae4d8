#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/run/run_hud.hpp"
#include "ui/prompts.hpp"
#include "ui/touch_controls.hpp"

namespace dash {
namespace {

constexpr Vec2 runner_card{88, 104};
constexpr Vec2 phone_card{76, 76};

// A stretch that must be crossed calls for it, and the runner cannot.
bool is_called_for(const Glimpse& now, int slot) {
  const Stretch* stretch = stretch_ahead(now.content, now.run);
  return stretch != nullptr && !stretch->lane && !now.has_type(now.run.runner.slot, stretch->type) &&
         now.has_type(slot, stretch->type);
}

void offer_swap(const Setting& setting, const Glimpse& now, const Rect& card, int slot, bool touched) {
  for (const Move move : {Move::swap_next, Move::swap_back}) {
    if (swap_slot(now.level.sides, now.run, move) != slot) continue;
    if (touched) ui::touch_area(setting.ui(), card, std::string(core::name_of(move)));
    const Vec2 place =
        setting.ui().phone() ? Vec2(card.right() + 8, card.centre().y) : Vec2(card.centre().x, card.y - 8);
    for (const ui::Control control : setting.stage.seating.shown(0, {core::name_of(move)})) {
      Rect room = Rect::around(place, ui::keycap_width(setting.ui(), control), 26);
      ui::keycap(setting.ui(), room, control);
    }
    return;
  }
}

void draw_runner_card(const Setting& setting, const Glimpse& now, Rect card, int slot, bool touched) {
  ui::Ui& ui = setting.ui();
  const Fighter& hero = now.level.sides.heroes[slot];
  const bool runs = slot == now.run.runner.slot;
  const float forward = ui.eased("runner card " + std::to_string(slot), runs ? 16 : 0);
  card = ui.phone() ? card.moved(forward, 0) : card.moved(0, -forward);
  ui.canvas.fill(card, runs ? ui.theme().focused_row : ui.theme().panel, 10);
  Rect room = card.inset(6);
  const int most = most_hp(now.content, now.level.sides, {Side::heroes, slot});
  ui::bar(ui, room.cut_bottom(8, 2), core::to_float(hero.hp) / core::to_float(most), ui.theme().good);
  portrait(setting, room.cut_top(std::min(room.h, 72.0F)), form_of(now.content, hero).models,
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
    offer_swap(setting, now, card, slot, touched);
  }
}

}  // namespace

void draw_runner_cards(const Setting& setting, const Glimpse& now, Rect& room, bool touched) {
  const bool column = setting.ui().phone();
  const int count = static_cast<int>(now.level.sides.heroes.size());
  Rect line = column
                  ? room.cut_left(phone_card.x, 24).cut_bottom(core::to_float(count) * (phone_card.y + 6) - 6)
                  : Rect(room).cut_bottom(runner_card.y);
  for (int slot = 0; slot < count; ++slot) {
    const Rect card = column ? line.cut_top(phone_card.y, 6) : line.cut_left(runner_card.x, ui::gap);
    draw_runner_card(setting, now, card, slot, touched);
  }
}

}  // namespace dash
