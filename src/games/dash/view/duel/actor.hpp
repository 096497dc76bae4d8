#pragma once

#include "games/dash/view/common/troupe.hpp"
#include "games/dash/view/duel/duel_look.hpp"
#include "games/dash/view/duel/performance.hpp"

namespace dash {

// What the stage asks of one fighter in one frame.
struct Direction {
  Who who;
  const Fighter& fighter;
  const Duel& duel;
  Stance stance;
  float time = 0;               // share of the beat
  std::optional<Posture> part;  // in the show that is on
  bool down = false;            // it has been seen to fall
};

// One fighter on the stage.
class Actor {
 public:
  static constexpr float long_ago = 100;
  // How long a foe lies before it bursts.
  static constexpr float toppling_seconds = 0.55F;

  Actor(const Setting& setting, const DuelLook& look) : setting_(setting), look_(&look) {}

  // `force` is about 1 for an ordinary hit.
  void flinch(float force, Color flash);
  void glow(Color color);
  void dodge() { since_dodge_ = 0; }
  void lunge() { since_lunge_ = 0; }
  void fall() { since_fall_ = 0; }
  void arrive() { since_arrival_ = 0; }

  void advance(const Direction& direction, float seconds);
  void draw(gfx::Scene& scene, const Fighter& fighter, bool aimed_at, float spotlight) const;
  // Where it is now.
  const Stance& stance() const { return stance_; }
  // Before the latest, and close on its heels.
  int blows_in_a_row() const { return blows_in_a_row_; }

 private:
  Posture rest(const Direction& direction) const;
  Posture own_part(const Direction& direction) const;
  void recoil(Posture& posture, const Direction& direction) const;
  void draw_protection(gfx::Scene& scene, const Fighter& fighter) const;
  void draw_marker(gfx::Scene& scene, bool aimed_at) const;

  Setting setting_;
  const DuelLook* look_;
  Troupe troupe_;
  Side side_ = Side::heroes;
  Stance stance_;
  gfx::Mat4 where_{1};
  float yaw_ = 0;
  float size_ = 0;
  float forward_ = 0;  // from 0 to 1, on its turn
  float force_ = 0;
  int blows_in_a_row_ = 0;
  Color flash_;
  // Seconds.
  float since_hit_ = long_ago;
  float since_flash_ = long_ago;
  float since_dodge_ = long_ago;
  float since_lunge_ = long_ago;
  float since_fall_ = long_ago;
  float since_arrival_ = long_ago;
};

}  // namespace dash
