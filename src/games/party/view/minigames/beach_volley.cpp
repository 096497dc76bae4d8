#include "games/party/view/minigames/arena.hpp"
#include "games/party/view/minigames/chalk.hpp"

namespace party {
namespace {

class BeachVolleyArena final : public ArenaOf<BeachVolley> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static constexpr float ball_radius = 0.5F;

  void witness(const Event& beat) override {
    switch (BeachVolleyBeat{beat.beat}) {
      case BeachVolleyBeat::bumped: gestures_[beat.seat] = {"hold", 0.3F}; break;
      case BeachVolleyBeat::spiked:
      case BeachVolleyBeat::smashed: gestures_[beat.seat] = {"strike_slam", 0.4F}; break;
      case BeachVolleyBeat::blocked: gestures_[beat.seat] = {"hold", 0.4F}; break;
      default: break;
    }
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& /*camera*/) override {
    for (Gesture& gesture : gestures_) gesture.left -= seconds;
    const VolleyFlight& ball = seen.now.ball;
    if (!in_flight(seen)) return;
    spin_ += seconds * 7 / ball.seconds * court_half(1 - ball.side());
    if (ball.seconds < rules.spike.seconds || seen.now.golden)
      venue.particles.stream("beach_volley_trail", ball.now() + Vec3(0, ball_radius, 0), 50, seconds);
  }

  static bool in_flight(const Sighting& seen) { return seen.now.until_serve == 0 && !seen.round.over; }

  // The cue comes early by about the time that a thumb takes.
  bool time_to_jump(const Sighting& seen) const {
    const VolleyFlight& ball = seen.now.ball;
    const float wait = (rules.jump_moment(ball) - ball.share) * ball.seconds;
    return seen.now.touches > 0 && wait < 0.27F && wait > -0.1F;
  }

  // Tells a person that a pass is theirs, and when to go up for it.
  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    if (!in_flight(seen) || seen.now.touches == 0) return;
    for (const Seat seat : all_seats) {
      const Runner& body = seen.now.players[seat].body;
      if (!venue.troupe.person(seat) || !seen.now.may_touch(seen.round, seat) || !body.grounded()) continue;
      const bool there = core::within(body.at, seen.now.ball.to, rules.reach);
      if (there && !time_to_jump(seen)) continue;
      ui::Ui& ui = venue.setting.stage.ui;
      const Rect tag = Rect::around(viewpoint.to_screen(lifted(seen.now.ball.to)) + Vec2(0, 52), 96, 34);
      ui::panel(ui, tag);
      ui::label(ui, tag, venue.setting.tr(there ? "beach_volley.jump" : "beach_volley.yours"),
                {.size = 22,
                 .color = blend(venue.troupe.color(seat), gfx::white, 0.4F),
                 .align = ui::Align::centre});
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (const Seat seat : all_seats) draw_player(seen, scene, seat);
    const VolleyFlight& flight = seen.now.ball;
    const bool same_flight = seen.before.ball.from == flight.from && seen.before.ball.share <= flight.share;
    Vec3 at = flight.at(same_flight ? seen.between(seen.before.ball.share, flight.share) : flight.share);
    if (in_flight(seen)) {
      chalk_ring(scene, {at.x, 0, at.z}, 0, 0.42F, gfx::black.faded(0.25F));
      draw_landing(seen, scene);
    } else if (flight.share >= 1) {
      const float waited = 1 - core::to_seconds(seen.now.until_serve) / rules.pause;
      at.y = 1.2F * (1 - waited) * std::abs(std::sin(waited * core::tau));
    }
    venue.put(scene, seen.now.golden ? "beach_volley_golden_ball" : "beach_volley_ball",
              gfx::transform(at + Vec3(0, ball_radius, 0), {0.5F, 0, spin_}), {.rim = 1});
  }

  // The outer ring closes on the inner as the ball drops.
  void draw_landing(const Sighting& seen, gfx::Scene& scene) const {
    const VolleyFlight& ball = seen.now.ball;
    const Vec3 at = lifted(ball.to);
    Color color{0.95F, 0.25F, 0.2F};
    if (seen.now.touches > 0) {
      color = {0.16F, 0.24F, 0.45F};
      if (time_to_jump(seen)) {
        color = {1, 0.75F, 0.05F};
        chalk_ring(scene, at, 0, rules.reach, color.faded(0.75F));
        scene.sparks.glow(scene.facing(ball.now() + Vec3(0, ball_radius, 0)), 1.6F, color, 1);
      }
    }
    const float closing = core::mix(rules.reach * 1.7F, rules.reach * 0.7F, ball.share);
    chalk_ring(scene, at, 0, rules.reach * 0.7F, color.faded(0.4F));
    chalk_ring(scene, at, rules.reach * 0.6F, rules.reach * 0.7F, gfx::white);
    chalk_ring(scene, at, closing, closing + 0.14F, color);
  }

  void draw_player(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    const Volleyer& self = seen.now.players[seat];
    const int side = seen.round.sides[seat];
    Stance stance = stance_of(seen.before.players[seat].body, self.body, seen.share);
    if (stance.clip != "run" && self.diving == 0) stance.facing = {-court_half(side), 0.4F};
    if (stance.clip == "idle" && seen.now.until_serve > 0 && seen.now.ball.share >= 1)
      stance.clip = seen.now.ball.side() == side ? "sulk" : "cheer";
    if (self.diving > 0) stance.clip = self.diving > core::to_ticks(rules.dive_rest) ? "push" : "duck";
    if (gestures_[seat].left > 0) stance.clip = gestures_[seat].clip;
    if (seen.round.over) stance.at.y = 0;
    stance.badge_height = 2.5F;
    venue.troupe.show(scene, seat, stance);

    const bool aims = seen.now.touches == 2 || (seen.now.touches == 1 && !self.body.grounded());
    if (!aims || !in_flight(seen) || !venue.troupe.person(seat) || !seen.now.may_touch(seen.round, seat))
      return;
    const Vec3 target = lifted(rules.target(side, self.aim));
    chalk_ring(scene, target, 0.5F, 0.62F, venue.troupe.color(seat));
    chalk_ring(scene, target, 0, 0.18F, venue.troupe.color(seat));
  }

  struct Gesture {
    std::string_view clip;
    float left = 0;
  };

  BySeat<Gesture> gestures_;
  float spin_ = 0;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const BeachVolley& game, const Venue& venue) {
  return std::make_unique<BeachVolleyArena>(game, venue);
}

}  // namespace party
