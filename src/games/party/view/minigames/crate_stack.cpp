#include "games/party/view/minigames/seafaring.hpp"

namespace party {
namespace {

class CrateStackArena final : public ArenaOf<CrateStack> {
 public:
  using ArenaOf::ArenaOf;

 private:
  // Above the top of a tower.
  static constexpr float hanging = 1;
  static constexpr float jib = 3.3F;
  static constexpr float mast_aside = -2.5F;

  // Each crane's parts, following the rules smoothly.
  struct Rigging {
    float level = 0;
    float hook = 0;
    float thud = 0;
  };

  struct Tumbler {
    Vec3 at{};
    Vec3 velocity{};
    float roll = 0;
  };

  void witness(const Event& event) override {
    const CrateStackBeat beat{event.beat};
    if (beat == CrateStackBeat::stacked || beat == CrateStackBeat::perfect) cranes_[event.seat].thud = 1;
    if (beat != CrateStackBeat::missed && beat != CrateStackBeat::toppled) return;
    for (int crate = 0; crate < std::abs(event.amount); ++crate) {
      const float up = core::to_float(crate);
      tumblers_.push_back({event.at + Vec3(0, rules.crate.y * (up + 0.5F), 0),
                           {(event.amount < 0 ? -1.0F : 1.0F) * (2 + 0.6F * up), 2.5F, 3}});
    }
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    float highest = 0;
    for (const Seat seat : all_seats) {
      const Stacker& stacker = seen.now.stackers[seat];
      Rigging& crane = cranes_[seat];
      gfx::ease(crane.level, rules.crate.y * core::to_float(stacker.height), seconds, 0.08F);
      const float hook = seen.between(hook_of(seen.before.stackers[seat]), hook_of(stacker));
      crane.hook = stacker.holds_crate() ? hook : core::mix(crane.hook, hook, gfx::damping(seconds, 0.1F));
      crane.thud = core::approach(crane.thud, 0, 5 * seconds);
      highest = std::max(highest, crane.level);
    }
    tumble(seconds);

    // The camera stands back as the towers grow, and keeps the barges at the foot of the picture.
    gfx::ease(framed_, highest, seconds, 0.5F);
    const float per_metre = 2 * std::tan(camera.lens / 2);
    const float least = camera.distance;
    camera.distance = std::max(least, (framed_ + jib + 2.6F) / (0.82F * per_metre));
    camera.target.y += 0.43F * per_metre * (camera.distance - least);
    close_up_.aim(camera, seen.round, seconds,
                  [&](Seat seat) { return Vec3(rules.berth(seat), cranes_[seat].level - 1, 0); });
  }

  void tumble(float seconds) {
    const float sea = venue.look.sea.value_or(Waters{}).level;
    for (Tumbler& crate : tumblers_) {
      crate.velocity.y -= 22 * seconds;
      crate.at += crate.velocity * seconds;
      crate.roll -= 1.6F * crate.velocity.x * seconds;
      if (crate.at.y >= sea) continue;
      venue.particles.play("harbour_splash", crate.at, {}, 1.4F);
      venue.setting.stage.audio.play("splash", {.gain = 0.6F});
    }
    std::erase_if(tumblers_, [&](const Tumbler& crate) { return crate.at.y < sea; });
  }

  bool gusty(const CrateStackPlay& play) const { return core::to_seconds(play.calm) <= rules.gusts.warning; }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    for (const Seat seat : all_seats) {
      if (!rules.has_gull(seen.now.stackers[seat])) continue;
      label_key(venue, viewpoint, seat, "other", "cap.gull", perch(seat) + Vec3(-0.2F, 1.5F, 0));
    }
    if (!gusty(seen.now)) return;
    ui::Ui& ui = venue.setting.stage.ui;
    const Vec2 centre{viewpoint.screen.x / 2, 124};
    const bool blowing = seen.now.blowing > 0;
    const Color color = blowing ? ui.theme().gold : ui.theme().text;
    label_words(venue, centre, ui.tr(blowing ? "crate_stack.gust" : "crate_stack.gust_coming"), color, 24);
    for (const float out : {0.0F, 26.0F, 52.0F}) {
      const Vec2 way{seen.now.gust, 0};
      const Vec2 at = centre + way * (116 + out + 5 * std::sin(ui.clock() * 10));
      ui::arrow(ui, at, way, 20, ui.theme().panel);
      ui::arrow(ui, at, way, 14, color);
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (const Seat seat : all_seats) {
      draw_tower(seen, scene, seat);
      draw_crane(seen, scene, seat);
      draw_load(seen, scene, seat);
      draw_gulls(seen.now.stackers[seat], scene, seat);
    }
    for (const Tumbler& crate : tumblers_) put_crate(scene, crate.at, crate.roll, nobody);
    draw_wind(scene, seen.now.wind);
  }

