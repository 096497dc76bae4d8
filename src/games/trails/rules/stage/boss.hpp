// A boss is a script. Each phase repeats its moves until Pip lands on the boss while it is dazed.
#pragma once

#include "games/trails/rules/stage/parts.hpp"

namespace trails {

// What a move looks like. Only `dazed` changes the rules.
DW_ENUM(Deed, wait, wind_up, walk, charge, leap, fly, strike, dazed)

// Something thrown as a move begins. It passes through walls. x counts the way that the boss faces.
struct Throw {
  std::string look;      // a key of the view's `missiles`
  Vec2 from{};           // metres from the boss's feet
  bool at_mark = false;  // `from` counts from the mark, at the height of the boss's home
  Vec2 speed{};          // metres a second
  float gravity = 0;     // metres a second, each second
  float size = 0.7F;
  float warning = 0;  // seconds for which it hangs there, harmless
};
DW_FIELDS(Throw, look, from, at_mark, speed, gravity, size, warning)
void check(const Throw& thrown, core::Check& that);

struct BossMove {
  Deed deed = Deed::wait;
  float seconds = 1;
  std::optional<Vec2> to;    // the column and row that it comes to stand in
  bool aims = false;         // marks where Pip is as the move begins
  bool to_mark = false;      // goes to the mark's column
  float arc = 0;             // metres above the straight line, half way
  std::optional<Way> faces;  // unless given, the way that it goes, or else towards Pip
  std::vector<Throw> throws;
};
DW_FIELDS(BossMove, deed, seconds, to, aims, to_mark, arc, faces, throws)
void check(const BossMove& move, core::Check& that);

struct Phase {
  std::string name;
  std::vector<BossMove> moves;
};
DW_FIELDS(Phase, name, moves)
void check(const Phase& phase, core::Check& that);

struct Boss {
  std::string name;
  std::string look;  // a key of the view's `bosses`
  Vec2 size{2, 2};
  Vec2 home{1, 1};  // the column and row that it stands in as a phase begins
  std::vector<Phase> phases;
};
DW_FIELDS(Boss, name, look, size, home, phases)
void check(const Boss& boss, core::Check& that);

}  // namespace trails
