// Turns what a person holds into one tick's moves.
#pragma once

#include "games/trails/rules/stage/route.hpp"
#include "ui/controls.hpp"

namespace trails {

class Hands {
 public:
  // Once for each tick of a stage.
  Moves read(ui::Controls& controls);
  // For any other tick. The press that begins a stage is then no jump in it.
  void rest(ui::Controls& controls);

 private:
  Steer steering(ui::Controls& controls);
  bool jumping(ui::Controls& controls);

  Steer latest_ = Steer::still;  // the side that was pressed last
  bool stale_ = true;            // the jump has been held since before the stage
  bool jumped_ = false;          // on the last tick
  bool owed_ = false;            // a press, which waits for the rules to see the release before it
};

}  // namespace trails
