#include "games/party/view/minigames/arena.hpp"

namespace party {
namespace {

class CuckooClockArena final : public ArenaOf<CuckooClock> {
 public:
  using ArenaOf::ArenaOf;

  // A song climbs as its prize grows.
  void witness(const Event& event) override {
    if (static_cast<CuckooClockBeat>(event.beat) != CuckooClockBeat::sang) return;
    const float pitch = std::exp2(core::to_float(std::min(event.amount, 12)) / 12);
    venue.setting.stage.audio.play("cuckoo_clock_note", {.pan = event.at.x / 12, .pitch = pitch});
  }

 private:
  static constexpr float behind = -1.1F;  // where a cuckoo waits
  static constexpr float spring = 3.8F;

  static Vec3 door_at(int door, float depth) { return {cuckoo_door_at(door), depth}; }

  // How far the mallet is from lying at rest: 1 when raised, and 2 when it lands.
  float swing(const CuckooMallet& mallet) const {
    const float age = core::to_seconds(mallet.age);
    switch (mallet.stage) {
      case MalletStage::level: break;
      case MalletStage::raised: return core::smoothstep(0, rules.wind_up, age);
      case MalletStage::falling: return 1 + core::square(core::saturate(age / rules.fall));
      case MalletStage::stuck: return age < 0.6F * rules.stuck ? 2 : 0;
    }
    return 0;
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    const Vec2 aim = seen.between(seen.before.mallet.aim, seen.now.mallet.aim);
    const float stroke = seen.round.over ? 0 : swing(seen.now.mallet);
    const Vec3 rest{aim.x + 2.2F, 1.1F, 4};
    const Vec3 raised{aim + Vec2(1.6F, 1.5F), 6.5F};
    const Vec3 wanted =
        stroke <= 1 ? core::mix(rest, raised, stroke) : core::mix(raised, Vec3(aim, 1.8F), stroke - 1);
    head_ = core::mix(head_.value_or(wanted), wanted, stroke > 1 ? 1 : gfx::damping(seconds, 0.035F));
    camera.yaw += aim.x * 0.006F;
    venue.particles.stream("sparkle", door_at(seen.now.golden, 0.6F) + Vec3(0, 1.3F, 0), 10, seconds);
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    ui::Ui& ui = venue.setting.stage.ui;
    const auto tag = [&](Vec2 at, const std::string& text, Color fill) {
      const Rect rect = Rect::around(at, 52, 34);
      ui.canvas.fill(rect, fill, 17);
      ui.canvas.outline(rect, ui.theme().panel, 17, 2);
      ui::label(ui, rect, text, {.size = 24, .color = ui.theme().well, .align = ui::Align::centre});
    };
    tag(viewpoint.to_screen(door_at(seen.now.golden, 0) + Vec3(-1.4F, 1.1F, 0)),
        ui.tr("cuckoo_clock.golden", {{"amount", rules.golden_notes}}), ui.theme().gold);
    for (const CuckooRider& rider : seen.now.riders) {
      if (rider.notes == 0) continue;
      tag(viewpoint.to_screen(door_at(rider.door, behind + spring * rider.out) + Vec3(1.45F, 0.7F, 0)),
          std::to_string(rider.notes), ui.theme().text);
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (int door = 0; door < cuckoo_doors; ++door) draw_door(seen, door, scene);
    for (int slot = 0; slot < cuckoo_riders; ++slot) draw_rider(seen, slot, scene);
    draw_mallet(seen, scene);
    venue.put(scene, "cuckoo_clock_hand",
              gfx::transform({0, 10.15F, 0.6F}, {0, 0, -core::tau * seen.round.share()}));
  }

  // At the whistle, all come out of the lower doors for a bow, clear of the banner.
  static int door_of(const Sighting& seen, int slot) {
    return seen.round.over ? cuckoo_columns + slot : seen.now.riders[slot].door;
  }
  static float out_of(const Sighting& seen, int slot) {
    return seen.round.over ? 0.6F : seen.between(seen.before.riders[slot].out, seen.now.riders[slot].out);
  }

  void draw_door(const Sighting& seen, int door, gfx::Scene& scene) const {
    float open = 0;
    for (int slot = 0; slot < cuckoo_riders; ++slot) {
      if (door_of(seen, slot) == door) open = core::smoothstep(0, 0.25F, out_of(seen, slot));
    }
    const Vec3 at = door_at(door, 0);
    const bool shut = seen.now.shut[door] > 0 && !seen.round.over;
    const bool golden = door == seen.now.golden;
    venue.put(scene, golden ? "cuckoo_clock_golden_frame" : "cuckoo_clock_frame", gfx::placed(at));
    for (const float side : {-1.0F, 1.0F}) {
      const float turn = side < 0 ? -2 * open : core::pi + 2 * open;
      venue.put(scene, golden ? "cuckoo_clock_golden_shutter" : "cuckoo_clock_shutter",
                gfx::placed(at + Vec3(1.25F * side, 0, 0.15F), turn), {.brightness = shut ? 0.25F : 1});
    }
    if (!shut) return;
    venue.put(scene, "cuckoo_clock_key",
              gfx::transform(at + Vec3(0, -0.8F, 0.5F), {0, 0, 5 * core::to_seconds(seen.now.shut[door])}));
  }

  void draw_rider(const Sighting& seen, int slot, gfx::Scene& scene) const {
    const CuckooRider& rider = seen.now.riders[slot];
    const Seat seat = seen.round.member(1, slot);
    const float out = out_of(seen, slot);
    const float to_go = seen.round.over ? 0 : core::smoothstep(0, rules.hop, core::to_seconds(rider.moving));
    const float wobble = rider.dazed > 0 ? 0.5F * std::sin(scene.seconds() * 14) : 0;
    const float size = 0.85F + 0.5F * out;
    const Vec3 root = core::mix(door_at(door_of(seen, slot), behind), door_at(rider.from, behind), to_go) -
                      Vec3(0, 0.75F, 0);
    const Vec3 at = root + Vec3(wobble * out, 0, spring * out);
    venue.put(scene, "cuckoo_clock_spring", gfx::transform(root, {}, {1, 1, spring * out + 0.01F}));
    venue.put(scene, "cuckoo_clock_bird", gfx::transform(at, {0, -0.45F * out, wobble}, Vec3(size)),
              {.brightness = 1 + 0.6F * scene.lighting().lamps}, rider.singing ? "sing" : "idle");
    venue.troupe.show(scene, seat,
                      {.at = at + Vec3(0, rider.singing || seen.round.over ? 0.3F : 0.05F, -0.3F),
                       .clip = rider.dazed > 0 ? "dizzy"
                               : rider.singing ? "cheer"
                               : out > 0       ? "panic"
                                               : "idle",
                       .scale = 0.85F * size,
                       .ring = false,
                       .badge = false});
    // The badge stays in front of the clock, so that a rider between doors is never lost.
    venue.put(scene, venue.setting.seats[seat].badge.id,
              gfx::placed({at.x, at.y + 2.2F + 0.9F * out, std::max(0.9F, at.z)}, 0,
                          venue.troupe.person(seat) ? 1.7F : 1.15F),
              {.brightness = 1 + scene.lighting().lamps});
    const Color color = venue.troupe.color(seat);
    scene.sparks.glow({{root.x, root.y + 0.9F, -2.1F}, {1, 0, 0}, {0, 1, 0}}, 2.2F, color, 0.3F);
  }

  void draw_mallet(const Sighting& seen, gfx::Scene& scene) const {
    const CuckooMallet& mallet = seen.now.mallet;
    const Seat seat = seen.round.member(0);
    const Vec2 aim = seen.between(seen.before.mallet.aim, mallet.aim);
    const float stroke = swing(mallet);
    Stance stance{.at = {aim.x, 0, 4}, .facing = {0.8F, -0.6F}, .scale = 1.1F, .badge_height = 2.5F};
    if (mallet.stage != MalletStage::level) {
      const bool raising = mallet.stage == MalletStage::raised;
      stance.clip = raising ? "wind_up_slam" : "strike_slam";
      stance.phase = raising ? stroke : 0.3F;
    } else if (std::abs(mallet.velocity.x) > 1) {
      stance.clip = "run";
      stance.facing = {mallet.velocity.x, 0};
    } else {
      stance.facing = {0.6F, 0.8F};
    }
    const Vec3 hands = gfx::apply(venue.troupe.show(scene, seat, stance), {});
    const Vec3 head = head_.value_or(hands);
    const Vec3 shaft = head - hands;
    const Vec3 lean{std::atan2(std::hypot(shaft.x, shaft.z), shaft.y), std::atan2(shaft.x, shaft.z), 0};
    venue.put(scene, "cuckoo_clock_shaft", gfx::transform(hands, lean, {1, glm::length(shaft) + 0.01F, 1}));
    const float poised = mallet.stage == MalletStage::raised && stroke >= 1 ? 1 : 0;
    venue.put(scene, "cuckoo_clock_mallet",
              gfx::transform(
                  head, {0, stroke > 1.5F ? 0.35F : 0.9F, 0.08F * poised * std::sin(scene.seconds() * 40)}),
              {.flash = gfx::white.faded(0.15F * poised), .brightness = 1 + 0.6F * scene.lighting().lamps});
    if (!seen.round.over) draw_sights(aim, std::min(stroke, 1.0F), venue.troupe.color(seat), scene);
  }

  // They fill as the mallet rises, and are smaller than its reach, so that what looks like a hit is one.
  void draw_sights(Vec2 aim, float raised, Color color, gfx::Scene& scene) const {
    const float radius = 0.7F * rules.reach;
    const gfx::Rgba paint = gfx::premultiplied(color);
    const gfx::Rgba edge = gfx::premultiplied(gfx::white);
    const gfx::Rgba tint = gfx::premultiplied(color.faded(0.35F));
    scene.signs.band(scene.facing({aim, 0.5F}), 0, radius * raised, tint, tint, 24);
    for (const Flick way : core::enum_values<Flick>) {
      const Vec2 across = stick_of(way);
      const gfx::Plane plane{{aim, 0.5F}, {across, 0}, {core::perpendicular(across), 0}};
      const float spread = core::mix(1.0F, core::pi / 2, raised);
      scene.signs.band(plane, radius - 0.22F, radius + 0.06F, edge, edge, 6, spread);
      scene.signs.band(plane, radius - 0.17F, radius + 0.01F, paint, paint, 6, spread);
      scene.signs.rectangle(plane, {radius - 0.6F, -0.06F}, {radius - 0.1F, 0.06F}, edge);
    }
  }

  std::optional<Vec3> head_;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const CuckooClock& game, const Venue& venue) {
  return std::make_unique<CuckooClockArena>(game, venue);
}

}  // namespace party
