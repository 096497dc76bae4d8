// Enemies: going about, announcing an attack, knocked out, and coming back.
#include "games/trails/view/play/props.hpp"

namespace trails {
namespace {

constexpr float creature_turn = core::radians(62);
constexpr float turning_seconds = 0.12F;

// It swings round through facing the camera.
float creature_yaw(const Easel& easel, const Prop& prop) {
  const Thing& thing = prop.thing;
  if (thing.part == Part::spider) return 0;
  if (thing.part == Part::spitter) return prop.heading().x * core::radians(78);
  const Tick turning = core::to_ticks(turning_seconds);
  float side = 0;
  for (Tick ago = 0; ago < turning; ++ago)
    side += heading_of(pose_of(easel.now.layout, easel.now.life, prop.id, ago).facing).x;
  if (thing.part == Part::boar && prop.pose.act <= Act::warning && prop.pose.act != Act::moving)
    return prop.heading().x * creature_turn;
  return side / core::to_float(turning) * (thing.part == Part::moth ? creature_turn / 2 : creature_turn);
}

// Its feet are at the bottom of its box, but a spitter that aims up or down turns about its middle.
gfx::Mat4 creature_stance(const Prop& prop, Vec2 at, float yaw, Vec3 size, float roll = 0) {
  const float pitch = prop.thing.part == Part::spitter ? -prop.heading().y * core::pi / 2 : 0;
  const float sunk = prop.thing.part == Part::spitter ? 0.5F * prop.scale : prop.half().y;
  return gfx::transform({at, 0}, {0, 0, roll}) * gfx::transform({}, {pitch, yaw, 0}) *
         gfx::transform({0, -sunk, 0}, {}, size * prop.scale);
}

void draw_knocked_out(const Easel& easel, const Prop& prop, Tick age) {
  constexpr float flat_for = 0.22F;
  constexpr float gone_after = 0.8F;
  const gfx::Model& model = easel.wardrobe.model(prop.thing.part);
  const float since = easel.now.seconds(age);
  if (since < gone_after) {
    const Pose struck = pose_of(easel.now.layout, easel.now.life, prop.id, age - 1);
    const float flown = std::max(since - flat_for, 0.0F);
    const Vec2 at = to_metres(struck.at) + Vec2(1.5F * flown, 5 * flown - 18 * flown * flown);
    const Vec3 size(core::smoothstep(gone_after, gone_after - 0.3F, since));
    easel.scene.add(model, creature_stance(prop, at, 0, size, flown * -9),
                    {.flash = gfx::white.faded(core::smoothstep(0.15F, 0, since) * easel.showing.flashes)},
                    gfx::pose_at(model, "squashed", since));
  }
  const float left = core::to_seconds(prop.thing.lasts) - since;
  easel.pen(0).ring(prop.at, 0.3F, 0.05F, gfx::white.faded(0.35F), since / (since + left));
  if (prop.pose.act != Act::warning) return;
  const Vec3 size(popped(1 - left * 2));
  easel.scene.add(model, creature_stance(prop, prop.at, creature_yaw(easel, prop), size),
                  {.flash = gfx::white.faded(0.2F + left)}, gfx::pose_at(model, "idle", since));
}

void draw_alarm(const Easel& easel, const Prop& prop, const Spell& spell) {
  const float size = popped(spell.since / 0.12F);
  const Vec2 foot = prop.at + Vec2(prop.thing.part == Part::spider ? 0.7F : 0,
                                   prop.thing.part == Part::spider ? -0.3F : prop.half().y + 0.4F);
  for (const auto& [color, grown] : {std::pair{gfx::white, 0.04F}, std::pair{easel.look.danger, 0.0F}}) {
    const Pen pen = easel.pen(0.6F);
    pen.disc(foot, (0.08F + grown) * size, color, 6);
    pen.line(foot + Vec2(0, 0.17F - grown) * size, foot + Vec2(0, 0.55F + grown) * size,
             (0.13F + 2 * grown) * size, color);
  }
}

}  // namespace

void draw_creature(const Easel& easel, const Prop& prop) {
  const Thing& thing = prop.thing;
  if (const Tick age = age_of(easel.now.life, prop.id); age > 0 && !thing.waits)
    return draw_knocked_out(easel, prop, age);
  if (prop.pose.act == Act::absent) return;
  if (thing.part == Part::spider) {
    const Vec2 anchor = prop.home() - prop.heading() * 0.5F;
    easel.pen(0).line(anchor, prop.at, 0.04F, gfx::white.faded(0.7F));
  }

  const gfx::Model& model = easel.wardrobe.model(thing.part);
  const Spell spell = easel.now.spell(prop.id);
  const bool walks = thing.part == Part::beetle || thing.part == Part::burr;
  const gfx::Clip* clip = model.clip(core::name_of(prop.pose.act));
  if (clip == nullptr || (walks && easel.now.life.beat == 0)) clip = model.clip("idle");
  gfx::Pose pose;
  if (clip != nullptr)
    pose.now = {clip, (clip->loop ? easel.clock() + prop.offset() : spell.since) / clip->seconds};

  const bool warns = prop.pose.act == Act::warning;
  const float trodden = thing.part == Part::spider ? 0 : 0.3F * core::smoothstep(0.2F, 0, prop.touched);
  const Vec3 size{1 + trodden / 2, 1 - trodden, 1 + trodden / 2};
  easel.scene.add(model, creature_stance(prop, prop.at, creature_yaw(easel, prop), size),
                  {.flash = warns ? easel.blink(easel.look.danger).faded(0.5F) : Color{}.faded(0), .rim = 1},
                  pose);
  if (warns && thing.waits) draw_alarm(easel, prop, spell);
  if (easel.showing.dark)
    easel.pen(-0.5F).glow(prop.at, 1.1F * prop.scale, easel.look.tide.crest.faded(0.4F));
}

}  // namespace trails
