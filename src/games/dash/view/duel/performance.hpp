#pragma once

#include "games/dash/view/duel/formation.hpp"
#include "games/dash/view/duel/show.hpp"

namespace dash {

// Who takes part in a show. Only `targets` may be on either side, and no list is empty.
struct Casting {
  Who who;
  Stance actor;
  std::vector<Stance> targets;
  std::vector<Stance> allies;
  std::vector<Stance> foes;
};
// Without an ability, the actor is its own target.
Casting cast_for(const Content& content, const Formation& formation, const Sides& sides, Who actor,
                 const Intent& action = {});

// The actor at one moment. Angles are radians.
struct Posture {
  Vec3 feet{};
  float size = 1;
  float turn = 0;
  float tilt = 0;
  std::string clip = "idle";
  float phase = 0;  // of the clip, unless that loops
};

// A show with its cast. All that it tells follows from the time alone.
class Performance {
 public:
  Performance(const Show& show, Casting casting);

  const Show& show() const { return *show_; }
  Who who() const { return casting_.who; }
  float way() const { return way_of(casting_.who.side); }

  // How many places a spot stands for, such as one for each target.
  int count_of(const Spot& spot) const;
  Vec3 locate(const Spot& spot, float time, int which = 0) const;
  Posture posture(float time) const;
  gfx::Camera camera(const gfx::Viewpoint& rest, float time) const;
  // From 0 to 1: how far the camera is from rest.
  float close_up(float time) const;
  float gloom(float time) const;

 private:
  Vec3 locate_from(const Posture& actor, const Spot& spot, int which) const;
  Posture as_written(float time) const;
  Posture after(const Posture& before, const Movement& step, float share) const;
  gfx::Camera framing(const gfx::Viewpoint& rest, const Shot& shot) const;

  const Show* show_;
  Casting casting_;
  Vec3 rest_;  // where the actor stands before and after
};

}  // namespace dash
