// The owl rings a growing tune on four bells, and everyone repeats it in secret. By night, backwards.
#pragma once

#include "games/party/rules/minigames/flick.hpp"
#include "games/party/rules/minigames/round.hpp"

namespace party {

// The first four are the bells, in the order of `Flick`.
DW_ENUM(BellChoirBeat, up, left, down, right, invited, noted, taken_back, finished, missed, flawless)
DW_ENUM(ChoirStage, listening, answering, marking)

constexpr int choir_verses = 5;
constexpr int choir_most_notes = 10;
using ChoirTune = std::array<Flick, choir_most_notes>;

struct ChoirRinger {
  ChoirTune notes{};
  int given = 0;
  Tick last = 0;  // the age of the stage when the last note was given
  std::optional<Flick> held;
};
DW_FIELDS(ChoirRinger, notes, given, last, held)
void check(const ChoirRinger& ringer, core::Check& that);

struct BellChoirPlay {
  ChoirTune tune{};
  int verse = 0;
  int length = 1;  // of the tune in this verse
  ChoirStage stage = ChoirStage::listening;
  Tick age = 0;  // of the stage
  int rung = 0;  // how many notes the owl has rung or marked in this stage
  BySeat<ChoirRinger> ringers{};

  // What should be given at that place of the answer.
  Flick wanted(int index, Hour hour) const { return tune[hour == Hour::night ? length - 1 - index : index]; }
  bool right(Seat seat, int index, Hour hour) const {
    return index < ringers[seat].given && ringers[seat].notes[index] == wanted(index, hour);
  }
  bool flawless(Seat seat, Hour hour) const;
};
DW_FIELDS(BellChoirPlay, tune, verse, length, stage, age, rung, ringers)
void check(const BellChoirPlay& play, core::Check& that);

// A stage lasts for `lead`, then `note` for each note, then `rest`. In seconds.
struct ChoirPace {
  float lead = 1;
  float note = 0.5F;
  float rest = 0.5F;

  Tick until(int index) const { return core::to_ticks(lead + note * core::to_float(index)); }
  Tick whole(int notes) const { return until(notes) + core::to_ticks(rest); }
};
DW_FIELDS(ChoirPace, lead, note, rest)
void check(const ChoirPace& pace, core::Check& that);

struct BellChoir {
  using Play = BellChoirPlay;
  using Beat = BellChoirBeat;
  static constexpr Group group = Group::free_for_all;

  std::array<int, choir_verses> by_day{};  // the tune's length in each verse
  std::array<int, choir_verses> by_night{};
  ChoirPace listening;
  ChoirPace answering;
  ChoirPace marking;
  BySeat<int> bonus{};  // for a flawless answer, from the quickest to the slowest
};
DW_FIELDS(BellChoir, by_day, by_night, listening, answering, marking, bonus)
void check(const BellChoir& rules, core::Check& that);

Vec3 choir_bell_at(Flick bell);
Vec3 choir_stall_at(Seat seat);

BellChoirPlay begin(const BellChoir& rules, Round& round);
void step(const BellChoir& rules, BellChoirPlay& play, const Frame& frame);

}  // namespace party
