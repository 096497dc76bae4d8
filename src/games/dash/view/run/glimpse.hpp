#pragma once

#include "games/dash/view/land/bend.hpp"

namespace dash {

// A run as one frame shows it, between two ticks. The runner is at z = 0.
class Glimpse {
 public:
  Glimpse(const Content& rules, const Instant& instant);

  float ahead(Span place) const { return to_metres(place - at); }
  Placing placing(const Thing& thing) const;
  const Fighter& hero() const { return level.sides.heroes[run.runner.slot]; }
  bool has_type(int slot, Type type) const;
  bool racing() const { return run.phase == RunPhase::running; }
  bool boosting() const { return racing() && run.runner.boosting > 0; }
  // A boost is ready, and would carry the runner into the foes.
  bool can_ram() const {
    return racing() && !boosting() && run.runner.meter >= 1 && is_in_ramming_range(content, level.sides, run);
  }
  // From 0 to 1: how hard a boost or a dash pad drives the runner.
  float surge() const;
  // Fleeing foes are pulling away faster than they can run.
  bool foes_spurt() const;
  // The type of the stretch that carries the runner.
  std::optional<Type> riding() const;
  // That of the one which has ended the run.
  std::optional<Type> lacked() const;
  bool fell() const { return run.runner.sinking; }

  const Content& content;
  const Level& level;
  const Run& run;

 private:
  const Run& earlier_;
  float share_;

 public:
  Span at;
  Vec3 feet;
  Vec2 velocity;  // across and up, in metres a second
  float speed;    // along the track, as seen
  float age;      // of the phase, in seconds
  float gap;
  Bend bend;
};

// The next stretch that is signed, unless it is a route which no card in the grid could take.
const Stretch* stretch_of_note(const Glimpse& now);
// The swap that brings in a card of that type, or would after its cooldown.
std::optional<Move> swap_for(const Glimpse& now, Type type);

}  // namespace dash
