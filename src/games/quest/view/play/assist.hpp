// Does for someone who plays by touch what one thumb cannot: aims while it presses, and holds the lock
// button.
#pragma once

#include "games/quest/view/play/hands.hpp"

namespace quest {

class Assist {
 public:
  // Once a tick, or else `rest`. `sword` is the hero's.
  void help(const Stage& stage, const Hero& hero, const Weapon& sword, const Bearings& bearings,
            bool lock_tapped, Input& input);
  void rest() { locks_ = false; }
  // From a tap of the lock button until the next, or until no foe is left.
  bool locks() const { return locks_; }

 private:
  bool locks_ = false;
};

}  // namespace quest
