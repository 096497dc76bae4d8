#include "games/party/view/minigames/seafaring.hpp"

#include "ui/prompts.hpp"

namespace party {

Boat boat_between(const Boat& before, const Boat& now, float share) {
  if (!core::within(before.at, now.at, 1)) return now;
  return {core::mix(before.at, now.at, share), now.velocity,
          core::unit(core::mix(before.facing, now.facing, share), {1, 0})};
}

gfx::Mat4 afloat(Vec2 at, Vec2 facing, float seconds, float heel) {
  const float swell = seconds * 2.3F + at.x * 0.4F;
  return gfx::transform(
      lifted(at, 0.04F * std::sin(swell)),
      {0.03F * std::cos(swell), gfx::yaw_towards(facing), heel + 0.04F * std::sin(swell * 0.7F)});
}

gfx::Style livery(Color color) {
  return {.flash = color.faded(0.8F)};
}

void churn(const Venue& venue, const Boat& boat, float stern, float seconds) {
  venue.particles.stream("harbour_foam", lifted(boat.at - boat.facing * stern, 0.1F),
                         4 * core::length(boat.velocity), seconds);
}

void draw_rowboat(const Venue& venue, gfx::Scene& scene, Seat seat, const Boat& boat, Vec2 oars) {
  const auto pull = [](float through) { return std::sin(core::pi * core::saturate(through)); };
  const gfx::Mat4 where =
      afloat(boat.at, boat.facing, scene.seconds(), 0.12F * (pull(oars.y) - pull(oars.x))) *
      gfx::placed({}, 0, 1.08F);
  mark_ring(scene, boat.at, 0, 1, venue.troupe.color(seat).faded(0.35F));
  venue.put(scene, "harbour_rowboat", where, {.brightness = 1 + scene.lighting().lamps});
  venue.put(scene, "harbour_rowboat_paint", where, livery(venue.troupe.color(seat)));
  for (const int index : {0, 1}) {
    // The blade is in the water for the first part of the stroke, and is carried forward over the rest.
    const float through = core::saturate(oars[index]);
    const float swept = core::smoothstep(0, 0.3F, through) - core::smoothstep(0.35F, 1, through);
    const float dip = through < 0.33F ? 0.4F : 0.1F;
    const float side = index == 0 ? 1 : -1;
    const gfx::Mat4 oar =
        where * gfx::transform({0.55F * side, 0.5F, 0.1F}, {dip, side * (1.05F + 1.15F * swept), 0});
    venue.put(scene, "harbour_oar", oar, {.brightness = 1 + scene.lighting().lamps});
  }
  venue.troupe.show(scene, seat,
                    {.at = gfx::apply(where, {0, 0.4F, -0.15F}),
                     .facing = boat.facing,
                     .clip = "row",
                     .phase = 0.99F * core::saturate(std::min(oars.x, oars.y)),
                     .scale = 0.82F,
                     .ring = false,
                     .badge_height = 2.4F});
}

void draw_ripples(gfx::Scene& scene, float from) {
  core::Random random;
  for (int crest = 0; crest < 70; ++crest) {
    const float life = scene.seconds() * 0.3F + random.fraction();
    const float age = life - std::floor(life);
    const float across = random.range(-19, 19);
    const Vec2 at{across + age, random.range(from, 9)};
    const Color color = gfx::white.faded(std::sin(core::pi * age) * (0.3F - 0.2F * scene.lighting().lamps));
    mark_line(scene, at, at + Vec2(0.35F, -0.1F), 0.07F, color);
    mark_line(scene, at + Vec2(0.35F, -0.1F), at + Vec2(0.7F, 0), 0.07F, color);
  }
}

void mark_ring(gfx::Scene& scene, Vec2 at, float radius, float width, Color color, float share) {
  paint_ring(scene.marks, lifted(at), radius, radius + width, color, share);
}

void mark_line(gfx::Scene& scene, Vec2 from, Vec2 to, float width, Color color) {
  scene.marks.rectangle(gfx::level_plane(lifted(from), core::unit(to - from)), {0, -width / 2},
                        {core::distance(from, to), width / 2}, gfx::premultiplied(color));
}

void mark_chevron(gfx::Scene& scene, Vec2 tip, Vec2 way, float size, Color color) {
  const gfx::Plane plane = gfx::level_plane(lifted(tip), way);
  const gfx::Rgba paint = gfx::premultiplied(color);
  for (const float side : {-size, size}) {
    scene.marks.quad({plane.at({0, 0}), paint}, {plane.at({-0.7F * size, side}), paint},
                     {plane.at({-1.1F * size, side}), paint}, {plane.at({-0.4F * size, 0}), paint});
  }
}

void label_key(const Venue& venue, const gfx::Viewpoint& viewpoint, Seat seat, std::string_view action,
               std::string_view touch_key, Vec3 at) {
  if (!venue.troupe.person(seat)) return;
  const ui::Stage& stage = venue.setting.stage;
  if (stage.seating.by_touch(seat))
    label_words(venue, viewpoint.to_screen(at), venue.setting.tr(touch_key), gfx::white, 16);
  for (const auto control : stage.seating.shown(seat, {action})) {
    Rect room = Rect::around(viewpoint.to_screen(at), ui::keycap_width(stage.ui, control), ui::keycap_height);
    ui::keycap(stage.ui, room, control);
  }
}

void label_words(const Venue& venue, Vec2 centre, const std::string& words, Color color, float size) {
  ui::Ui& ui = venue.setting.stage.ui;
  const Rect pill = Rect::around(centre, ui::text_width(ui, words, size) + size, size * 1.5F);
  ui.canvas.fill(pill, ui.theme().panel.faded(0.85F), size * 0.75F);
  ui::label(ui, pill, words, {.size = size, .color = color, .align = ui::Align::centre});
}

}  // namespace party
