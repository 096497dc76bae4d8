// What effects and instruments are made of. Times are in seconds.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/decode.hpp"

namespace audio {

constexpr int sample_rate = 44'100;

DW_ENUM(Wave, sine, triangle, saw, square, pluck, noise)
DW_ENUM(Filter, none, low, band, high)
// When voices run out, a sound takes one from its own rank or a lower one.
DW_ENUM(Priority, crowd, normal, vital)

// A frequency that glides through evenly spaced points. Files give one number or a list.
struct Sweep {
  std::vector<float> points;

  // `share` is 0 at the first point and 1 from the last on.
  float at(float share) const;
  bool operator==(const Sweep&) const = default;
};
void decode_custom(const core::Value& value, Sweep& sweep, core::Decoder& decoder);

// A note's name, such as "f#4", held as its MIDI number.
struct Key {
  int number = 60;
  bool operator==(const Key&) const = default;
};
std::optional<Key> parse_key(std::string_view name);
void decode_custom(const core::Value& value, Key& key, core::Decoder& decoder);
float hertz_of(Key key);

// One oscillator, through one filter, under one envelope.
struct Layer {
  Wave wave = Wave::sine;
  Sweep pitch{{1}};  // hertz in a sound; a multiple of the note in an instrument
  float gain = 1;
  float start = 0;
  float length = 0.2F;  // of the sweeps; in a sound, also the time until the release
  float attack = 0.003F;
  float decay = 0;  // to fall by 60 dB towards `sustain`; 0 never falls
  float sustain = 0;
  float release = 0.03F;
  Filter filter = Filter::none;
  Sweep cutoff{{1000}};
  float resonance = 0.7F;
  std::array<float, 2> vibrato{};  // hertz, semitones
  std::array<float, 2> tremolo{};  // hertz, depth
  int repeat = 1;
  float every = 0.1F;
  float scatter = 0;  // how unevenly the repeats fall, in time, gain and pitch
  float fade = 1;     // each repeat's gain against the one before

  bool operator==(const Layer&) const = default;
};
DW_FIELDS(Layer, wave, pitch, gain, start, length, attack, decay, sustain, release, filter, cutoff, resonance,
          vibrato, tremolo, repeat, every, scatter, fade)
void check(const Layer& layer, core::Check& that);

struct Instrument {
  static constexpr std::string_view table = "instrument";
  std::vector<Layer> layers;

  bool operator==(const Instrument&) const = default;
};
DW_FIELDS(Instrument, layers)
void check(const Instrument& instrument, core::Check& that);

// A few notes on an instrument, inside an effect.
struct Flourish {
  core::Ref<Instrument> instrument;
  std::vector<Key> notes;
  float gain = 1;
  float start = 0;
  float every = 0.08F;
  float length = 0.1F;  // of each note
};
DW_FIELDS(Flourish, instrument, notes, gain, start, every, length)
void check(const Flourish& flourish, core::Check& that);

struct Sound {
  static constexpr std::string_view table = core::SoundTable::table;
  std::vector<Layer> layers;
  std::vector<Flourish> flourishes;
  float level = 0.25F;  // the peak that the finished sound is scaled to
  float punch = 0;      // rounds the peaks off, which makes a blow fuller at the same level
  float room = 0;
  float loop = 0;     // the period; what rings past its end is laid over its beginning
  float vary = 0.7F;  // semitones either way, from one play to the next
  int voices = 3;
  float gap = 0.05F;  // between two starts
  Priority priority = Priority::normal;
};
DW_FIELDS(Sound, layers, flourishes, level, punch, room, loop, vary, voices, gap, priority)
void check(const Sound& sound, core::Check& that);

}  // namespace audio
