// The text of a score: bars of notes, and the chords under them.
#pragma once

#include "audio/score.hpp"

namespace audio {

struct Chord {
  int root = 0;                    // semitones above C
  std::array<int, 4> intervals{};  // the root, third, fifth and seventh; a triad's seventh is its octave
};

// The chords of one bar, which share it evenly.
using Harmony = std::vector<Chord>;

// A word of a bar: a note, a rest or a hold, with its length.
struct Mark {
  std::vector<Key> keys;
  std::vector<int> degrees;  // of the chord of the moment
  bool whole_chord = false;
  bool holds = false;
  int steps = 1;
  float gain = 1;

  bool needs_chord() const { return whole_chord || !degrees.empty(); }
};

struct Bar {
  std::vector<Mark> marks;
  int steps = 0;
};

// Both read a line of text or a list of lines, and report each mistake at its own line. `name` says whose
// lines they are. A bar that is wrong still counts, so that one slip makes one message.
std::vector<Bar> read_bars(const core::Value& lines, std::string_view name, int steps_per_bar,
                           core::Decoder& decoder);
std::vector<Harmony> read_chords(const core::Value& lines, std::string_view name, core::Decoder& decoder);

// The notes that `mark` stands for under `chord`, for a part that plays chords from `lowest` up.
std::vector<Key> keys_of(const Mark& mark, const Chord& chord, Key lowest);

}  // namespace audio
