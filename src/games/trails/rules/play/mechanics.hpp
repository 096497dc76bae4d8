// The parts of one tick of a life, in the order in which they run.
#pragma once

#include "games/trails/rules/play/life.hpp"

namespace trails {

struct Turn {
  const Tuning& tuning;
  const Layout& layout;
  Life& life;
  Events& events;
  Moves moves;
  Point before;  // where Pip stood as the tick began

  Box body() const { return Box::standing(life.pip.at, tuning.body); }
  Box hurt_box() const { return Box::around(life.pip.at + Point(0, tuning.body.y / 2), tuning.hurt_box / 2); }
  void tell(EventKind kind, int amount = 0) const { events.push_back({kind, 0, life.pip.at, amount}); }
  void tell(EventKind kind, ThingId thing, Point at) const {
    events.push_back({kind, static_cast<core::Id>(thing + 1), at});
  }
  void kill() const {
    if (life.fate == Fate::alive) life.fate = Fate::dead;
  }
};

// collision.cpp. Each moves Pip by less than a cell, as far as the tiles allow, and says whether that was all
// the way.
bool shift_across(const Turn& turn, Span distance);
bool shift_up(const Turn& turn, Span distance);
bool shift_down(const Turn& turn, Span distance);
// The tile under Pip's middle if that bears weight, or else the one under a foot.
const Tile& tile_underfoot(const Turn& turn);
// The wall on that side, if it is within `reach` and can be gripped.
const Tile* wall_beside(const Turn& turn, int side, Span reach);

// movement.cpp
void move_pip(const Turn& turn);
// Off an enemy or a boss.
void bounce(const Turn& turn);
// Whether Pip has come down on a box from above, and not run into it.
bool lands_on(const Turn& turn, const Box& box);

// touching.cpp
void touch_tiles(const Turn& turn);
void touch_things(const Turn& turn);
// Starts a thing's timer, unless it runs already.
void set_off(const Turn& turn, ThingId id);

// fight.cpp
Fight fight_from_home(const Layout& layout, const Boss& boss, int phase);
void step_fight(const Turn& turn, const Boss& boss);

}  // namespace trails
