#include "games/party/view/common/phone.hpp"
#include "games/party/view/minigames/arena.hpp"

namespace party {
namespace {

class QuickChimeArena final : public ArenaOf<QuickChime> {
 public:
  using ArenaOf::ArenaOf;

 private:
  static constexpr float dash_seconds = 0.12F;

  static float age_of(const Sighting& seen) {
    return core::to_seconds(seen.now.age) +
           (seen.round.age > 0 && !seen.round.over ? seen.share * core::tick_seconds : 0);
  }

  // A wide shot of the tower, a slow push in through the wait, and a swing round to the victor.
  void update(const Sighting& seen, float /*seconds*/, gfx::Camera& camera) override {
    const QuickChimePlay& play = seen.now;
    const float age = age_of(seen);
    if (play.stage == ChimeStage::pacing) {
      const float wide = 1 - core::smoothstep(0, rules.pacing, age);
      camera.target.y += 1.8F * wide;
      camera.distance += 9 * wide;
      camera.yaw += 0.22F * wide * ((seen.round.scores[0] + seen.round.scores[1]) % 2 == 0 ? -1.0F : 1.0F);
    } else if (play.stage == ChimeStage::waiting) {
      camera.distance -= 0.4F * std::min(age, 8.0F);
      venue.setting.stage.audio.loop("quick_chime_heart", {.gain = core::saturate(0.4F + age / 4)});
    } else {
      const float turn = play.victor == nobody ? 0.0F : play.victor == 0 ? 1.0F : -1.0F;
      const float swung = core::smoothstep(rules.fall - 0.1F, rules.fall + 0.6F, age);
      camera.target.y -= 0.9F;
      camera.distance -= 5 - swung;
      camera.yaw += turn * (0.04F * age + 0.25F * swung);
      camera.pitch += 0.06F * swung;
    }
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    ui::Ui& ui = venue.setting.stage.ui;
    const QuickChimePlay& play = seen.now;
    const Vec2 centre{viewpoint.screen.x / 2, viewpoint.screen.y * 0.68F};
    const auto say = [&](const std::string& text) {
      const Rect rect =
          Rect::around(centre + Vec2(0, 136 * picture_scale(ui)), ui::text_width(ui, text, 26) + 48, 48);
      ui::panel(ui, rect);
      ui::label(ui, rect, text, {.size = 26, .align = ui::Align::centre});
    };
    if (play.stage == ChimeStage::verdict) {
      for (const int side : {0, 1}) label_deed(seen, side, viewpoint);
      if (play.victor == nobody) say(ui.tr("quick_chime.drawn"));
    } else if (play.call) {
      label_call(*play.call, seen.round, centre);
    } else if (play.stage == ChimeStage::waiting) {
      say(ui.tr("quick_chime.wait"));
    } else {
      const bool deciding = std::ranges::max(seen.round.scores) + 1 >= rules.bouts;
      say(ui.tr(deciding ? "quick_chime.match_point" : "quick_chime.first_to", {{"amount", rules.bouts}}));
    }
  }

  // A decoy comes with a button too, so only its picture and its sound give it away.
  void label_call(const ChimeCall& call, const Round& round, Vec2 centre) const {
    const ui::Stage& stage = venue.setting.stage;
    ui::Ui& ui = stage.ui;
    const bool first = call.button == Button::act;
    const Color color = first ? ui.theme().good : ui.theme().refusal;
    const float radius = 72 * (1 + 0.3F * std::exp(-0.3F * core::to_float(call.age)));
    ui.canvas.disc(centre, radius + 8, color);
    ui.canvas.disc(centre, radius, ui.theme().panel);
    ui::icon(ui, Rect::around(centre, 1.6F * radius, 1.6F * radius), model_of(call.signal));
    for (const int side : {0, 1}) {
      const bool touched = stage.seating.by_touch(round.member(side));
      const auto controls = stage.seating.shown(round.member(side), {core::name_of(call.button)});
      if ((controls.empty() && !touched) || !venue.troupe.person(round.member(side))) continue;
      const std::string name =
          touched ? ui.tr(first ? "quick_chime.right" : "quick_chime.left") : ui.label_of(controls.front());
      // With no rival's key in the way, it is on the side of the thumb that should strike.
      const bool on_left = touched && stage.seating.people() == 1 ? !first : side == 0;
      const float width = std::max(64.0F, ui::text_width(ui, name, 28) + 28);
      const Rect key = Rect::around(centre + Vec2((on_left ? -1.0F : 1.0F) * (88 + width / 2), 0), width, 64);
      ui.canvas.fill(key.inset(-4), ui.theme().panel, first ? 36 : 10);
      ui.canvas.fill(key, color, first ? 32 : 6);
      ui::label(ui, key, name, {.size = 28, .color = ui.theme().well, .align = ui::Align::centre});
    }
  }

  void label_deed(const Sighting& seen, int side, const gfx::Viewpoint& viewpoint) const {
    const ChimeDuellist& duellist = seen.now.duellists[side];
    if (duellist.deed == ChimeDeed::none || (!duellist.fouled() && age_of(seen) < rules.fall)) return;
    ui::Ui& ui = venue.setting.stage.ui;
    const std::string text = ui.tr("quick_chime." + std::string(core::name_of(duellist.deed)),
                                   {{"amount", core::round_to_int(1000 * core::to_seconds(duellist.took))}});
    const Rect rect = Rect::around(viewpoint.to_screen(stance(seen, side).at + Vec3(0, 3.2F, 0)),
                                   ui::text_width(ui, text, 32) + 40, 56);
    const Color color = duellist.fouled()         ? ui.theme().refusal
                        : side == seen.now.victor ? ui.theme().gold
                                                  : ui.theme().quiet;
    ui::panel(ui, rect);
    ui::label(ui, rect, text, {.size = 32, .color = color, .align = ui::Align::centre});
  }

