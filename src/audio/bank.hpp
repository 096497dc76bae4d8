// A game's effects, made ready for the device a slice at a time, or at once when one is wanted sooner.
#pragma once

#include "audio/device.hpp"

namespace audio {

struct Clip {
  Clip(Sound made_from, std::span<const Sample> samples);

  Sound recipe;
  Buffer buffer;
  Peaks peaks;
};

class Bank {
 public:
  explicit Bank(std::shared_ptr<const Sounds> sounds);

  const std::shared_ptr<const Clip>& clip(core::Ref<Sound> sound);
  // Does under a millisecond's work on the sounds that nobody has asked for yet.
  void prepare_slice();

 private:
  void keep(core::Ref<Sound> sound, Bake& bake);

  std::shared_ptr<const Sounds> sounds_;
  std::vector<std::shared_ptr<const Clip>> clips_;
  std::size_t frames_kept_ = 0;
  core::Ref<Sound> next_;  // the one in `bake_`, if there is any
  std::optional<Bake> bake_;
};

}  // namespace audio
