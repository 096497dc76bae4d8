// A boss, what it throws, and the markers that say where it will strike.
#pragma once

#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

bool is_dazed(const Glimpse& now);

class BossFigure {
 public:
  // All that it is given must outlive it.
  BossFigure(const ui::Assets& assets, const PlayLook& look, const Boss& boss);

  void witness(const Event& event);
  void advance(const Glimpse& now, float seconds);
  // `flashes` is the comfort setting.
  void draw(gfx::Scene& scene, const Glimpse& now, float flashes) const;

 private:
  const gfx::Model& form(const Glimpse& now) const;
  void draw_missile(gfx::Scene& scene, const Glimpse& now, const Missile& missile) const;
  void draw_marker(gfx::Scene& scene, Vec2 at, float width, float urgency) const;
  void draw_run_up(gfx::Scene& scene, const Glimpse& now) const;
  void draw_invitation(gfx::Scene& scene, const Glimpse& now, const BossMove& move) const;

  const ui::Assets& assets_;
  const PlayLook& look_;
  const Boss& boss_;
  const BossLook& own_;
  gfx::Animator animator_;
  float side_ = -1;
  float hurt_for_ = 60;    // seconds since a blow
  float jolted_for_ = 60;  // since anything landed on it
};

}  // namespace trails
