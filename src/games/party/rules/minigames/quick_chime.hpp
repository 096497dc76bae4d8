// A stand-off: strike first when the great bell rings, with the button that it shows, and not for a decoy.
#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

// The first five are the signals, in the order of `ChimeSignal`.
DW_ENUM(QuickChimeBeat, bell, cuckoo, gull, cowbell, ghost, hushed, struck, felled, fouled, drawn)
// All but the bell are decoys. The ghost comes only by night.
DW_ENUM(ChimeSignal, bell, cuckoo, gull, cowbell, ghost)
DW_ENUM(ChimeStage, pacing, waiting, verdict)
DW_ENUM(ChimeDeed, none, struck, too_soon, wrong_button)

struct ChimeCall {
  ChimeSignal signal = ChimeSignal::bell;
  Button button = Button::act;
  Tick age = 0;
};
DW_FIELDS(ChimeCall, signal, button, age)
void check(const ChimeCall& call, core::Check& that);

struct ChimeDuellist {
  ChimeDeed deed = ChimeDeed::none;
  Tick took = 0;  // from the bell to the strike

  bool fouled() const { return deed >= ChimeDeed::too_soon; }
};
DW_FIELDS(ChimeDuellist, deed, took)
void check(const ChimeDuellist& duellist, core::Check& that);

struct QuickChimePlay {
  ChimeStage stage = ChimeStage::pacing;
  Tick age = 0;  // of the stage
  std::optional<ChimeCall> call;
  Tick bell_due = 0;  // both in the age of the wait, and hidden
  Tick decoy_due = 0;
  std::array<ChimeDuellist, 2> duellists{};
  int victor = nobody;  // the side that took this bout

  bool ringing() const { return call && call->signal == ChimeSignal::bell; }
};
DW_FIELDS(QuickChimePlay, stage, age, call, bell_due, decoy_due, duellists, victor)
void check(const QuickChimePlay& play, core::Check& that);

// In seconds. Pairs are the least and the most.
struct QuickChime {
  using Play = QuickChimePlay;
  using Beat = QuickChimeBeat;
  static constexpr Group group = Group::duel;

  int bouts = 4;  // to win
  float pacing = 1.5F;
  Vec2 wait{2, 5};
  std::array<Vec2, 2> decoy_gap{};  // by hour
  float decoy = 0.8F;               // how long one shows
  float window = 1.5F;              // after the bell, until the bout is void
  float fall = 0.7F;                // into the verdict, when the loser drops
  float verdict = 2;
};
DW_FIELDS(QuickChime, bouts, pacing, wait, decoy_gap, decoy, window, fall, verdict)
void check(const QuickChime& rules, core::Check& that);

// Where a side stands to wait. A strike carries each across to the other's mark.
Vec3 chime_mark_at(int side);

QuickChimePlay begin(const QuickChime& rules, Round& round);
void step(const QuickChime& rules, QuickChimePlay& play, const Frame& frame);

}  // namespace party
