// The synthesiser's one kind of voice.
#pragma once

#include <span>

#include "audio/recipe.hpp"
#include "core/random.hpp"

namespace audio {

// Pitch, cutoff and envelope are worked out once for each block of this many frames.
constexpr int block_frames = 64;
using Block = std::array<float, block_frames>;

// One sounding of a layer.
struct Strike {
  const Layer* layer = nullptr;
  int block = 0;    // when it begins
  float hold = 0;   // seconds until the release
  float pitch = 1;  // multiplies the layer's own
  float gain = 1;
  float pan = 0;
  float room = 0;
};

// How long `strike` can be heard.
float seconds_of(const Strike& strike);

class Tone {
 public:
  Tone(const Strike& strike, core::Seed seed);

  void render(Block& out);
  bool finished() const { return time_ >= end_; }
  const Strike& strike() const { return strike_; }

 private:
  float hertz() const;
  float envelope() const;
  void oscillate(Block& out, float cycles_per_frame);
  void pluck_string();
  void ring_string(Block& out, float cycles_per_frame);
  void filter(Block& out);

  Strike strike_;
  core::Random random_;
  float end_;
  float time_ = 0;
  float phase_ = 0;
  float amplitude_ = 0;
  float band_ = 0;  // the filter's two integrators
  float low_ = 0;
  std::vector<float> string_;  // a ring of the last frames, whose size is a power of two
  std::size_t string_at_ = 0;
};

}  // namespace audio
