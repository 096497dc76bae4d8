#include "games/party/view/minigames/arena.hpp"
#include "games/party/view/minigames/chalk.hpp"
#include "games/party/view/minigames/close_up.hpp"

namespace party {
namespace {

struct HandLook {
  DialHand MinuteHandPlay::* hand;
  std::string_view model;
  std::string_view advice;
  Color color;
  float height;
};

constexpr std::array hand_looks{
    HandLook{&MinuteHandPlay::low, "minute_hand_low", "minute_hand.jump", {1, 0.36F, 0.28F}, 0.2F},
    HandLook{&MinuteHandPlay::high, "minute_hand_high", "minute_hand.duck", {0.3F, 0.62F, 1}, 1.6F}};

class MinuteHandArena final : public ArenaOf<MinuteHand> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static float angle_seen(const Sighting& seen, const HandLook& look) {
    return angle_between((seen.before.*look.hand).angle, (seen.now.*look.hand).angle, seen.share);
  }

  static Stance stance_for(const Sighting& seen, Seat seat) {
    const DialDodger& self = seen.now.dodgers[seat];
    Stance stance = stance_of(seen.before.dodgers[seat].body, self.body, seen.share);
    if (self.ducking > 0) stance.clip = "duck";
    if (self.hearts == 0 && stance.clip == "idle") stance.facing = core::unit(-self.body.at);
    if (seen.round.over) stance.at.y = 0;
    if (!seen.round.over) stance.flash = immune_flash(self.immune);
    stance.badge_height = 2.5F;
    stance.ring = self.hearts > 0;
    return stance;
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    close_up_.aim(camera, seen.round, seconds, [&](Seat seat) { return stance_for(seen, seat).at; });
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    ui::Ui& ui = venue.setting.stage.ui;
    for (const HandLook& look : hand_looks) {
      const Vec3 tip = lifted(core::direction(angle_seen(seen, look)) * (rules.gallery + 0.3F), look.height);
      const Rect tag = Rect::around(viewpoint.to_screen(tip), 76, 30);
      ui::panel(ui, tag);
      ui::label(ui, tag, venue.setting.tr(look.advice),
                {.color = blend(look.color, gfx::white, 0.3F), .align = ui::Align::centre});
    }
    constexpr float size = 24;
    for (const Seat seat : all_seats) {
      const int hearts = seen.now.dodgers[seat].hearts;
      if (hearts == 0) continue;
      const Vec2 middle = viewpoint.to_screen(stance_for(seen, seat).at + Vec3(0, 2.5F, 0)) - Vec2(0, 28);
      for (int heart = 0; heart < rules.hearts; ++heart) {
        const Vec2 at = middle + Vec2(core::to_float(2 * heart + 1 - rules.hearts) * size * 0.42F, 0);
        ui::icon(ui, Rect::around(at, size, size), "icon_heart",
                 heart < hearts ? gfx::white : gfx::black.faded(0.4F));
      }
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (const HandLook& look : hand_looks) draw_hand(seen, scene, look);
    if (seen.now.spare_heart) {
      const Vec3 at = lifted(*seen.now.spare_heart);
      const float bob = 0.9F + 0.12F * std::sin(scene.seconds() * 4);
      venue.put(scene, "minute_hand_heart", gfx::placed(at + Vec3(0, bob, 0), std::sin(scene.seconds() * 2)));
      chalk_ring(scene, at, 0.5F, 0.62F, {1, 0.5F, 0.6F});
    }
    for (const Seat seat : all_seats) {
      const DialDodger& self = seen.now.dodgers[seat];
      const Stance stance = stance_for(seen, seat);
      venue.troupe.show(scene, seat, stance);
      if (seen.round.over) continue;
      if (self.bearing) draw_bearing(scene, seat, self.bearing->at);
      if (self.hearts > 0 || self.until_ready > 0) continue;
      const Vec2 inwards = core::unit(-self.body.at, {1, 0});
      draw_bearing(scene, seat, self.body.at + inwards * 0.6F);
      chalk_arrow(scene, lifted(self.body.at), lifted(self.body.at + inwards * 2.2F), 0.3F,
                  venue.troupe.color(seat));
    }
  }

  void draw_bearing(gfx::Scene& scene, Seat seat, Vec2 at) const {
    venue.put(scene, "minute_hand_bearing", gfx::transform(lifted(at, 0.3F), {at.y * 3, 0, -at.x * 3}),
              {.flash = venue.troupe.color(seat).faded(0.5F)});
  }

  // A stripe on the dial shows just where the hand is, and arrows which way it goes, or is about to.
  void draw_hand(const Sighting& seen, gfx::Scene& scene, const HandLook& look) const {
    const DialHand& hand = seen.now.*look.hand;
    const float angle = angle_seen(seen, look);
    const bool turning = !seen.round.over && hand.until_reverse < core::to_ticks(rules.warning);
    venue.put(scene, look.model, pointing_along(angle),
              {.flash = immune_flash(turning ? hand.until_reverse : 0)});
    if (seen.round.over) return;
    const gfx::Plane under = gfx::level_plane(chalk_lift, core::direction(angle));
    scene.sparks.rectangle(under, {1, -rules.hand_width}, {rules.dial + 0.5F, rules.hand_width},
                           gfx::premultiplied(look.color.faded(0.55F)));
    const float onwards = hand.clockwise != turning ? 1 : -1;
    for (const float out : {0.5F, 0.85F}) {
      const Vec2 from{rules.dial * out, 0};
      chalk_arrow(scene, under.at(from), under.at(from + Vec2(-0.15F, onwards * (turning ? 1.7F : 1.1F))),
                  turning ? 0.45F : 0.26F, turning ? Color{1, 0.72F, 0.1F} : look.color.faded(0.7F));
    }
  }

  CloseUp close_up_;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const MinuteHand& game, const Venue& venue) {
  return std::make_unique<MinuteHandArena>(game, venue);
}

}  // namespace party
