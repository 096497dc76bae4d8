// Winds and jets. Each streak or puff is a function of the clock, so that a still picture has them too.
#include "games/trails/view/play/props.hpp"

namespace trails {
namespace {

// The air that a wind or a vent fills.
struct Draught {
  explicit Draught(const Prop& prop)
      : ahead(prop.heading()),
        aside(core::perpendicular(ahead)),
        length(2 * std::abs(glm::dot(prop.half(), ahead))),
        width(2 * std::abs(glm::dot(prop.half(), aside))),
        mouth(prop.at - ahead * (length / 2)) {}

  // `across` runs from -0.5 to 0.5.
  Vec2 at(float along, float across) const { return mouth + ahead * along + aside * (across * width); }
  int nozzles() const { return std::max(core::round_to_int(width), 1); }
  float across_of(int nozzle) const {
    return (core::to_float(nozzle) + 0.5F) / core::to_float(nozzles()) - 0.5F;
  }

  Vec2 ahead;
  Vec2 aside;
  float length;
  float width;
  Vec2 mouth;
};

float fraction_of(float number) {
  return number - std::floor(number);
}

// How hard it blows, from 0 to 1. It dies away just after it has stopped.
float blast_of(const Prop& prop, const Spell& spell) {
  if (prop.thing.track.size() == 1) return 1;
  if (prop.pose.act == Act::striking) return 1;
  return prop.pose.act == Act::idle ? core::smoothstep(0.12F, 0, spell.since) : 0;
}

void draw_nozzle(const Easel& easel, const Prop& prop, Vec2 at, Color flash) {
  const gfx::Model& model = easel.wardrobe.model(prop.thing.part);
  const float shake = prop.pose.act == Act::warning ? 0.06F * std::sin(easel.clock() * 60) : 0;
  easel.scene.add(model, gfx::transform({at, 0}, {0, 0, roll_towards(prop.heading()) + shake}),
                  {.flash = flash, .rim = 0.6F},
                  gfx::pose_at(model, prop.pose.act == Act::idle ? "idle" : "striking", easel.clock()));
}

}  // namespace

void draw_wind(const Easel& easel, const Prop& prop) {
  constexpr float streaks_a_square_metre = 0.8F;
  constexpr int most_streaks = 160;
  const Draught air(prop);
  for (int nozzle = 0; nozzle < air.nozzles(); ++nozzle) {
    const Vec2 at = air.at(0, air.across_of(nozzle));
    if (is_firm(easel.now.layout.tile(cell_of(to_point(at - air.ahead * 0.5F))).part))
      draw_nozzle(easel, prop, at, Color{}.faded(0));
  }

  const Spell spell = easel.now.spell(prop.id);
  const float gathering = prop.pose.act == Act::warning ? 0.2F + 0.3F * spell.share() : 0;
  const float blast = std::max({blast_of(prop, spell), gathering, 0.1F});
  const Color color = easel.wardrobe.colors.wind;
  const float pace = core::to_float(prop.thing.force) / cell_size * core::ticks_per_second;
  const float speed = blast > 0.5F ? std::max(pace * 1.3F, 7.0F) : 2;
  if (blast > 0.5F) {
    easel.pen(-0.6F, 0.4F)
        .shaft(air.at(0, 0), air.at(air.length, 0), air.width, color.faded(0.16F), color.faded(0.02F));
  }
  core::Random random(static_cast<core::Seed>(prop.id));
  const int streaks =
      std::min(core::ceil_to_int(air.length * air.width * streaks_a_square_metre) + 3, most_streaks);
  for (int streak = 0; streak < streaks; ++streak) {
    const float rate = speed * random.range(0.8F, 1.2F) / air.length;
    const float passed = fraction_of(easel.clock() * rate + random.fraction());
    const float across = random.range(-0.46F, 0.46F);
    const float head = passed * air.length;
    const float tail = std::max(head - random.range(0.9F, 1.9F) * blast, 0.0F);
    const float shown = std::sqrt(blast) * core::smoothstep(1, 0.85F, passed);
    const Vec2 sway = air.aside * (0.06F * std::sin(head * 1.5F + across * 20));
    easel.pen(streak % 2 == 0 ? 0.35F : -0.4F)
        .line(air.at(tail, across), air.at(head, across) + sway, 0.07F, color.faded(0), color.faded(shown));
  }
}

void draw_vent(const Easel& easel, const Prop& prop) {
  const Draught air(prop);
  const Spell spell = easel.now.spell(prop.id);
  const bool warns = prop.pose.act == Act::warning;
  const float blast = blast_of(prop, spell);
  const Color hot = easel.look.danger;
  const Color jet = easel.wardrobe.colors.jet;
  if (warns) {
    easel.pen(-0.1F).shaft(air.at(0, 0), air.at(air.length, 0), air.width,
                           hot.faded(0.15F + 0.35F * spell.share()), hot.faded(0.12F));
  }
  if (blast > 0) {
    easel.pen(-0.1F).shaft(air.at(0, 0), air.at(air.length, 0), air.width, hot.faded(blast),
                           hot.faded(0.15F * blast));
    easel.scene.add_light({{prop.at, 1}, air.length + 1, hot.linear() * blast});
  }
  for (int nozzle = 0; nozzle < air.nozzles(); ++nozzle) {
    const float across = air.across_of(nozzle);
    draw_nozzle(easel, prop, air.at(0, across), warns ? easel.blink(hot) : hot.faded(0));
    const float reach = blast > 0 ? air.length - 0.25F : warns ? 0.8F : 0;
    const int puffs = core::ceil_to_int(reach * 4);
    for (int puff = 0; puff < puffs; ++puff) {
      const float passed = fraction_of(easel.clock() * (warns ? 2.0F : 11.0F) / reach +
                                       core::to_float(puff) / core::to_float(puffs));
      const Vec2 sway = air.aside * (0.13F * std::sin(core::to_float(puff) * 2.4F + passed * 6));
      const float radius = warns ? 0.08F + 0.08F * passed : (0.24F + 0.2F * passed) * blast;
      easel.pen(0.2F).disc(air.at(0.2F + passed * (reach - 0.2F), across) + sway, radius,
                           gfx::blend(hot, jet, core::smoothstep(0, 0.3F, passed))
                               .faded(0.9F * core::smoothstep(1, 0.9F, passed)),
                           6);
    }
  }
}

}  // namespace trails
