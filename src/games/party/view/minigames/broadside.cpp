#include "games/party/view/minigames/seafaring.hpp"

namespace party {
namespace {

class BroadsideArena final : public ArenaOf<Broadside> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static Boat boat_of(const Sighting& seen, int side) {
    return boat_between(seen.before.ships[side].boat, seen.now.ships[side].boat, seen.share);
  }

  float damage_of(const Ship& ship) const {
    return core::saturate(core::to_float(ship.holes) / core::to_float(rules.holes_to_sink));
  }
  float loaded(const Ship& ship, int battery) const {
    return core::saturate(1 - core::to_seconds(ship.batteries[battery].loading) / rules.guns.reload);
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    close_up_.aim(camera, seen.round, seconds,
                  [&](Seat seat) { return lifted(boat_of(seen, seen.round.sides[seat]).at); });
    for (const int side : {0, 1}) {
      const Ship& ship = seen.now.ships[side];
      struck_[side] = ship.holes > holes_[side] ? 1 : core::approach(struck_[side], 0, 4 * seconds);
      holes_[side] = ship.holes;
      if (ship.sinking == 0 && !seen.round.over) churn(venue, ship.boat, 1.5F, seconds);
      venue.particles.stream("broadside_smoulder", lifted(ship.boat.at, 0.9F),
                             14 * core::square(damage_of(ship)), seconds);
      if (ship.powder > 0) venue.particles.stream("sparkle", lifted(ship.boat.at, 1), 14, seconds);
    }
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    for (const int side : {0, 1}) {
      const Ship& ship = seen.now.ships[side];
      if (ship.sinking > 0) continue;
      const Boat boat = boat_of(seen, side);
      const Seat seat = seen.round.member(side);
      ui::bar(venue.setting.stage.ui, Rect::around(viewpoint.to_screen(lifted(boat.at, 4.4F)), 64, 10),
              1 - damage_of(ship), venue.troupe.color(seat));
      for (const int battery : {0, 1}) {
        if (loaded(ship, battery) < 1) continue;
        label_key(venue, viewpoint, seat, battery == 0 ? "other" : "act",
                  battery == 0 ? "cap.left" : "cap.right", lifted(boat.at + ship.abeam(battery) * 3.0F));
      }
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    draw_ripples(scene, -7);
    if (seen.round.night()) draw_whirlpool(scene);
    for (const sim::Circle& rock : rules.rocks) {
      mark_ring(scene, rock.centre, 0, rock.radius + 0.25F, gfx::white.faded(0.4F));
      venue.put(scene, "harbour_rock", gfx::placed(lifted(rock.centre), rock.centre.x, rock.radius));
    }
    if (const std::optional<Vec2> keg = seen.now.keg) {
      mark_ring(scene, *keg, 0.8F + 0.1F * std::sin(scene.seconds() * 6), 0.12F, venue.setting.theme().gold);
      venue.put(scene, "broadside_keg", afloat(*keg, {0, 1}, scene.seconds(), 0.3F));
    }
    for (const int side : {0, 1}) {
      draw_ship(seen, scene, side);
      draw_shot(seen, scene, side);
    }
    for (const Seat seat : all_seats) {
      if (seen.round.plays(seat)) continue;
      const Vec2 stand{seen.round.slot(seat) == 0 ? -8 : 8, -rules.water.y - 1.4F};
      venue.troupe.show(
          scene, seat,
          {.at = lifted(stand, 0.7F), .clip = "clap", .ring = false, .badge = false, .reacts = false});
    }
  }

  void draw_whirlpool(gfx::Scene& scene) const {
    scene.marks.glow(gfx::level_plane({}), rules.whirlpool_radius, gfx::black.faded(0.8F), 0);
    for (int arm = 0; arm < 7; ++arm) {
      const auto along = [&](int step) {
        const float share = core::to_float(step) / 16;
        return core::direction(core::tau * core::to_float(arm) / 7 + scene.seconds() - 3.5F * share) *
               (rules.whirlpool_radius * share);
      };
      for (int step = 1; step < 16; ++step) {
        mark_line(scene, along(step), along(step + 1), 0.12F,
                  {0.6F, 0.85F, 1, 0.45F - 0.027F * core::to_float(step)});
      }
    }
  }

  // Where each battery would strike. The lane grows back as it loads.
  void draw_lanes(gfx::Scene& scene, const Ship& ship, const Boat& boat, Color color) const {
    const float wing = ship.powder > 0 ? 2 : 1;
    for (const int battery : {0, 1}) {
      const float share = loaded(ship, battery);
      const float length = rules.guns.range * (share < 1 ? 0.5F * share : 1);
      const Vec2 near{0, 0.4F * wing};
      const Vec2 far{length, near.y + rules.guns.fan * wing * length};
      const gfx::Plane plane =
          gfx::level_plane(lifted(boat.at), boat.starboard() * (battery == 0 ? -1.0F : 1.0F));
      const gfx::Rgba strong = gfx::premultiplied(color.faded(share < 1 ? 0.25F : 0.75F));
      const gfx::Rgba faint = gfx::premultiplied(color.faded(share < 1 ? 0.05F : 0.2F));
      const Vec2 flip{1, -1};
      scene.marks.quad({plane.at(near), strong}, {plane.at(far), faint}, {plane.at(far * flip), faint},
                       {plane.at(near * flip), strong});
    }
  }

  void draw_ship(const Sighting& seen, gfx::Scene& scene, int side) const {
    const Ship& ship = seen.now.ships[side];
    const Seat seat = seen.round.member(side);
    const Boat boat = boat_of(seen, side);
    const bool sinks = ship.sinking > 0 && !seen.round.over;
    if (ship.sinking == 0 && !seen.round.over)
      draw_lanes(scene, ship, boat, blend(venue.troupe.color(seat), gfx::white, 0.25F));
    const float sunk = sinks ? 1 - core::to_seconds(ship.sinking) / rules.sinking : 0;
    const float heel = 0.15F * glm::dot(boat.velocity, boat.starboard());
    const gfx::Mat4 where =
        afloat(boat.at, boat.facing, scene.seconds(), heel) *
        gfx::transform({0, -4 * sunk * sunk, 0}, {-0.9F * sunk, 0, 0.4F * sunk}, Vec3(rules.hull.radius));
    const float shimmer = ship.grace > 0 ? 0.35F + 0.25F * std::sin(scene.seconds() * 18) : 0;
    const Color flash =
        gfx::white.faded(std::max(0.8F * struck_[side] * venue.setting.stage.comfort.flashes, shimmer));
    venue.put(scene, "broadside_ship", where, {.flash = flash, .brightness = 1 + scene.lighting().lamps});
    venue.put(scene, "broadside_ship_paint", where, livery(venue.troupe.color(seat)));
    venue.troupe.show(scene, seat,
                      {.at = gfx::apply(where, {0, 0.85F, -0.95F}),
                       .facing = boat.facing,
                       .clip = sinks               ? "panic"
                               : struck_[side] > 0 ? "flinch"
                                                   : "idle",
                       .scale = 0.85F,
                       .ring = false,
                       .badge = !sinks,
                       .badge_height = 2.5F});
  }

  void draw_shot(const Sighting& seen, gfx::Scene& scene, int side) const {
    for (const auto& volley : seen.now.ships[side].volleys) {
      for (const Cannonball& ball : volley) {
        if (ball.flight == 0) continue;
        const float left = core::to_seconds(ball.flight) * rules.guns.speed / rules.guns.range;
        const Vec2 at = ball.at - ball.heading * (rules.guns.speed * core::tick_seconds * (1 - seen.share));
        mark_ring(scene, at, 0, 0.22F, gfx::black.faded(0.35F));
        venue.put(scene, "broadside_ball",
                  gfx::placed(lifted(at, left * (3.2F - 2.5F * left)), gfx::yaw_towards(ball.heading)));
      }
    }
  }

  std::array<int, 2> holes_{};
  std::array<float, 2> struck_{};
  CloseUp close_up_ = CloseUp::loose();
};

}  // namespace

std::unique_ptr<Arena> arena_for(const Broadside& game, const Venue& venue) {
  return std::make_unique<BroadsideArena>(game, venue);
}

}  // namespace party
