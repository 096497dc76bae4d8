// How far ahead of the host a guest plays.
#pragma once

#include "net/guest.hpp"

namespace net {

struct Pace {
  float speed = 1;      // of the guest's clock in this frame
  core::Tick leap = 0;  // ticks to play at once, when it has fallen far behind
};

// Keeps a guest's inputs arriving just before the host needs them.
Pace pace_of(const Guest& guest);

// Running the guessed ticks again has a budget for each frame. Where they would cost more, fewer are guessed,
// and the guest's own input shows that much later.
class InputDelay {
 public:
  static constexpr Seconds budget = 0.006;

  void measure(Seconds taken, int ticks);
  // Once a tick. `lead` is how far the inputs are ahead of the confirmed tick.
  void update(core::Tick lead);
  core::Tick ticks() const { return ticks_; }
  // How many can be run within the budget.
  core::Tick affordable() const;

 private:
  Seconds tick_cost_ = 0;
  double lead_ = 0;
  core::Tick ticks_ = 0;
  core::Tick until_change_ = 0;
};

}  // namespace net
