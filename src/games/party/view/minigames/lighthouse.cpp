#include "games/party/view/minigames/seafaring.hpp"

namespace party {
namespace {

class LighthouseArena final : public ArenaOf<Lighthouse> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static constexpr float gallery_height = 2.3F;
  static constexpr float lamp_height = 3.1F;
  static constexpr float beam_length = 24;
  static constexpr Color lamplight{1, 0.9F, 0.55F};

  void witness(const Event& beat) override {
    if (LighthouseBeat{beat.beat} == LighthouseBeat::flash) glare_ = 1;
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    close_up_.aim(camera, seen.round, seconds, [&](Seat seat) {
      return seen.round.sides[seat] == 0 ? lifted(rules.tower, gallery_height)
                                         : lifted(seen.now.smugglers[seen.round.slot(seat)].runner.at);
    });
    glare_ = core::approach(glare_, 0, 3.5F * seconds);
    for (const Smuggler& smuggler : seen.now.smugglers) {
      if (smuggler.away > 0 || seen.round.over) continue;
      const float pace = core::length(smuggler.runner.velocity);
      venue.particles.stream("dust", lifted(smuggler.runner.at, 0.1F), pace * pace / 3, seconds);
    }
    if (!seen.round.night()) venue.particles.stream("lighthouse_mist", {0, 1, -4}, 2.5F, seconds);
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    const float aim = seen.between(seen.before.aim, seen.now.aim);
    for (const sim::Circle& rock : rules.rocks) draw_rock(scene, rock);
    draw_beam(seen, scene, aim);
    draw_keeper(seen, scene, aim);
    for (int slot = 0; slot < std::ssize(seen.now.smugglers); ++slot) draw_smuggler(seen, scene, slot);
    for (const float offset : {0.0F, 0.5F}) {
      const float along = std::fmod(scene.seconds() * 0.7F + offset, 1.0F);
      mark_chevron(scene, rules.cave.centre + Vec2(1.6F * along - 2.8F, 0), {1, 0}, 0.6F,
                   gfx::white.faded(0.7F * std::sin(core::pi * along)));
    }
  }

  void draw_rock(gfx::Scene& scene, const sim::Circle& rock) const {
    venue.put(scene, "lighthouse_rock", gfx::placed(lifted(rock.centre), rock.centre.x, rock.radius));
    const Vec2 side = core::perpendicular(core::unit(rock.centre - rules.tower)) * rock.radius;
    const gfx::Rgba shade = gfx::premultiplied({0.02F, 0.03F, 0.16F, 0.3F + 0.2F * scene.lighting().lamps});
    const auto beyond = [&](Vec2 edge) {
      return lifted(edge + core::unit(edge - rules.tower) * beam_length);
    };
    scene.marks.quad({lifted(rock.centre - side), shade}, {beyond(rock.centre - side), shade},
                     {beyond(rock.centre + side), shade}, {lifted(rock.centre + side), shade});
  }

  // How far a ray goes before a rock stops it.
  float throw_of(Vec2 ray) const {
    float length = beam_length;
    for (const sim::Circle& rock : rules.rocks) {
      const float along = glm::dot(rock.centre - rules.tower, ray);
      if (core::within(rules.tower + ray * along, rock.centre, rock.radius)) length = std::min(length, along);
    }
    return length;
  }

