// A game's `sound` section. docs/sound.md describes it for modders.
#pragma once

#include "audio/recipe.hpp"
#include "audio/score.hpp"

namespace audio {

struct Sounds {
  core::Table<Sound> sound;
  core::Table<Instrument> instrument;
  core::Table<Track> track;
};
DW_FIELDS(Sounds, sound, instrument, track)

}  // namespace audio
