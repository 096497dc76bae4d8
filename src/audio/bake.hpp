// Turns a recipe into the samples of an effect.
#pragma once

#include <cstdint>

#include "audio/ensemble.hpp"

namespace audio {

using Sample = std::int16_t;
constexpr float full_scale = 32'767;

// Synthesises a recipe in slices.
class Bake {
 public:
  static constexpr float max_seconds = 20;

  Bake(const Sounds& sounds, const Sound& sound);

  // Makes about `frames` more, and says whether all are made.
  bool advance(std::size_t frames);
  // Makes the rest. The samples are mono, and their peak is full scale.
  std::vector<Sample> finish();

 private:
  void add_punch();
  void fold_loop();
  void trim_tail();

  const Sound* sound_;
  Ensemble ensemble_;
  std::size_t frames_;
  std::vector<float> made_;
};

// How loud a clip can still get, from any point on.
class Peaks {
 public:
  explicit Peaks(std::span<const Sample> samples);

  // 0 to 1.
  float from(int frame) const;

 private:
  std::vector<float> peaks_;
};

}  // namespace audio