  void put_crate(gfx::Scene& scene, Vec3 centre, float roll, Seat seat, float scale = 1) const {
    const gfx::Mat4 where = gfx::transform(centre, {0, 0, roll}, Vec3(rules.crate, 1.1F) * scale);
    venue.put(scene, "crate_stack_crate", where, {.brightness = 1 + 1.5F * scene.lighting().lamps});
    if (seat != nobody) venue.put(scene, "crate_stack_crate_paint", where, livery(venue.troupe.color(seat)));
  }

  void draw_tower(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    const Stacker& stacker = seen.now.stackers[seat];
    const float middle = rules.berth(seat) + rules.barge(seen.round);
    venue.put(scene, "crate_stack_barge", gfx::placed({middle, 0, 0}));
    venue.put(scene, "crate_stack_barge_paint", gfx::placed({middle, 0, 0}),
              livery(venue.troupe.color(seat)));
    const Lean lean = lean_of(rules, stacker);
    const float peril = lean.by / rules.balance;
    const float teeter = -peril * std::abs(peril) * (0.08F + 0.05F * std::sin(scene.seconds() * 8));
    for (int crate = 0; crate < stacker.height; ++crate) {
      const int from_top = stacker.height - crate;
      const float squash = 0.14F * std::sin(core::pi * cranes_[seat].thud) / core::to_float(from_top);
      put_crate(scene,
                {middle + stacker.crates[crate], rules.crate.y * (core::to_float(crate) + 0.5F) - squash, 0},
                from_top <= lean.crates ? teeter : 0, seat);
    }
    if (seen.round.over) return;
    const gfx::Rgba guide = gfx::premultiplied(gfx::white.faded(0.55F));
    const gfx::Plane plane{
        {middle + stacker.top(), rules.crate.y * core::to_float(stacker.height), 0.6F}, {1, 0, 0}, {0, 1, 0}};
    scene.sparks.quad({plane.at({-rules.perfect, 0}), guide}, {plane.at({rules.perfect, 0}), guide},
                      {plane.at({rules.perfect, hanging + 0.3F}), {}},
                      {plane.at({-rules.perfect, hanging + 0.3F}), {}});
  }

  Vec3 perch(Seat seat) const {
    return {rules.berth(seat) + mast_aside, cranes_[seat].level + jib + 0.2F, 0};
  }

  void draw_crane(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    const Stacker& stacker = seen.now.stackers[seat];
    const Vec3 cab{rules.berth(seat) + mast_aside, cranes_[seat].level, -1.2F};
    for (int section = 0; section < core::ceil_to_int((cab.y + 1.5F) / 1.5F); ++section) {
      venue.put(scene, "crate_stack_mast", gfx::placed(cab - Vec3(0, 1.5F * core::to_float(section + 1), 0)));
    }
    venue.put(scene, "crate_stack_cab", gfx::placed(cab));
    venue.put(scene, "crate_stack_jib", gfx::placed(cab), livery(venue.troupe.color(seat)));
    Stance stance{.at = cab + Vec3(0.45F, 0.1F, 0.1F), .facing = {0.6F, 1}, .ring = false};
    stance.clip = stacker.pestered > 0 ? "panic" : stacker.fetching > 0 ? "pull" : "idle";
    if (seen.round.over) {
      stance.at = {rules.berth(seat) + rules.barge(seen.round) + stacker.top(), cab.y, 0};
    }
    venue.troupe.show(scene, seat, stance);
  }

