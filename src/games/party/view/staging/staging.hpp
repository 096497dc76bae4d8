// Performs the match on the board: the pawns, the visitors, the camera, and each moment with its sounds and
// words.
#pragma once

#include "games/party/view/staging/act.hpp"
#include "games/party/view/staging/puppet.hpp"

namespace party::staging {

// What the interface wants to see, in place of what the moment would show.
struct Gaze {
  Vec2 at{};
  float reach = 10;  // metres about it that must be in the picture
};

class Staging {
 public:
  Staging(const Setting& setting, const StagingLook& look, const Town& town, gfx::Particles& particles,
          const State& state);

  void witness(const State& state, const Event& event);
  void update(const Instant& instant, float seconds, const std::optional<Gaze>& gaze);
  const gfx::Camera& camera() const { return camera_; }
  void draw(const Instant& instant, gfx::Scene& scene) const;
  // Under the HUD: numbers over heads, captions, banners, wheels and fades.
  void label(const Instant& instant, const gfx::Viewpoint& viewpoint);

 private:
  void keep_time(const Instant& instant, float seconds);
  void play(const CueCall& call);
  void say(const Speech& speech);
  void keep_speech(float seconds);
  void draw_pawn(const State& state, Seat seat, gfx::Scene& scene) const;
  void draw_star(gfx::Scene& scene) const;
  void pin_pawns(const State& state, const gfx::Viewpoint& viewpoint) const;

  Theatre theatre_;
  ui::Cues cues_;
  Timing time_;
  Tableau tableau_;
  std::vector<Puppet> pawns_;
  std::vector<Puppet> visitors_;
  Crane crane_;
  gfx::Camera camera_;
  Speech speech_;  // which may outlast a short moment
  float speech_left_ = 0;
  float speech_shown_ = 0;
  float blackout_ = 0;
  bool new_moment_ = false;
  bool cut_ = true;  // the next frame starts afresh
};

}  // namespace party::staging

namespace party {

using staging::Gaze;
using staging::Staging;
using staging::StagingLook;

}  // namespace party
