// Chance: who gives, what, and to whom.
#include "games/party/view/staging/captions.hpp"
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

// The deal comes last, as it matters most.
constexpr std::array<float, 3> reel_stops{0.26F, 0.62F, 0.44F};
constexpr float reel_side = 136;

void draw_deal(const Theatre& theatre, Deal deal, int amount, Vec2 centre) {
  ui::Ui& ui = theatre.setting.stage.ui;
  const PropModels& props = theatre.look.props;
  ui::icon(ui, Rect::around(centre - Vec2(0, 16), 80, 80),
           (deal == Deal::give_star ? props.star : props.coin).id);
  if (deal == Deal::give_coins)
    draw_outlined(ui, centre - Vec2(0, 16), std::to_string(amount), 36, gfx::white);
  const Vec2 under = centre + Vec2(0, 42);
  ui.canvas.line(under - Vec2(30, 0), under + Vec2(30, 0), 10, ui.theme().panel);
  ui::arrow(ui, under + Vec2(36, 0), {1, 0}, 30, ui.theme().panel);
  if (deal == Deal::swap_coins) ui::arrow(ui, under - Vec2(36, 0), {-1, 0}, 30, ui.theme().panel);
}

// Symbol 0 is the one on which the reel stops.
void draw_symbol(const Theatre& theatre, const State& state, const Chance& chance, int reel, int symbol,
                 Vec2 centre) {
  if (reel == 1) {
    const auto& deals = core::enum_values<Deal>;
    const Deal deal = deals[(static_cast<std::size_t>(chance.deal) + symbol) % deals.size()];
    return draw_deal(theatre, deal, symbol == 0 ? chance.amount : 10, centre);
  }
  const Seat seat = ((reel == 0 ? chance.giver : chance.taker) + symbol) % seat_count;
  draw_cameo(theatre.setting.stage.ui, theatre.cameo(state, seat), centre, 54);
}

}  // namespace

void perform(Act& act, const Chance& chance) {
  const bool told = act.share >= reel_stops[1];
  act.show(act.mover, act.look.near);
  act.out.shot.shift.y = 90;
  act.pawn(act.mover).play(!told || chance.deal == Deal::swap_coins ? "think"
                           : act.mover == chance.giver              ? "shock"
                           : act.mover == chance.taker              ? "cheer"
                                                                    : "clap");
  act.cue(0, act.on(act.mover, "reels_spin"));
  for (const float stop : reel_stops) act.cue(stop, {.id = "reel_stops", .occasion = {.pitch = 0.7F + stop}});
  act.say(Part::owl, told ? "deal." + std::string(core::name_of(chance.deal)) : "chance",
          {{"giver", act.name(chance.giver)}, {"taker", act.name(chance.taker)}, {"count", chance.amount}});
}

void draw_reels(const Theatre& theatre, const State& state, const Chance& chance, float seconds,
                float share) {
  ui::Ui& ui = theatre.setting.stage.ui;
  const Vec2 middle{ui.screen().centre().x, 222 - 340 * (1 - popped(seconds / 0.3F))};
  const Rect frame = Rect::around(middle - Vec2(0, 16), 3 * reel_side + 80, reel_side + 68);
  ui.canvas.fill(frame.inset(-5), ui.theme().gold, 24);
  ui.canvas.fill(frame, ui.theme().panel, 20);
  draw_outlined(ui, {middle.x, frame.y + 26}, ui.tr("stage.chance.title"), 28, ui.theme().gold);
  for (int reel = 0; reel < 3; ++reel) {
    const Rect window =
        Rect::around(middle + Vec2(core::to_float(reel - 1) * (reel_side + 20), 0), reel_side, reel_side);
    const float left = std::max(0.0F, reel_stops[reel] - share);
    const float position = left * (14 + 30 * left);
    const int symbol = core::floor_to_int(position);
    const float bounce = 12 * hump((share - reel_stops[reel]) / 0.05F);
    ui.canvas.fill(window, left > 0 ? ui.theme().quiet : ui.theme().text, 12);
    ui.canvas.clip(window);
    for (const int each : {symbol, symbol + 1}) {
      const float down = (core::to_float(each) - position) * reel_side + bounce;
      draw_symbol(theatre, state, chance, reel, each, window.centre() + Vec2(0, down));
    }
    ui.canvas.unclip();
  }
}

}  // namespace party::staging
