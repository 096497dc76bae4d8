// The Baron drops in and spins his wheel.
#include "games/party/view/staging/captions.hpp"
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

constexpr float baron_lands = 0.1F;
constexpr float wheel_starts = 0.2F;
constexpr float wheel_stops = 0.72F;
constexpr float wheel_slice = core::tau / core::to_float(core::enum_values<Misfortune>.size());

// In slices. The pointer is over the slice of this number, rounded.
float wheel_turn(const BaronsWheel& wheel, float share) {
  const float left = 1 - core::saturate((share - wheel_starts) / (wheel_stops - wheel_starts));
  return core::to_float(wheel.misfortune) - 14 * left * left;
}

const core::ModelId& emblem_of(const PropModels& props, Misfortune misfortune) {
  switch (misfortune) {
    case Misfortune::shuffle: return props.swap;
    case Misfortune::curse: return props.curse;
    case Misfortune::lost_item: return props.parcel;
    default: return props.coin;
  }
}

}  // namespace

void perform(Act& act, const BaronsWheel& wheel) {
  const bool stopped = act.share >= wheel_stops;
  Blocking& baron = act.meet(Part::baron);
  baron.clip = act.share < wheel_starts ? "stomp" : stopped ? "laugh" : "talk";
  if (act.share < wheel_starts) baron.phase = act.span(0, baron_lands / 0.55F);
  act.cue(baron_lands, {"baron_lands", baron.at});
  act.cue(wheel_stops, act.on(act.mover, "wheel_stops"));
  act.pawn(act.mover).clip = act.share < wheel_starts + 0.1F ? "shock" : stopped ? "sulk" : "panic";
  act.pawn(act.mover).lift = 0.7F * hump(act.span(baron_lands, wheel_starts));
  const float earlier = act.length > 0 ? act.time.before / act.length : 0;
  if (std::round(wheel_turn(wheel, earlier)) != std::round(wheel_turn(wheel, act.share))) {
    act.out.cues.push_back({"wheel_ticks"});
  }
  act.out.shot.shift.x = -260;
  act.say(Part::baron,
          stopped ? "misfortune." + std::string(core::name_of(wheel.misfortune)) : "baron_arrives",
          {{"name", act.name(act.mover)}});
}

void draw_wheel(const Theatre& theatre, const BaronsWheel& wheel, float seconds, float share) {
  constexpr float radius = 190;
  ui::Ui& ui = theatre.setting.stage.ui;
  const Vec2 centre{ui.screen().centre().x + 270,
                    ui.screen().centre().y + (ui.phone() ? 32.0F : -16.0F) -
                        640 * (1 - popped((share - baron_lands) / baron_lands))};
  const bool stopped = share >= wheel_stops;
  ui.canvas.disc(centre, radius + 22, ui.theme().panel);
  ui.canvas.disc(centre, radius + 16, ui.theme().gold);
  for (const Misfortune misfortune : core::enum_values<Misfortune>) {
    const float angle = (wheel_turn(wheel, share) - core::to_float(misfortune)) * wheel_slice - core::pi / 2;
    const bool passed_over = stopped && misfortune != wheel.misfortune;
    Color color = theatre.look.wheel[static_cast<std::size_t>(misfortune)];
    if (stopped)
      color = passed_over ? color.shaded(0.45F)
                          : blend(color, gfx::white, 0.15F + 0.15F * std::sin(seconds * 16));
    draw_slice(ui.canvas, centre, radius, angle, wheel_slice, color);
    ui.canvas.disc(centre + core::direction(angle + wheel_slice / 2) * (radius + 8), 6, ui.theme().panel);
    const Vec2 middle = centre + core::direction(angle) * (radius * 0.62F);
    const Color tint = gfx::white.shaded(passed_over ? 0.6F : 1);
    ui::icon(ui, Rect::around(middle - Vec2(0, 16), 60, 60), emblem_of(theatre.look.props, misfortune).id,
             tint);
    draw_outlined(ui, middle + Vec2(0, 26), ui.tr("stage.wheel." + std::string(core::name_of(misfortune))),
                  20, tint);
  }
  draw_cameo(ui, theatre.cameo(Part::baron), centre, 36);
  ui::arrow(ui, centre - Vec2(0, radius + 2), {0, 1}, 54, ui.theme().panel);
  ui::arrow(ui, centre - Vec2(0, radius + 4), {0, 1}, 40, ui.theme().text);
}

}  // namespace party::staging