  void draw_beam(const Sighting& seen, gfx::Scene& scene, float aim) const {
    constexpr int slices = 32;
    const Beam& beam = rules.beam_at(seen.round.hour);
    const auto ray = [&](float across) {
      return Vec2(std::sin(aim + across * beam.spread), std::cos(aim + across * beam.spread));
    };
    const bool winding = seen.now.winding > 0;
    const float wound = winding ? 1 - core::to_seconds(seen.now.winding) / beam.wind_up : 0;
    const float glare = glare_ * core::mix(0.4F, 1.0F, venue.setting.stage.comfort.flashes);
    const Color calm = lamplight.faded(seen.now.recharging > 0 ? 0.16F : 0.42F);
    for (int slice = 0; slice < slices; ++slice) {
      const float across = 2 * (core::to_float(slice) + 0.5F) / slices - 1;
      // The warning closes in from both edges, and the flash comes when they meet.
      const bool warns = winding && std::abs(across) > 0.9F - wound;
      const Color color = blend(warns ? Color{1, 0.3F, 0.15F, 0.65F} : calm, gfx::white, glare);
      const gfx::Rgba paint = gfx::premultiplied(color, warns ? 0.1F : 0.6F);
      const float length = throw_of(ray(across));
      const gfx::Paint::Point source{lifted(rules.tower), paint};
      scene.marks.quad(source, {lifted(rules.tower + ray(across - 1.0F / slices) * length), paint},
                       {lifted(rules.tower + ray(across + 1.0F / slices) * length), paint}, source);
    }
    const Vec3 lamp = lifted(rules.tower, lamp_height);
    const gfx::Paint::Point source{lamp, gfx::premultiplied(lamplight.faded(0.6F + 0.4F * glare), 1)};
    scene.sparks.quad(source, {lifted(rules.tower + ray(-1) * 9.0F, 0.2F), {}},
                      {lifted(rules.tower + ray(1) * 9.0F, 0.2F), {}}, source);
    scene.sparks.glow(scene.facing(lamp - scene.viewpoint().forward * 2.0F), 1.3F + wound + 3 * glare,
                      lamplight.faded(0.6F), 1);
    scene.add_light({lifted(rules.tower + ray(0) * 8.0F, 2), 6,
                     lamplight.linear() * (scene.lighting().lamps + 3 * glare)});
  }

  void draw_keeper(const Sighting& seen, gfx::Scene& scene, float aim) const {
    const Seat keeper = seen.round.member(0);
    const float spent = core::to_seconds(seen.now.recharging) / rules.beam_at(seen.round.hour).recharge;
    mark_ring(scene, rules.tower, 3, 0.3F, venue.troupe.color(keeper), 1 - core::saturate(spent));
    venue.put(scene, "lighthouse_tower", gfx::placed(lifted(rules.tower)));
    venue.put(scene, "lighthouse_lens", gfx::placed(lifted(rules.tower, lamp_height), aim));
    const float round_gallery = 0.35F * aim - 1.2F;
    venue.troupe.show(
        scene, keeper,
        {.at = lifted(rules.tower + Vec2(std::sin(round_gallery), std::cos(round_gallery)) * 1.5F,
                      gallery_height),
         .facing = seen.now.beam(),
         .clip = seen.now.winding > 0              ? "pull"
                 : std::abs(seen.now.sweep) > 0.1F ? "push"
                                                   : "idle",
         .ring = false});
  }

  void draw_smuggler(const Sighting& seen, gfx::Scene& scene, int slot) const {
    const Smuggler& smuggler = seen.now.smugglers[slot];
    const Seat seat = seen.round.member(1, slot);
    Stance stance = stance_of(seen.before.smugglers[slot].runner, smuggler.runner, seen.share);
    const bool moving = stance.clip == "run";
    const bool laden = smuggler.away == 0 && !seen.round.over;
    if (laden) {
      stance.clip = moving ? "carry" : "hold";
      if (smuggler.grace > 0) stance.flash = gfx::white.faded(0.3F + 0.2F * std::sin(scene.seconds() * 18));
      if (rules.shaded(smuggler.runner.at)) stance.flash = {0.1F, 0.12F, 0.35F, 0.35F};
      stance.badge_height = 3.3F;
      const float rested = smuggler.dash.rested(rules.dash);
      mark_ring(scene, {stance.at.x, stance.at.z}, 0.68F, 0.12F, gfx::white.faded(rested < 1 ? 0.5F : 0.95F),
                rested);
      venue.put(scene, "crate",
                gfx::placed(stance.at + Vec3(0, 1.85F, 0), gfx::yaw_towards(stance.facing), 0.9F),
                {.brightness = 1 + scene.lighting().lamps});
    } else if (smuggler.away > 0) {
      stance.clip = smuggler.caught ? "dizzy" : "cheer";
      stance.facing = {0, 1};
      if (!seen.round.over) stance.scale = core::saturate(core::to_float(smuggler.away) / 10);
    }
    venue.troupe.show(scene, seat, stance);
  }

  float glare_ = 0;
  CloseUp close_up_ = CloseUp::loose();
};

}  // namespace

std::unique_ptr<Arena> arena_for(const Lighthouse& game, const Venue& venue) {
  return std::make_unique<LighthouseArena>(game, venue);
}

}  // namespace party
