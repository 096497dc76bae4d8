#include "games/party/view/minigames/arena.hpp"
#include "games/party/view/minigames/chalk.hpp"
#include "games/party/view/minigames/close_up.hpp"

namespace party {
namespace {

constexpr BySeat<std::string_view> street_flags{"barrel_run_flag_0", "barrel_run_flag_1", "barrel_run_flag_2",
                                                "barrel_run_flag_3"};

class BarrelRunArena final : public ArenaOf<BarrelRun> {
 public:
  using ArenaOf::ArenaOf;

 private:
  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    // Climbers may be all over the street, so only the roller is closed in on.
    if (seen.round.scores[BarrelRun::roller_side] > 0)
      close_up_.aim(camera, seen.round, seconds, [&](Seat seat) { return stance_for(seen, seat).at; });
    since_flag_ = seen.now.flags.size() > flags_up_ ? 0 : since_flag_ + seconds;
    flags_up_ = seen.now.flags.size();
    if (seen.round.over) return;
    for (const std::optional<StreetBarrel>& barrel : seen.now.barrels) {
      if (!barrel || barrel->keg) continue;
      venue.particles.stream("dust", rules.in_street(barrel->body.at - Vec2(0, 0.5F), 0.1F), 14, seconds);
      venue.setting.stage.audio.loop("barrel_roll");
    }
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    ui::Ui& ui = venue.setting.stage.ui;
    Rect tally = Rect::around(viewpoint.to_screen({rules.half_width + 2.6F, 1.6F, -3}), 150, 52);
    ui::panel(ui, tally);
    tally = tally.inset(6);
    ui::icon(ui, tally.cut_left(40), "icon_banner");
    const int planted = static_cast<int>(seen.now.flags.size());
    ui::label(ui, tally, venue.setting.tr("barrel_run.tally", {{"amount", planted}, {"goal", rules.flags}}),
              {.size = 24, .align = ui::Align::centre});
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (const Vec2 bollard : rules.bollards)
      venue.put(scene, "barrel_run_bollard", gfx::placed(rules.in_street(bollard)));
    draw_wall(seen, scene);
    for (const Seat seat : all_seats) {
      if (seen.round.sides[seat] == BarrelRun::roller_side) {
        draw_roller(seen, scene, seat);
      } else {
        draw_climber(seen, scene, seat);
      }
    }
    if (seen.round.over) return;
    for (std::size_t index = 0; index < seen.now.barrels.size(); ++index) {
      const std::optional<StreetBarrel>& now = seen.now.barrels[index];
      if (!now) continue;
      const Runner before = seen.before.barrels[index].value_or(*now).body;
      const Vec2 at = seen.between(before.at, now->body.at);
      const float height = seen.between(before.height, now->body.height) + 0.5F;
      venue.put(scene, now->keg ? "barrel_run_keg" : "barrel_run_barrel",
                gfx::transform(rules.in_street(at, height), {at.y * 1.6F, now->body.velocity.x * 0.12F, 0}));
      if (now->keg) chalk_ring(scene, rules.in_street(at, 0.12F), 0, 0.6F, {0.7F, 0.05F, 0.05F, 0.5F});
    }
  }

  void draw_wall(const Sighting& seen, gfx::Scene& scene) const {
    for (int place = 0; place < rules.flags; ++place) {
      const float along = (core::to_float(place) + 0.5F) / core::to_float(rules.flags);
      const Vec3 at{rules.half_width * (2 * along - 1), 0.7F, -rules.landing - 1.5F};
      venue.put(scene, "barrel_run_socket", gfx::placed(at));
      if (place >= std::ssize(seen.now.flags)) continue;
      const bool newest = place + 1 == std::ssize(seen.now.flags);
      const float size = newest ? 1 + std::sin(core::pi * core::saturate(since_flag_ * 2)) : 1;
      venue.put(scene, street_flags[seen.now.flags[place]], gfx::placed(at, 0, size), {}, "idle",
                scene.seconds() + along * 3);
    }
  }

  Stance stance_for(const Sighting& seen, Seat seat) const {
    Stance stance = stance_of(seen.before.folk[seat].body, seen.now.folk[seat].body, seen.share);
    const Vec2 point{stance.at.x, stance.at.z};
    stance.at = rules.in_street(point, seen.round.over ? 0 : stance.at.y);
    // A level ring must clear the slope behind it.
    stance.floor = rules.in_street(point - Vec2(0, 0.6F)).y;
    stance.badge_height = 2.5F;
    return stance;
  }

  void draw_roller(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    const StreetFolk& self = seen.now.folk[seat];
    Stance stance = stance_for(seen, seat);
    stance.facing = {self.body.velocity.x / rules.roller.speed, 1};
    if (self.busy > 0) stance.clip = "push";
    venue.troupe.show(scene, seat, stance);
    if (seen.round.over) return;
    // The stock is a row of little barrels, of which the last is still growing.
    for (int held = 0; held < core::ceil_to_int(seen.now.stock); ++held) {
      const float grown = core::saturate(seen.now.stock - core::to_float(held));
      const Vec3 at = stance.at + Vec3((core::to_float(held) - (rules.stock - 1) / 2) * 0.62F, 0.3F, 0.8F);
      venue.put(scene, "barrel_run_barrel",
                gfx::transform(at, {0, 0, core::pi / 2}, Vec3(0.12F + 0.4F * grown)),
                {.flash = gfx::black.faded(grown < 1 ? 0.55F : 0)});
    }
    const float slant = self.body.velocity.x / rules.roller.speed * rules.slant / rules.launch;
    const Vec2 from{stance.at.x, 0};
    chalk_arrow(scene, rules.in_street(from), rules.in_street(from + core::unit({slant, 1.2F}) * 2.4F), 0.4F,
                venue.troupe.color(seat).faded(seen.now.stock >= 1 ? 0.85F : 0.3F));
  }

  void draw_climber(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    const StreetFolk& self = seen.now.folk[seat];
    Stance stance = stance_for(seen, seat);
    if (self.busy > 0) stance.clip = "cheer";
    if (!seen.round.over) stance.flash = immune_flash(self.immune);
    const gfx::Mat4 hand = venue.troupe.show(scene, seat, stance);
    if (self.busy == 0) venue.put(scene, street_flags[seat], gfx::placed(gfx::apply(hand, {})));
  }

  std::size_t flags_up_ = 0;
  float since_flag_ = 1;
  CloseUp close_up_;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const BarrelRun& game, const Venue& venue) {
  return std::make_unique<BarrelRunArena>(game, venue);
}

}  // namespace party