  static std::string model_of(ChimeSignal signal) {
    switch (signal) {
      case ChimeSignal::cuckoo: return "cuckoo_clock_bird";
      case ChimeSignal::gull: return "courier_gull";
      case ChimeSignal::cowbell: return "quick_chime_cow";
      case ChimeSignal::ghost: return "ghost";
      case ChimeSignal::bell: break;
    }
    return "quick_chime_bell";
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    draw_signals(seen.now.call, scene);
    for (const int side : {0, 1}) {
      const gfx::Mat4 hand = venue.troupe.show(scene, seen.round.member(side), stance(seen, side));
      venue.put(scene, "quick_chime_fish", hand * gfx::placed({}, 0, 1.3F),
                {.brightness = 1 + 0.6F * scene.lighting().lamps});
    }
    const bool settled = seen.now.stage == ChimeStage::verdict;
    for (const Seat seat : all_seats) {
      if (seen.round.plays(seat)) continue;
      const float x = seen.round.slot(seat) == 0 ? -1.7F : 1.7F;
      venue.troupe.show(scene, seat,
                        {.at = {x, 0.24F, -5.1F},
                         .facing = {-x, 8},
                         .clip = settled ? "clap" : "think",
                         .ring = false,
                         .badge = false,
                         .reacts = false});
    }
    if (!settled || seen.now.victor == nobody ||
        seen.now.duellists[seen.now.victor].deed != ChimeDeed::struck)
      return;
    const float fade = 1 - core::saturate(age_of(seen) / rules.fall);
    const gfx::Plane slash{{0, 1.2F, 0.8F}, {1, 0.05F, 0}, {0, 0.08F * fade, 0}};
    scene.sparks.glow(slash, 5, venue.troupe.color(seen.round.member(seen.now.victor)).faded(fade), 0.5F);
  }

  void draw_signals(const std::optional<ChimeCall>& call, gfx::Scene& scene) const {
    const auto age = [&](ChimeSignal signal) {
      return call && call->signal == signal ? core::to_seconds(call->age) : 9;
    };
    const auto shown = [&](ChimeSignal signal) {
      return std::sqrt(std::max(0.0F, std::sin(core::pi * core::saturate(age(signal) / rules.decoy))));
    };
    const auto put = [&](ChimeSignal signal, const gfx::Mat4& where, std::string_view clip) {
      if (shown(signal) > 0.01F) venue.put(scene, model_of(signal), where, {.rim = 1}, clip);
    };
    const float rung = age(ChimeSignal::bell);
    venue.put(
        scene, model_of(ChimeSignal::bell),
        gfx::transform({0, 5.2F, -6.4F}, {0, 0, 0.6F * std::exp(-rung) * std::sin(7 * rung)}, Vec3(1.25F)),
        {.brightness = 1 + 1.5F * std::exp(-3 * rung)});
    scene.sparks.glow(scene.facing({0, 4, -5}), 4,
                      venue.setting.theme().gold.faded(0.8F * std::exp(-3 * rung)), 1);
    venue.put(scene, model_of(ChimeSignal::cowbell), gfx::placed({-6.1F, 0, -4}, 0.7F, 1.15F), {.blob = 1},
              shown(ChimeSignal::cowbell) > 0.01F ? "low" : "idle");
    put(ChimeSignal::cuckoo, gfx::placed({2.35F, 4, -7 + 2.4F * shown(ChimeSignal::cuckoo)}, -0.4F), "sing");
    put(ChimeSignal::gull, gfx::placed({14 * (age(ChimeSignal::gull) / rules.decoy - 0.5F), 3.2F, -2}, 1.2F),
        "fly");
    put(ChimeSignal::ghost, gfx::placed({0, 2.4F, -4}, 0, 1.2F * shown(ChimeSignal::ghost)), "cheer");
  }

  Stance stance(const Sighting& seen, int side) const {
    const QuickChimePlay& play = seen.now;
    const Vec3 mark = chime_mark_at(side);
    const float inwards = side == 0 ? 1 : -1;
    Stance stance{
        .at = mark, .facing = {inwards, 0.55F}, .clip = "wind_up_thrust", .phase = 1, .badge_height = 2.45F};
    const float paced = age_of(seen) / (0.7F * rules.pacing);
    if (play.stage == ChimeStage::pacing && paced < 1) {
      stance.at = mark * core::mix(0.35F, 1.0F, paced);
      stance.facing.x = -inwards;
      stance.clip = seen.round.age == 0 ? "idle" : "walk";
      stance.phase.reset();
    }
    if (play.stage == ChimeStage::verdict) act_out(play, side, age_of(seen), stance);
    return stance;
  }

  // The two pass in a blink and stand frozen, and only then does one fall.
  void act_out(const QuickChimePlay& play, int side, float age, Stance& stance) const {
    const bool decided = play.victor != nobody;
    const bool crossed = decided && play.duellists[play.victor].deed == ChimeDeed::struck;
    const bool moved = crossed || play.duellists[side].deed != ChimeDeed::none;
    if (moved) {
      const float end = crossed ? -1 : decided ? 0 : 0.3F;
      stance.at *= core::mix(1.0F, end, core::saturate(age / dash_seconds));
      stance.clip = "strike";
      stance.phase = 0.3F;
    }
    if (age < rules.fall) return;
    stance.phase.reset();
    stance.clip = !decided ? "dizzy" : side == play.victor ? "cheer" : "fallen";
    if (side == play.victor) stance.facing = {0, 1};
  }
};

}  // namespace

std::unique_ptr<Arena> arena_for(const QuickChime& game, const Venue& venue) {
  return std::make_unique<QuickChimeArena>(game, venue);
}

}  // namespace party
