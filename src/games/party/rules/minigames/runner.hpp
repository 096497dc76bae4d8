// Someone on foot in a minigame.
#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

// In metres and seconds.
struct Legs {
  float speed = 5;
  float grip = 40;  // how fast the speed changes
  float radius = 0.45F;
  float jump = 8;  // the speed on leaving the ground
  float gravity = 26;
};
DW_FIELDS(Legs, speed, grip, radius, jump, gravity)
void check(const Legs& legs, core::Check& that);

struct Runner {
  Vec2 at{};
  Vec2 velocity{};
  Vec2 facing{0, 1};
  float height = 0;
  float rise = 0;
  Tick dazed = 0;     // the stick does nothing for this long
  Tick buffered = 0;  // a jump asked for just before landing

  bool grounded() const { return height <= 0 && rise <= 0; }
};
DW_FIELDS(Runner, at, velocity, facing, height, rise, dazed, buffered)
void check(const Runner& runner, core::Check& that);

// One tick of running and of falling back to the ground.
void run(Runner& runner, const Legs& legs, Vec2 stick);
// Call every tick. Returns whether the runner left the ground.
bool jump(Runner& runner, const Legs& legs, bool pressed);
// Keeps the runner inside a rectangle.
void fence_in(Runner& runner, Vec2 low, Vec2 high);
// Moves two runners apart if they overlap, and returns whether they did.
bool jostle(Runner& one, Runner& another, const Legs& legs);

}  // namespace party