  void draw_load(const Sighting& seen, gfx::Scene& scene, Seat seat) const {
    if (seen.round.over) return;
    const Stacker& stacker = seen.now.stackers[seat];
    const Rigging& crane = cranes_[seat];
    const float hoisted = core::smoothstep(0, 0.3F, core::to_seconds(stacker.fetching));
    const Vec3 trolley{rules.berth(seat) + stacker.trolley, crane.level + jib - 0.2F, 0};
    const Vec3 hook{rules.berth(seat) + crane.hook,
                    crane.level + hanging + rules.crate.y +
                        0.08F * core::square(crane.hook - stacker.trolley) + 0.5F * hoisted,
                    0};
    const Vec3 rope = trolley - hook;
    const float tilt = -std::atan2(rope.x, rope.y);
    venue.put(scene, "crate_stack_trolley", gfx::placed(trolley));
    venue.put(scene, "crate_stack_rope", gfx::transform(hook, {0, 0, tilt}, {1, glm::length(rope), 1}));
    venue.put(scene, "crate_stack_hook", gfx::transform(hook, {0, 0, 0.15F * tilt}));
    if (stacker.falling > 0) {
      const float fallen = core::saturate(
          1 - (core::to_seconds(stacker.falling) - seen.share * core::tick_seconds) / rules.crane.fall);
      put_crate(scene,
                {rules.berth(seat) + stacker.dropped,
                 crane.level + rules.crate.y / 2 + hanging * (1 - fallen * fallen), 0},
                0, seat);
    } else if (hoisted < 1) {
      put_crate(scene, hook - Vec3(0, rules.crate.y * (1 - hoisted) / 2, 0), 0.15F * tilt, seat, 1 - hoisted);
    }
  }

  void draw_gulls(const Stacker& stacker, gfx::Scene& scene, Seat seat) const {
    const Vec3 load{rules.berth(seat) + cranes_[seat].hook, cranes_[seat].level + hanging + rules.crate.y,
                    0.4F};
    if (rules.has_gull(stacker))
      venue.put(scene, "courier_gull", gfx::placed(perch(seat) + Vec3(0.6F, 0, 0), 0.6F, 0.65F));
    if (stacker.pestered > 0) venue.put(scene, "courier_gull", gfx::placed(load, 0, 0.8F), {}, "fly");
    if (stacker.gull_coming == 0) return;
    const float left = core::saturate(core::to_seconds(stacker.gull_coming) / rules.gull_flight);
    const Vec3 at =
        core::mix(load, perch(stacker.gull_from), left) + Vec3(0, 1, 2) * std::sin(core::pi * left);
    venue.put(scene, "courier_gull", gfx::placed(at, stacker.gull_from < seat ? 1.2F : -1.2F, 0.8F), {},
              "fly");
  }

  static void draw_wind(gfx::Scene& scene, float wind) {
    if (wind == 0) return;
    core::Random random;
    const gfx::Rgba air = gfx::premultiplied(gfx::white.faded(0.55F * std::abs(wind)));
    for (int streak = 0; streak < 36; ++streak) {
      const float along = std::fmod(random.fraction() + scene.seconds() * 0.6F, 1.0F);
      const Vec3 head{std::copysign(1.0F, wind) * (44 * along - 22), random.range(0, 18), 1};
      const Vec3 tail = head - Vec3(3 * wind, 0, 0);
      scene.sparks.quad({head, air}, {head + Vec3(0, 0.07F, 0), air}, {tail + Vec3(0, 0.03F, 0), {}},
                        {tail, {}});
    }
  }

  BySeat<Rigging> cranes_;
  std::vector<Tumbler> tumblers_;
  float framed_ = 0;
  CloseUp close_up_ = CloseUp::loose();
};

}  // namespace

std::unique_ptr<Arena> arena_for(const CrateStack& game, const Venue& venue) {
  return std::make_unique<CrateStackArena>(game, venue);
}

}  // namespace party
