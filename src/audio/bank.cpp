#include "audio/bank.hpp"

namespace audio {
namespace {

constexpr std::size_t slice_frames = 8192;
// Past this, a sound is only made when it is wanted, so that a huge mod cannot fill the memory.
constexpr std::size_t max_prepared_frames = std::size_t{400} * sample_rate;

}  // namespace

Clip::Clip(Sound made_from, std::span<const Sample> samples) : recipe(std::move(made_from)), peaks(samples) {
  buffer.fill_mono(samples);
}

Bank::Bank(std::shared_ptr<const Sounds> sounds)
    : sounds_(std::move(sounds)), clips_(sounds_->sound.size()) {}

const std::shared_ptr<const Clip>& Bank::clip(core::Ref<Sound> sound) {
  if (!clips_[sound.index]) {
    std::optional<Bake> bake = sound == next_ ? std::exchange(bake_, std::nullopt) : std::nullopt;
    keep(sound, bake ? *bake : bake.emplace(*sounds_, sounds_->sound[sound]));
  }
  return clips_[sound.index];
}

void Bank::prepare_slice() {
  while (next_.index < clips_.size() && clips_[next_.index]) ++next_.index;
  if (next_.index == clips_.size() || frames_kept_ > max_prepared_frames) return;
  if (!bake_) bake_.emplace(*sounds_, sounds_->sound[next_]);
  if (bake_->advance(slice_frames)) clip(next_);
}

void Bank::keep(core::Ref<Sound> sound, Bake& bake) {
  const std::vector<Sample> samples = bake.finish();
  frames_kept_ += samples.size();
  clips_[sound.index] = std::make_shared<const Clip>(sounds_->sound[sound], samples);
}

}  // namespace audio
