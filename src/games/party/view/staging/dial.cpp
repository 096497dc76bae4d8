// The clock's face, and the hand that a player stops.
#include "games/party/rules/queries.hpp"
#include "games/party/view/staging/captions.hpp"
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

constexpr float dial_radius = 190;

// The rules measure from straight down, towards the right.
float on_screen(float degrees) {
  return core::radians(90 - degrees);
}

// A sun's rays by day, and a ring of stars by night.
void draw_surround(ui::Ui& ui, Vec2 centre, const DialLook& look, Hour hour, float seconds) {
  constexpr int points = 24;
  for (int point = 0; point < points; ++point) {
    const float number = core::to_float(point);
    const Vec2 out = core::direction(core::tau * number / points + seconds * 0.1F);
    if (hour == Hour::day) {
      ui::arrow(ui, centre + out * (dial_radius + 24), out, point % 2 == 0 ? 42 : 28, look.rim);
    } else {
      const Color twinkle = look.ink.faded(0.65F + 0.35F * std::sin(seconds * 4 + number * 2));
      ui.canvas.disc(centre + out * (dial_radius + 30), point % 2 == 0 ? 6 : 3, twinkle);
    }
  }
  ui.canvas.disc(centre, dial_radius + 18, look.rim);
  ui.canvas.disc(centre, dial_radius + 4, ui.theme().panel);
  ui.canvas.disc(centre, dial_radius, look.face);
}

void draw_prize(const Theatre& theatre, Vec2 centre, const Prize& prize, Color color) {
  ui::Ui& ui = theatre.setting.stage.ui;
  draw_slice(ui.canvas, centre, dial_radius, on_screen(prize.centre), core::radians(prize.width), color);
  const Vec2 middle = centre + core::direction(on_screen(prize.centre)) * (dial_radius * 0.68F);
  const core::ModelId& model =
      prize.item ? theatre.setting.content.item[*prize.item].model : theatre.look.props.coin;
  ui::icon(ui, Rect::around(middle, 84, 84), model.id);
  if (!prize.item) draw_outlined(ui, middle, std::to_string(prize.coins), 36, gfx::white);
}

// Straight and broad by day, and slender with a ring by night.
void draw_hand(ui::Ui& ui, Vec2 centre, Vec2 way, const DialLook& look, Hour hour) {
  const bool day = hour == Hour::day;
  for (const auto& [grown, color] : {std::pair(5.0F, look.face), std::pair(0.0F, look.ink)}) {
    ui.canvas.line(centre - way * 56.0F, centre + way * (dial_radius - 40), (day ? 13.0F : 7.0F) + grown,
                   color);
    ui::arrow(ui, centre + way * (dial_radius - 26), way, (day ? 42.0F : 34.0F) + 2 * grown, color);
    if (!day) ui.canvas.disc(centre + way * 72.0F, 15 + grown / 2, color);
  }
  if (!day) ui.canvas.disc(centre + way * 76.0F, 10, look.face);
}

// A runner on the rim, pointing inwards.
void draw_marker(ui::Ui& ui, Vec2 centre, float degrees) {
  const Vec2 out = core::direction(on_screen(degrees));
  for (const auto& [grown, color] : {std::pair(5.0F, gfx::white), std::pair(0.0F, ui.theme().health)}) {
    ui::arrow(ui, centre + out * (dial_radius - 12), -out, 34 + 2 * grown, color);
    ui.canvas.disc(centre + out * (dial_radius + 12), 18 + grown, color);
  }
}

}  // namespace

void perform(Act& act, const ClockStop& clock) {
  const auto prizes = clock_prizes(act.setting.content, act.state);
  const bool won = std::ranges::any_of(prizes, [&](const Prize& prize) { return prize.covers(clock.angle); });
  const bool stopped = clock.spin == Spin::stopped;
  act.pawn(act.mover).play(!stopped ? "think" : won ? "cheer" : "shock", {0.5F, 1});
  act.show(act.mover, act.look.near);
  act.out.shot.shift.x = -240;
  act.say(Part::owl,
          !stopped ? "clock." + std::string(core::name_of(clock.spin))
          : won    ? "clock.won"
                   : "clock.missed",
          {{"name", act.name(act.mover)}});
}

void draw_dial(const Theatre& theatre, const Instant& instant, const ClockStop& clock, float seconds) {
  constexpr int notches = 12;
  ui::Ui& ui = theatre.setting.stage.ui;
  const Hour hour = instant.now.clock.hour;
  const DialLook& look = theatre.look.dials[static_cast<std::size_t>(hour)];
  const Vec2 centre{ui.screen().centre().x + 220 + 700 * (1 - popped(seconds / 0.35F)),
                    ui.screen().centre().y + (ui.phone() ? 36.0F : -18.0F)};
  draw_surround(ui, centre, look, hour, seconds);
  std::size_t sector = 0;
  for (const Prize& prize : clock_prizes(theatre.setting.content, instant.now)) {
    const Color color = look.prizes[sector++ % look.prizes.size()];
    const bool lit = clock.spin == Spin::stopped && prize.covers(clock.angle);
    draw_prize(theatre, centre, prize,
               blend(color, gfx::white, lit ? 0.3F + 0.25F * std::sin(seconds * 16) : 0));
  }
  for (int notch = 0; notch < notches; ++notch) {
    const Vec2 out = core::direction(core::tau * core::to_float(notch) / notches);
    ui.canvas.line(centre + out * (dial_radius - 14), centre + out * dial_radius, 4, look.ink);
  }
  const ClockStop* earlier = instant.before.now<ClockStop>();
  const float moved = earlier != nullptr ? core::wrap_angle(core::radians(clock.angle - earlier->angle)) : 0;
  const float angle = on_screen(clock.angle) + moved * (1 - instant.share);
  const float blur = core::radians(std::min(clock.speed * 1.5F, 60.0F));
  if (blur > 0.05F)
    draw_slice(ui.canvas, centre, dial_radius - 8, angle + blur / 2, blur, look.ink.faded(0.18F));
  draw_hand(ui, centre, core::direction(angle), look, hour);
  if (clock.spin == Spin::full)
    draw_marker(ui, centre, resting_angle(theatre.setting.content, instant.now, clock));
  const PropModels& props = theatre.look.props;
  draw_cameo(ui, theatre.cameo(hour == Hour::day ? props.sun : props.moon), centre, 28);
}

}  // namespace party::staging
