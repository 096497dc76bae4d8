#include "games/party/view/hud.hpp"

#include "ui/touch_controls.hpp"

namespace party {
namespace {

constexpr float widest_card = 232;

std::string hour_text(const Setting& setting, const Clock& clock) {
  const int left = turns_until_change(clock);
  const std::string key = "hud." + std::string(core::name_of(clock.hour));
  return setting.tr(left == 1 ? key + ".last" : key, {{"turns", left}});
}

// The next few turns as suns and moons, the present one ringed.
void draw_forecast(const Setting& setting, const State& state, Rect room) {
  constexpr int shown = 7;
  ui::Ui& ui = setting.stage.ui;
  const float width = room.w / shown;
  for (int ahead = 0; ahead < shown; ++ahead) {
    const Rect cell = room.cut_left(width).centred(std::min(room.h - 2, 24.0F), std::min(room.h - 2, 24.0F));
    if (ahead == 0) ui.canvas.outline(cell.inset(-2), ui.theme().gold, 14, 2);
    const bool played = std::max(state.turn, 1) + ahead <= state.turns;
    ui::icon(ui, cell.inset(1), hour_icon(hour_after(setting.content, state.clock, ahead)),
             gfx::white.faded(played ? 1 : 0.25F));
  }
}

void draw_clock(const Setting& setting, const State& state, const Rect& frame) {
  ui::Ui& ui = setting.stage.ui;
  ui::panel(ui, frame);
  const bool small = ui.phone();
  Rect room = small ? frame.inset(4, 3) : frame.inset(ui::gap, 5);
  const bool urgent = state.turn > 0 && in_last_turns(setting.content, state);
  ui::label(ui, room.cut_top(small ? 18 : 24),
            setting.tr("hud.turn", {{"turn", std::max(state.turn, 1)}, {"turns", state.turns}}),
            {.size = small ? 16.0F : 20.0F,
             .color = urgent ? ui.theme().refusal : ui.theme().text,
             .align = ui::Align::centre});
  draw_forecast(setting, state, room.cut_top(small ? 22 : 30));
  ui::label(ui, room, hour_text(setting, state.clock),
            {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
}

// Counts up or down to its value, in the colour of the change.
void draw_purse(const Setting& setting, Rect& room, std::string_view icon, Seat seat, int amount) {
  ui::Ui& ui = setting.stage.ui;
  const float eased = ui.eased(std::string(icon) + std::to_string(seat), core::to_float(amount), 0.09F);
  const int shown = core::round_to_int(eased);
  const Color color = shown == amount  ? ui.theme().text
                      : shown < amount ? ui.theme().good
                                       : ui.theme().refusal;
  draw_amount(setting, room, icon, std::to_string(shown), ui.phone() ? 18 : 22, color);
}

// Cuts itself off the left of `room`.
void draw_bag(const Setting& setting, const Player& player, Rect& room) {
  ui::Ui& ui = setting.stage.ui;
  const int slots = bag_slots;
  for (int slot = 0; slot < slots && room.w >= room.h; ++slot) {
    const Rect cell = room.cut_left(room.h, 3);
    ui.canvas.fill(cell, ui.theme().row, 6);
    if (slot < std::ssize(player.bag)) ui::icon(ui, cell, setting.content.item[player.bag[slot]].model.id);
  }
}

void draw_marks(const Setting& setting, const Player& player, Rect room) {
  ui::Ui& ui = setting.stage.ui;
  const auto mark = [&](bool shown, std::string_view icon, Color color) {
    if (!shown || room.w < room.h) return;
    const Rect cell = room.cut_right(room.h, 1);
    if (ui.phone()) ui.canvas.disc(cell.centre(), cell.w / 2 + 1, ui.theme().panel);
    ui.canvas.disc(cell.centre(), cell.w / 2, color.faded(0.45F));
    ui::icon(ui, cell, icon);
  };
  mark(player.reversed, "backspring", ui.theme().health);
  mark(player.leaden, "lead_boots", ui.theme().health);
  mark(player.order.has_value(), "parcel", ui.theme().good);
}

// The colour of the player's last space, which picks their side in this turn's minigame.
void draw_side(const Setting& setting, Tint tint, const Rect& frame) {
  ui::Ui& ui = setting.stage.ui;
  const Rect tab{frame.x + 8, frame.bottom() + 1, 52, 20};
  ui.canvas.fill(tab.inset(-2), ui.theme().panel, 8);
  ui.canvas.fill(tab, tint == Tint::blue ? ui.theme().shield : ui.theme().refusal, 6);
  ui::label(ui, tab, setting.tr("hud.side." + std::string(core::name_of(tint))),
            {.size = 16, .color = ui.theme().well, .align = ui::Align::centre});
}

void draw_card(const Setting& setting, const State& state, Seat seat, const Rect& frame) {
  ui::Ui& ui = setting.stage.ui;
  const Player& player = state.players[seat];
  ui::panel(ui, frame);
  if (state.turn > 0 && !state.contest && !in_finale(state) && state.go.seat == seat)
    ui.canvas.outline(frame.inset(-1), setting.seats[seat].color, 13, 4);

  if (player.tint != Tint::none && !state.contest && !in_finale(state))
    draw_side(setting, player.tint, frame);

  const bool small = ui.phone();
  Rect room = small ? frame.inset(6, 4) : frame.inset(ui::gap, 5);
  Rect side = room.cut_left(small ? 38 : 52, 6);
  draw_face(setting, state, seat, side.cut_top(side.w, small ? 0 : 2));
  const int rank = rank_of(state, seat);
  ui::label(ui, side, ordinal(setting, rank),
            {.size = small ? 16.0F : 18.0F,
             .color = rank == 0 ? ui.theme().gold : ui.theme().quiet,
             .align = ui::Align::centre});

  // A phone's card has no line for the name, and its marks hang under it.
  Rect top = small ? Rect(room).cut_bottom(24) : room.cut_top(20);
  const std::string who = setting.tr(player.person ? "hud.person" : "hud.cpu", {{"number", seat + 1}});
  if (!small || player.person) {
    ui::label(ui, top.cut_right(ui::text_width(ui, who, 16) + 1, 2), who,
              {.size = 16, .color = player.person ? setting.seats[seat].color : ui.theme().quiet});
  }
  const std::string name = setting.name(state, seat);
  if (!small && ui::text_width(ui, name, 16) <= top.w) ui::label(ui, top, name, {.size = 16});
  Rect purse = room.cut_top(28, small ? 3 : 1);
  draw_purse(setting, purse, "party_star", seat, player.stars);
  draw_purse(setting, purse, "party_coin", seat, player.coins);
  draw_bag(setting, player, room);
  draw_marks(setting, player, small ? Rect{frame.x, frame.bottom() - 4, frame.w, 28} : room);
}

}  // namespace

void draw_hud(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const float clock_width = ui.phone() ? 180 : 216;
  const float card_height = ui.phone() ? 64 : 84;
  Rect strip = ui.screen().inset(ui.phone() ? 4 : ui::gap).cut_top(card_height);
  if (ui.devices.has_touch()) strip.w = ui::pause_corner(ui).x - strip.x;
  const float width = std::min(widest_card, (strip.w - clock_width) / seat_count - ui::gap);
  const Rect clock = strip.centred(clock_width, card_height);
  if (!in_finale(state)) draw_clock(setting, state, clock);
  for (int at = 0; at < seat_count; ++at) {
    const Seat seat = state.order[at];
    const float along = core::to_float(at - 2) * (width + ui::gap) + (at < 2 ? 0 : clock_width + ui::gap);
    draw_card(setting, state, seat, {clock.x + along, strip.y, width, card_height});
  }
}

void draw_hour(const Setting& setting, const State& state, const Rect& rect) {
  ui::Ui& ui = setting.stage.ui;
  const std::string text = hour_text(setting, state.clock);
  const Rect frame = Rect(rect).cut_right(std::min(rect.w, ui::text_width(ui, text, 16) + 46));
  ui::panel(ui, frame);
  Rect room = frame.inset(10, 0);
  draw_amount(setting, room, hour_icon(state.clock.hour), text, 16, ui.theme().quiet);
}

}  // namespace party
