#include "games/party/view/minigames/seafaring.hpp"

namespace party {
namespace {

class NetHaulArena final : public ArenaOf<NetHaul> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static constexpr int knots = 12;

  static Boat boat_of(const Sighting& seen, Seat seat) {
    return boat_between(seen.before.trawlers[seat].boat, seen.now.trawlers[seat].boat, seen.share);
  }

  static NetEnds ends_of(const Sighting& seen, int side) {
    return {boat_of(seen, seen.round.member(side, 0)).at, boat_of(seen, seen.round.member(side, 1)).at};
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    close_up_.aim(camera, seen.round, seconds, [&](Seat seat) { return lifted(boat_of(seen, seat).at); });
    for (const Seat seat : all_seats) {
      const Boat& boat = seen.now.trawlers[seat].boat;
      const float pace = seen.round.over ? 0 : core::length(boat.velocity);
      strokes_[seat] = std::fmod(strokes_[seat] + 0.4F * pace * seconds, 1.0F);
      if (pace > 0) churn(venue, boat, 1, seconds);
    }
    for (const int side : {0, 1}) {
      const Vec2 drift = boat_of(seen, seen.round.member(side, 0)).velocity +
                         boat_of(seen, seen.round.member(side, 1)).velocity;
      // The mesh hangs square to the rope, on the side that the boats are leaving.
      const NetEnds ends = ends_of(seen, side);
      const Vec2 square = core::perpendicular(core::unit(ends.to - ends.from));
      const float depth =
          std::copysign(std::min(0.4F * ends.length(), 1.8F), glm::dot(bellies_[side] - drift, square));
      gfx::ease(bellies_[side], square * depth, seconds, 0.15F);
    }
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    const Setting& setting = venue.setting;
    for (const int side : {0, 1}) {
      const Net& net = seen.now.nets[side];
      const Vec2 over = viewpoint.to_screen(lifted(ends_of(seen, side).middle(), 2.2F));
      if (net.torn > 0) {
        label_words(venue, over, setting.tr(net.torn == 1 ? "net_haul.too_far" : "net_haul.mending"),
                    setting.theme().refusal, 16);
      } else if (net.fish >= rules.net.full) {
        label_words(venue, over, setting.tr("net_haul.full"), setting.theme().gold);
      } else if (net.fish > 0) {
        label_words(venue, over, setting.tr("net_haul.count", {{"fish", net.fish}, {"full", rules.net.full}}),
                    setting.theme().text, 16);
      }
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    draw_ripples(scene, -7);
    for (const Swimmer& shoal : seen.now.shoals)
      draw_shoal(scene, shoal, visibility(rules, seen.now, shoal, seen.round.hour));
    for (const Swimmer& jelly : seen.now.jellies) {
      mark_ring(scene, jelly.at, rules.jelly_radius + 0.3F, 0.1F, venue.setting.theme().refusal);
      venue.put(scene, "net_haul_jelly", gfx::placed(lifted(jelly.at), 0, 0.2F + 0.8F * risen(jelly)));
    }
    for (const int side : {0, 1}) draw_net(seen, scene, side);
    for (const Seat seat : all_seats) {
      const Boat boat = boat_of(seen, seat);
      const float rested = seen.now.trawlers[seat].dash.rested(rules.dash);
      mark_ring(scene, boat.at, 1.15F, 0.1F, venue.troupe.color(seat).faded(rested < 1 ? 0.5F : 1), rested);
      if (seen.round.night())
        scene.marks.glow(gfx::level_plane(lifted(boat.at)), rules.lantern, {1, 0.8F, 0.4F, 0.25F}, 1);
      draw_rowboat(venue, scene, seat, boat, Vec2(strokes_[seat]));
    }
  }

  float risen(const Swimmer& swimmer) const {
    return core::saturate(1 - core::to_seconds(swimmer.deep) / rules.shoal.rising);
  }

  void draw_fish(gfx::Scene& scene, Vec2 centre, Vec2 heading, int count, bool golden, float size,
                 float spread) const {
    for (int fish = 0; fish < count; ++fish) {
      const float number = core::to_float(fish);
      const float wriggle = std::sin(scene.seconds() * 9 + number * 2);
      const Vec2 at = centre + core::direction(2.4F * number + 0.3F * scene.seconds()) *
                                   (spread * std::sqrt(number + 0.4F));
      venue.put(scene, golden ? "net_haul_gold_fish" : "net_haul_fish",
                gfx::transform(lifted(at, 0.1F), {0, gfx::yaw_towards(heading) + 0.25F * wriggle, 1.2F},
                               Vec3(size)));
    }
  }

  void draw_shoal(gfx::Scene& scene, const Swimmer& shoal, float seen) const {
    if (seen <= 0 || shoal.fish == 0) return;
    const Color under = shoal.golden ? venue.setting.theme().gold : Color{0.02F, 0.15F, 0.35F};
    scene.marks.glow(gfx::level_plane(lifted(shoal.at)), 2.2F * rules.shoal.radius,
                     under.faded(0.7F * seen * risen(shoal)), 0);
    draw_fish(scene, shoal.at, shoal.heading, shoal.fish, shoal.golden, seen * core::square(risen(shoal)),
              0.42F);
  }

  // The head rope runs straight from boat to boat, as the rules have it, and the mesh trails behind.
  void draw_net(const Sighting& seen, gfx::Scene& scene, int side) const {
    const Net& net = seen.now.nets[side];
    const NetEnds ends = ends_of(seen, side);
    const float taut = core::smoothstep(0.8F * rules.net.longest, rules.net.longest, ends.length());
    const Color twine =
        blend(Color{1, 0.96F, 0.85F}, Color{1, 0.2F, 0.15F}, taut).faded(net.torn > 0 ? 0.25F : 0.9F);
    const auto knot = [&](int index, float depth) {
      const float along = core::to_float(index) / knots;
      return core::mix(ends.from, ends.to, along) + bellies_[side] * (depth * std::sin(core::pi * along));
    };
    for (int index = 0; index < knots; ++index) {
      if (net.torn > 0 && index % 2 == 1) continue;
      mark_line(scene, knot(index, 0), knot(index + 1, 0), 0.13F, twine);
      if (net.torn > 0) continue;
      for (const float depth : {0.0F, 0.5F}) {
        mark_line(scene, knot(index, depth), knot(index + 1, depth + 0.5F), 0.05F, twine);
        mark_line(scene, knot(index, depth + 0.5F), knot(index + 1, depth), 0.05F, twine);
      }
      mark_line(scene, knot(index, 1), knot(index + 1, 1), 0.06F, twine);
      if (index % 2 == 0) continue;
      venue.put(scene, "net_haul_cork", gfx::placed(lifted(knot(index, 0))),
                livery(venue.troupe.color(seen.round.member(side, 2 * index / knots))));
    }
    draw_fish(scene, knot(knots / 2, 0.55F), core::direction(scene.seconds()), net.fish, false, 0.7F, 0.2F);
  }

  BySeat<float> strokes_{};
  std::array<Vec2, 2> bellies_{Vec2(-1, 0), Vec2(1, 0)};
  CloseUp close_up_ = CloseUp::loose();
};

}  // namespace

std::unique_ptr<Arena> arena_for(const NetHaul& game, const Venue& venue) {
  return std::make_unique<NetHaulArena>(game, venue);
}

}  // namespace party
