#include "games/party/view/common/phone.hpp"
#include "games/party/view/minigames/arena.hpp"

namespace party {
namespace {

class BellChoirArena final : public ArenaOf<BellChoir> {
 public:
  using ArenaOf::ArenaOf;

  void witness(const Event& event) override {
    if (event.beat < since_rung_.size()) since_rung_[event.beat] = 0;
    const auto beat = static_cast<BellChoirBeat>(event.beat);
    if (beat == BellChoirBeat::noted || beat == BellChoirBeat::finished) since_given_[event.seat] = 0;
  }

 private:
  static constexpr float long_ago = 9;

  // A bell has the colour of its cue.
  Color color_of(Flick bell) const {
    const auto cue = venue.look.cue.find(core::name_of(bell));
    return cue == venue.look.cue.end() ? gfx::white : cue->second.color;
  }

  void update(const Sighting& seen, float seconds, gfx::Camera& camera) override {
    for (float& since : since_rung_) since += seconds;
    for (float& since : since_given_) since += seconds;
    const bool listening = seen.now.stage == ChoirStage::listening && seen.round.age > 0;
    gfx::ease(lean_, listening ? 1.0F : 0.0F, seconds, 0.25F);
    camera.distance -= 0.8F * lean_;
  }

  void label(const Sighting& seen, const gfx::Viewpoint& viewpoint) override {
    label_stage(seen, viewpoint.to_screen({0, 0, -0.6F}));
    for (const Seat seat : all_seats) {
      label_answer(
          seen, seat,
          viewpoint.to_screen(choir_stall_at(seat)) + Vec2(0, 46 * picture_scale(venue.setting.stage.ui)));
    }
  }

  void label_stage(const Sighting& seen, Vec2 at) const {
    ui::Ui& ui = venue.setting.stage.ui;
    const BellChoirPlay& play = seen.now;
    const bool answering = play.stage == ChoirStage::answering;
    const std::string key =
        answering && seen.round.night() ? "backwards" : std::string(core::name_of(play.stage));
    const Color color = answering ? ui.theme().gold : ui.theme().text;
    Rect room = Rect::around(at - Vec2(0, 16), 184, 64);
    ui::panel(ui, room);
    room = room.inset(12, 8);
    ui::label(ui, room.cut_top(32, 4),
              ui.tr("bell_choir." + key, {{"verse", play.verse + 1}, {"verses", choir_verses}}),
              {.size = 24, .color = color, .align = ui::Align::centre});
    const float share =
        answering ? 1 - core::to_float(play.age) / core::to_float(rules.answering.whole(play.length))
                  : core::to_float(play.rung) / core::to_float(play.length);
    ui::bar(ui, room, share, color);
  }

  // A row of cards, face down until the owl marks them.
  void label_answer(const Sighting& seen, Seat seat, Vec2 centre) const {
    ui::Ui& ui = venue.setting.stage.ui;
    const BellChoirPlay& play = seen.now;
    const float count = core::to_float(play.length);
    const float pitch = std::min(40.0F, 256 * picture_scale(ui) / count);
    const Rect tray = Rect::around(centre, pitch * count + 12, 52);
    ui.canvas.fill(tray, ui.theme().panel, 10);
    ui.canvas.outline(tray, venue.troupe.color(seat), 10, 3);
    for (int index = 0; index < play.length; ++index) {
      const Vec2 at = centre + Vec2(pitch * (core::to_float(index) + 0.5F - count / 2), 0);
      const Rect card = Rect::around(at, pitch - 3, 38);
      if (index >= play.ringers[seat].given) {
        ui.canvas.fill(card, ui.theme().row, 5);
      } else if (play.stage == ChoirStage::marking && index < play.rung) {
        label_note(card, play.ringers[seat].notes[index], play.right(seat, index, seen.round.hour));
      } else {
        ui.canvas.fill(card, ui.theme().text, 5);
        ui.canvas.disc(at, 6, venue.troupe.color(seat));
      }
    }
  }

