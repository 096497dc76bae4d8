// Shows a contest in its arena: the scenery, the light, the camera, the cues, and whatever the arena draws.
#pragma once

#include "games/party/view/minigames/arena.hpp"

namespace party {

class Host {
 public:
  Host(const Setting& setting, const ArenaLooks& looks, const Contest& contest);

  void witness(const State& state, const Event& event);
  // The state must hold a contest of this game.
  void update(const Instant& instant, float seconds);
  void label(const Instant& instant);
  void draw(const Instant& instant, gfx::Scene& scene) const;

  Ref<Minigame> game() const { return game_; }
  const ArenaLook& look() const { return look_; }

 private:
  gfx::Viewpoint viewpoint() const;

  const Setting& setting_;
  Ref<Minigame> game_;
  ArenaLook look_;
  gfx::SharedMesh sea_;
  gfx::Particles particles_;
  Troupe troupe_;
  Venue venue_;
  std::unique_ptr<Arena> arena_;
  ui::Cues cues_;
  gfx::Camera camera_;
  float clock_ = 0;
};

}  // namespace party
