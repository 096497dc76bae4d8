// Three ride cuckoos out of a clock's doors to gather notes, which are theirs only once they are back in. The
// fourth swings a mallet, and takes the notes of whoever it hits. Places are on the clock's front, with y up.
#pragma once

#include "games/party/rules/minigames/flick.hpp"
#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(CuckooClockBeat, moved, popped, sang, banked, wound, feinted, swung, missed, bonked, gilded)
DW_ENUM(MalletStage, level, raised, falling, stuck)

constexpr int cuckoo_columns = 4;
constexpr int cuckoo_doors = 2 * cuckoo_columns;
constexpr int cuckoo_riders = 3;

struct CuckooRider {
  int door = 0;
  int from = 0;  // the door before, while `moving`
  Tick moving = 0;
  bool singing = false;
  Tick sung = 0;
  float out = 0;  // from 0 behind the door to 1 at the end of the spring
  int notes = 0;  // not yet safe
  Tick dazed = 0;

  bool exposed() const { return out > 0.1F && dazed == 0; }
};
DW_FIELDS(CuckooRider, door, from, moving, singing, sung, out, notes, dazed)
void check(const CuckooRider& rider, core::Check& that);

struct CuckooMallet {
  Vec2 aim{};
  Vec2 velocity{};
  MalletStage stage = MalletStage::level;
  Tick age = 0;       // of the stage
  Tick buffered = 0;  // a swing asked for while it was stuck
};
DW_FIELDS(CuckooMallet, aim, velocity, stage, age, buffered)
void check(const CuckooMallet& mallet, core::Check& that);

struct CuckooClockPlay {
  std::array<CuckooRider, cuckoo_riders> riders{};  // by slot
  CuckooMallet mallet;
  std::array<Tick, cuckoo_doors> shut{};  // for how long each door is still winding up again
  int golden = 0;

  bool taken(int door) const { return std::ranges::count(riders, door, &CuckooRider::door) > 0; }
};
DW_FIELDS(CuckooClockPlay, riders, mallet, shut, golden)
void check(const CuckooClockPlay& play, core::Check& that);

// In metres and seconds.
struct CuckooClock {
  using Play = CuckooClockPlay;
  using Beat = CuckooClockBeat;
  static constexpr Group group = Group::one_against_three;

  std::array<int, 5> song{};  // what each note is worth; after the last, the cuckoo goes in
  float hop = 0.2F;           // from door to door
  float note = 0.4F;          // between notes
  float retreat = 0.6F;       // from the end of the spring
  float rewind = 3;           // a door stays shut for this long after use
  float daze = 1.5F;
  int golden_notes = 2;  // what the golden door multiplies them by
  float speed = 9;       // of the mallet
  float raised_speed = 5;
  float wind_up = 0.4F;
  float fall = 0.15F;
  float stuck = 0.6F;
  float reach = 1.4F;
  int bonk = 5;       // points for a hit, on top of the rider's notes
  float tick = 0.5F;  // the mallet gains a point this often, so that hiding loses
};
DW_FIELDS(CuckooClock, song, hop, note, retreat, rewind, daze, golden_notes, speed, raised_speed, wind_up,
          fall, stuck, reach, bonk, tick)
void check(const CuckooClock& rules, core::Check& that);

// The middle of a door. They are counted in rows from the top left.
Vec2 cuckoo_door_at(int door);
// Where a rider at `door` would go: the next free door that way, or `door` if there is none.
int cuckoo_door_towards(const CuckooClockPlay& play, int door, Flick way);

CuckooClockPlay begin(const CuckooClock& rules, Round& round);
void step(const CuckooClock& rules, CuckooClockPlay& play, const Frame& frame);

}  // namespace party