  void label_note(const Rect& card, Flick note, bool right) const {
    ui::Ui& ui = venue.setting.stage.ui;
    ui.canvas.fill(card, right ? color_of(note) : ui.theme().well, 5);
    ui::arrow(ui, card.centre(), stick_of(note), 18, right ? gfx::white : ui.theme().border);
    if (right) return;
    for (const Vec2 stroke : {Vec2(9, 9), Vec2(9, -9)}) {
      ui.canvas.line(card.centre() - stroke, card.centre() + stroke, 4, ui.theme().health);
    }
  }

  void draw(const Sighting& seen, gfx::Scene& scene) override {
    for (const Flick bell : core::enum_values<Flick>) draw_bell(bell, scene);
    const auto last = std::ranges::min_element(since_rung_);
    const Vec2 lunge = stick_of(static_cast<Flick>(last - since_rung_.begin())) * std::exp(-5 * *last);
    venue.put(scene, "owl_host",
              gfx::transform({0.7F * lunge.x, 3.35F - 0.35F * lunge.y, -1.8F},
                             {0, 0.6F * lunge.x, -0.4F * lunge.x}, Vec3(0.9F)),
              {.brightness = 1 + 0.5F * scene.lighting().lamps}, *last < 0.4F ? "fly" : "idle");
    for (const Seat seat : all_seats) venue.troupe.show(scene, seat, stance(seen, seat));
  }

  void draw_bell(Flick bell, gfx::Scene& scene) const {
    const float since = since_rung_[static_cast<std::size_t>(bell)];
    const float glow = std::exp(-4.5F * since);
    const float swing = 0.55F * std::exp(-3 * since) * std::sin(14 * since);
    const Vec3 at = choir_bell_at(bell);
    venue.put(scene, "bell_choir_" + std::string(core::name_of(bell)),
              gfx::transform(at + Vec3(0, 0.95F, 0), {0, 0, swing}, Vec3(1 + 0.22F * glow)),
              {.flash = gfx::white.faded(0.35F * glow), .brightness = 1 + glow});
    const gfx::Plane behind = scene.facing(at - Vec3(0, 0, 0.9F));
    scene.sparks.glow(behind, 2.8F, color_of(bell).faded(glow), 0.3F);
    const gfx::Rgba ripple = gfx::premultiplied(color_of(bell).faded(glow));
    const float radius = 1.2F + 2.5F * std::min(since, 1.0F);
    scene.sparks.band(behind, radius, radius + 0.16F, ripple, ripple, 28);
  }

  // The same tug for every bell, so that a pose gives nothing away.
  Stance stance(const Sighting& seen, Seat seat) const {
    const BellChoirPlay& play = seen.now;
    Stance stance{.at = choir_stall_at(seat), .badge_height = 2.6F};
    if (play.stage == ChoirStage::listening) {
      stance.facing = core::unit(Vec2(-stance.at.x, 3));
    } else if (since_given_[seat] < 0.22F) {
      stance.clip = "strike_slam";
      stance.phase = since_given_[seat] * 3;
    } else if (play.stage == ChoirStage::answering) {
      stance.clip = play.ringers[seat].given < play.length ? "think" : "wave";
    } else if (play.rung > 0) {
      const bool right = play.right(seat, std::min(play.rung, play.length) - 1, seen.round.hour);
      stance.clip = right ? "clap" : "sulk";
      if (play.rung == play.length && play.flawless(seat, seen.round.hour)) stance.clip = "cheer";
    }
    return stance;
  }

  std::array<float, 4> since_rung_{long_ago, long_ago, long_ago, long_ago};
  BySeat<float> since_given_{long_ago, long_ago, long_ago, long_ago};
  float lean_ = 0;
};

}  // namespace

std::unique_ptr<Arena> arena_for(const BellChoir& game, const Venue& venue) {
  return std::make_unique<BellChoirArena>(game, venue);
}

}  // namespace party
