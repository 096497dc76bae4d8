#include "games/party/rules/minigames/overtime.hpp"
#include "games/party/view/minigames/arena.hpp"
#include "games/party/view/minigames/chalk.hpp"
#include "games/party/view/minigames/close_up.hpp"

namespace party {
namespace {

class CogSumoArena final : public ArenaOf<CogSumo> {
 public:
  using ArenaOf::ArenaOf;

 private:
  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    // The camera closes in as the cog shrinks.
    camera.distance *= core::mix(1.0F, 0.88F, core::smoothstep(20, 40, seen.round.seconds()));
    close_up_.aim(camera, seen.round, seconds, [&](Seat seat) { return place_at_whistle(seen, seat); });
    if (seen.round.over) return;
    for (const Wrestler& wrestler : seen.now.wrestlers) {
      if (wrestler.move == SumoMove::dashing || wrestler.move == SumoMove::sliding)
        venue.particles.stream(seen.round.night() ? "cog_sumo_dew" : "dust", lifted(wrestler.body.at, 0.1F),
                               40, seconds);
    }
    if (seen.round.night()) venue.particles.stream("cog_sumo_glint", {0, 0.1F, 0}, 14, seconds);
  }

  // The winners line up in front of the rest, since anyone may be in the water or in a scrum just then.
  static Vec3 place_at_whistle(const Sighting& seen, Seat seat) {
    return {(core::to_float(seat) - 1.5F) * 1.6F, 0, wins(seen.round, seat) ? 1.6F : -1};
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    const float turn = angle_between(seen.before.turn, seen.now.turn, seen.share);
    venue.put(scene, "cog_sumo_hub", pointing_along(turn));
    scene.add_light({{0, 5, 1}, 14, Vec3(1.9F, 1.45F, 0.85F) * scene.lighting().lamps});
    for (int tooth = 0; tooth < sumo_teeth; ++tooth) {
      const float since = core::to_seconds(seen.round.age - seen.now.tooth_falls[tooth]);
      draw_tooth(scene, tooth_angle(seen.now, tooth) + turn - seen.now.turn, since, seen.round.over);
    }
    for (const Seat seat : all_seats) draw_wrestler(seen, scene, seat);
  }

  // `since` is the seconds since it fell.
  void draw_tooth(gfx::Scene& scene, float angle, float since, bool over) const {
    if (since > (over ? 0 : 1.2F)) return;
    const float drop = std::max(0.0F, since);
    const float alarm = over ? 0 : core::saturate(1 + since / rules.warning);
    const float rattle = alarm * 0.012F * std::sin(scene.seconds() * 45);
    const float blink = alarm > 0 ? 0.35F + 0.25F * std::sin(scene.seconds() * 14) : 0;
    venue.put(
        scene, "cog_sumo_tooth",
        pointing_along(angle + rattle) * gfx::transform({0, -5 * drop * drop, drop}, {drop * 0.3F, 0, 0}),
        {.flash = {1, 0.2F, 0.12F, blink}});
  }

  Stance stance_for(const Sighting& seen, Seat seat) const {
    const Wrestler& self = seen.now.wrestlers[seat];
    Stance stance = stance_of(seen.before.wrestlers[seat].body, self.body, seen.share);
    stance.flash = immune_flash(self.shielded);
    switch (self.move) {
      case SumoMove::walking: break;
      case SumoMove::winding:
        stance.clip = "wind_up_thrust";
        stance.phase = self.power;
        stance.flash = venue.troupe.color(seat).faded(self.power >= 1 ? 0.35F : 0);
        break;
      case SumoMove::dashing: stance.clip = "push"; break;
      case SumoMove::bracing: stance.clip = "duck"; break;
      case SumoMove::sliding: stance.clip = "panic"; break;
      case SumoMove::falling: stance.ring = stance.badge = false; [[fallthrough]];
      case SumoMove::dropping: stance.clip = "fall"; break;
    }
    return stance;
  }

  void draw_wrestler(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    Stance stance = stance_for(seen, seat);
    if (seen.round.over) {
      stance = {.at = place_at_whistle(seen, seat)};
    } else {
      draw_intent(seen, scene, seat, stance.at);
    }
    const bool leads = seat == leading_side(seen.round);
    stance.badge_height = leads ? 3.2F : 2.5F;
    venue.troupe.show(scene, seat, stance);
    if (leads) venue.put(scene, "crown", gfx::placed(stance.at + Vec3(0, 2.1F, 0), scene.seconds(), 1.3F));
  }

  void draw_intent(const Sighting& seen, gfx::Scene& scene, Seat seat, Vec3 at) const {
    const Wrestler& self = seen.now.wrestlers[seat];
    const Color steel{0.75F, 0.9F, 1};
    if (self.move == SumoMove::winding) {
      const Vec2 reach = dash_heading(rules, seen.now, seat) * (rules.dash_length(self.power) + 0.5F);
      const float width = 0.3F + 0.25F * self.power;
      chalk_arrow(scene, at, at + lifted(reach + core::unit(reach) * 0.22F), width + 0.2F,
                  venue.setting.theme().panel);
      chalk_arrow(scene, at, at + lifted(reach), width, venue.troupe.color(seat));
    } else if (self.move == SumoMove::bracing) {
      const gfx::Rgba edge = gfx::premultiplied(steel.faded(0.8F), 0.5F);
      scene.sparks.band(scene.facing(at + Vec3(0, 0.7F, 0)), 0.7F, 1.1F, {}, edge, 20);
      chalk_ring(scene, at, 0.7F, 0.95F, steel);
    } else if (self.until_brace > 0 && self.on_cog()) {
      chalk_ring(scene, at, 0.7F, 0.8F, steel.faded(0.7F),
                 core::saturate(core::to_seconds(self.until_brace) / rules.brace_rest));
    }
  }

  CloseUp close_up_;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const CogSumo& game, const Venue& venue) {
  return std::make_unique<CogSumoArena>(game, venue);
}

}  // namespace party
