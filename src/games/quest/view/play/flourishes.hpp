#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// Plays the look's cues. Each pane has its own particles, numbers and shake, and a sound plays once, as the
// nearest player hears it.
class Flourishes {
 public:
  Flourishes(const Kit& kit, const ui::Stage& stage);

  // An event's cue is "<kind>_<detail>", such as "used_tool_bow", or failing that "<kind>".
  void witness(const State& state, const Event& event);
  // For what is no event. Nothing plays if the look has no cue of that name.
  void play(const State& state, std::string_view name, Ref<Map> map, Vec3 at, Vec2 heading = {});
  void sound(const State& state, std::string_view id, Ref<Map> map, Vec3 at, audio::Cue cue = {});
  // Last in each frame. `real_seconds` go on through a hold.
  void advance(float seconds, float real_seconds);

  // Whether a blow has stopped the match for a moment.
  bool holds() const { return hold_ > 0; }
  Vec3 shake(core::Seat seat) const { return panes_[seat].cues.shake(kit_.look.camera.shake); }
  // Once a frame, inside the seat's pane.
  void lay_out(core::Seat seat, const gfx::Viewpoint& viewpoint);
  void draw(core::Seat seat, gfx::Scene& scene) const { panes_[seat].particles.draw(scene); }

 private:
  struct Pane {
    Pane(const Kit& kit, const ui::Stage& stage)
        : particles(kit.assets.look.effect), cues(stage, particles) {}
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;

    gfx::Particles particles;
    ui::Cues cues;
    Vec2 right{1, 0};  // of its camera
  };

  void perform(const State& state, ui::Cue cue, const Event& event, ui::Occasion occasion);
  void queue(std::string_view id, audio::Cue cue);

  Kit kit_;
  ui::Stage stage_;
  std::array<Pane, 2> panes_;
  std::map<std::string, audio::Cue> sounds_;  // of this frame, so that a row of gates is heard as one
  float hold_ = 0;
  float rest_ = 0;  // until the next hold
};

}  // namespace quest
