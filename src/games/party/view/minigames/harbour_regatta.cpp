#include "games/party/view/minigames/seafaring.hpp"

namespace party {
namespace {

class HarbourRegattaArena final : public ArenaOf<HarbourRegatta> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static Boat boat_of(const Sighting& seen, Seat seat) {
    return boat_between(seen.before.rowers[seat].boat, seen.now.rowers[seat].boat, seen.share);
  }

  // 1 when the next stroke is due.
  float wait_of(const Rower& rower) const { return core::to_seconds(rower.since_stroke) / rules.stroke.beat; }

  // A person hears their own rhythm climb, and is told when they rush it.
  void witness(const Event& event) override {
    if (!venue.troupe.person(event.seat)) return;
    const HarbourRegattaBeat beat{event.beat};
    if (beat == HarbourRegattaBeat::rushed_stroke) rushed_[event.seat] = 0.5F;
    if (beat != HarbourRegattaBeat::good_stroke) return;
    const float swing = core::to_float(event.amount) / core::to_float(rules.stroke.full_swing);
    venue.setting.stage.audio.play("regatta_beat", {.pitch = 1 + 0.5F * swing});
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    close_up_.aim(camera, seen.round, seconds, [&](Seat seat) { return lifted(boat_of(seen, seat).at); });
    for (const Seat seat : all_seats) {
      const Rower& rower = seen.now.rowers[seat];
      oars_[seat] += seconds / (1.6F * rules.stroke.beat);
      if (rower.since_stroke < since_stroke_[seat]) oars_[seat][static_cast<int>(rower.oar)] = 0;
      since_stroke_[seat] = rower.since_stroke;
      rushed_[seat] -= seconds;
      if (!seen.round.over) churn(venue, rower.boat, 1, seconds);
      if (rower.in_wake)
        venue.particles.stream("sparkle", lifted(rower.boat.at + rower.boat.facing, 0.3F), 20, seconds);
    }
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    const Setting& setting = venue.setting;
    const int lap = std::min(std::ranges::max(seen.now.rowers, {}, &Rower::laps).laps + 1, rules.laps);
    label_words(venue, {viewpoint.screen.x / 2, 92},
                setting.tr("regatta.lap", {{"lap", lap}, {"laps", rules.laps}}), setting.theme().gold);
    for (const Seat seat : all_seats) {
      const Rower& rower = seen.now.rowers[seat];
      const Boat boat = boat_of(seen, seat);
      if (seen.round.seconds() > 2) {
        const float size = venue.troupe.person(seat) ? 26 : 18;
        label_words(venue, viewpoint.to_screen(lifted(boat.at, 2.4F)) + Vec2(1.6F * size, 0),
                    std::to_string(place_of(seen.round, seat) + 1),
                    blend(venue.troupe.color(seat), gfx::white, 0.4F), size);
      }
      if (rushed_[seat] > 0) {
        label_words(venue, viewpoint.to_screen(lifted(boat.at)) + Vec2(0, 80), setting.tr("regatta.rushed"),
                    setting.theme().refusal, 16);
      }
      // Only until the rhythm is found.
      if (rower.swing >= rules.stroke.full_swing || rules.finished(rower)) continue;
      const bool left = rower.oar == Oar::right;
      label_key(venue, viewpoint, seat, left ? "other" : "act", left ? "cap.left" : "cap.right",
                lifted(boat.at + Vec2(left ? -0.9F : 0.9F, 1.7F)));
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    draw_ripples(scene, -7);
    draw_course(scene);
    for (const sim::Circle& current : rules.currents_at(seen.round.hour)) {
      draw_current(scene, current, rules.flow_at(seen.round.hour));
    }
    for (const Seat seat : all_seats) {
      const Boat boat = boat_of(seen, seat);
      draw_wake(scene, boat);
      if (!seen.round.over) draw_rhythm(scene, seat, seen.now.rowers[seat], boat.at);
      draw_rowboat(venue, scene, seat, boat, oars_[seat]);
    }
  }

  void draw_course(gfx::Scene& scene) const {
    const int floats = core::round_to_int(2 * rules.boom);
    for (int index = 0; index <= floats; ++index) {
      const Vec2 at{rules.boom * (2 * core::to_float(index) / core::to_float(std::max(floats, 1)) - 1), 0};
      const bool end = index == 0 || index == floats;
      venue.put(scene, end ? "regatta_buoy" : "regatta_float", afloat(at, {0, 1}, scene.seconds()));
    }
    for (const sim::Circle& rock : rules.rocks) {
      mark_ring(scene, rock.centre, 0, rock.radius + 0.25F, gfx::white.faded(0.4F));
      venue.put(scene, "harbour_rock", gfx::placed(lifted(rock.centre), rock.centre.x, rock.radius));
    }
    for (int square = 0; square < core::floor_to_int(2 * rules.water.y) - 1; ++square) {
      const float z = 0.5F * core::to_float(square) + 0.75F;
      const float x = square % 2 == 0 ? 0 : 0.5F;
      mark_line(scene, {x, z}, {x + 0.5F, z}, 0.5F, gfx::white.faded(0.7F));
      mark_line(scene, {0.5F - x, z}, {1 - x, z}, 0.5F, gfx::black.faded(0.4F));
    }
    for (const float end : {-1.0F, 1.0F}) {
      for (const float angle : {-0.8F, 0.0F, 0.8F}) {
        const Vec2 at = (Vec2(rules.boom, 0) + core::direction(angle) * 3.0F) * end;
        mark_chevron(scene, at, rules.onward(at), 0.55F, gfx::white.faded(0.25F));
      }
    }
  }

  void draw_current(gfx::Scene& scene, const sim::Circle& current, float flow) const {
    const Color color = flow > 0 ? venue.setting.theme().good : venue.setting.theme().health;
    const Vec2 way = rules.onward(current.centre) * (flow > 0 ? 1.0F : -1.0F);
    mark_ring(scene, current.centre, 0, current.radius, color.faded(0.4F));
    mark_ring(scene, current.centre, current.radius, 0.07F, color.faded(0.6F));
    for (const float offset : {0.0F, 0.33F, 0.67F}) {
      const float along = std::fmod(scene.seconds() * 0.8F + offset, 1.0F);
      mark_chevron(scene, current.centre + way * (current.radius * (1.7F * along - 0.65F)), way,
                   0.5F * current.radius, blend(color, gfx::white, 0.5F).faded(std::sin(core::pi * along)));
    }
  }

  void draw_wake(gfx::Scene& scene, const Boat& boat) const {
    const gfx::Plane plane = gfx::level_plane(lifted(boat.at), -core::unit(boat.velocity));
    const float pace = core::saturate(core::length(boat.velocity) / 5);
    const gfx::Rgba foam = gfx::premultiplied(gfx::white.faded(0.3F * pace));
    const float length = rules.wake_length * pace;
    scene.marks.quad({plane.at({0, -0.5F}), foam}, {plane.at({length, -1.3F}), {}},
                     {plane.at({length, 1.3F}), {}}, {plane.at({0, 0.5F}), foam});
  }

  // A ring closes on the boat's own, and meets it when the stroke is due.
  void draw_rhythm(gfx::Scene& scene, Seat seat, const Rower& rower, Vec2 at) const {
    const float wait = wait_of(rower);
    const bool due = wait >= rules.stroke.early && wait <= rules.stroke.late;
    const bool swinging = rower.swing >= rules.stroke.full_swing;
    const Color own = venue.troupe.color(seat);
    if (!venue.troupe.person(seat) || rules.finished(rower)) return;
    // Signs, because other boats would hide a mark.
    const auto ring = [&](float radius, float width, Color color) {
      const gfx::Rgba paint = gfx::premultiplied(color);
      scene.signs.band(gfx::level_plane(lifted(at, 0.3F)), radius, radius + width, paint, paint, 32);
    };
    ring(1.45F, due ? 0.18F : 0.1F, due ? gfx::white : own);
    if (wait < 1) ring(2.6F - 1.15F * wait, 0.1F, (swinging ? venue.setting.theme().gold : own).faded(wait));
  }

  BySeat<Vec2> oars_{Vec2(1), Vec2(1), Vec2(1), Vec2(1)};
  BySeat<Tick> since_stroke_{};
  BySeat<float> rushed_{};
  CloseUp close_up_ = CloseUp::loose();
};

}  // namespace

std::unique_ptr<Arena> arena_for(const HarbourRegatta& game, const Venue& venue) {
  return std::make_unique<HarbourRegattaArena>(game, venue);
}

}  // namespace party
