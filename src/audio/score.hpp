// A piece of music, as the list of notes that its written score comes to.
#pragma once

#include "audio/recipe.hpp"

namespace audio {

// One musician.
struct Part {
  core::Ref<Instrument> instrument;
  float gain = 0.3F;
  float pan = 0;
  float room = 0.3F;
  Key lowest{48};  // chords are played from this note up

  bool operator==(const Part&) const = default;
};
DW_FIELDS(Part, instrument, gain, pan, room, lowest)
void check(const Part& part, core::Check& that);

struct Note {
  int step = 0;
  int steps = 1;
  int part = 0;
  Key key;
  float gain = 1;

  bool operator==(const Note&) const = default;
};

struct Track {
  static constexpr std::string_view table = "track";
  std::vector<std::string> part_names;
  std::vector<Part> parts;
  std::vector<Note> notes;  // in order of `step`
  int steps = 0;
  float step_seconds = 0;

  float seconds() const { return static_cast<float>(steps) * step_seconds; }
  bool operator==(const Track&) const = default;
};
void decode_custom(const core::Value& value, Track& track, core::Decoder& decoder);
void decode_custom(const core::Value& value, core::Table<Track>& tracks, core::Decoder& decoder);

}  // namespace audio
