#include "audio/bake.hpp"

#include <cmath>

namespace audio {
namespace {

constexpr std::size_t peak_frames = 512;
constexpr float inaudible = 0.002F;  // of a clip's peak
constexpr std::size_t tail_fade_frames = 512;

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

std::size_t frames_in(float seconds) {
  return core::round_to_int(seconds * sample_rate);
}

}  // namespace

Bake::Bake(const Sounds& sounds, const Sound& sound) : sound_(&sound), ensemble_(sounds, sound) {
  const float echoes = sound.room > 0 ? Room::ring_seconds * 0.7F : 0.03F;
  frames_ = frames_in(std::min(ensemble_.seconds() + echoes, max_seconds));
  made_.reserve(frames_ + block_frames);
}

bool Bake::advance(std::size_t frames) {
  const std::size_t goal = std::min(made_.size() + frames, frames_);
  Block left;
  Block right;
  while (made_.size() < goal) {
    ensemble_.render(left, right);
    made_.insert(made_.end(), left.begin(), left.end());
  }
  return made_.size() >= frames_;
}

std::vector<Sample> Bake::finish() {
  advance(frames_);
  if (sound_->punch > 0) add_punch();
  trim_tail();
  if (sound_->loop > 0) fold_loop();
  const float scale = full_scale / std::max(peak_of(made_), 1e-6F);
  std::vector<Sample> samples(made_.size());
  std::ranges::transform(made_, samples.begin(),
                         [&](float sample) { return static_cast<Sample>(sample * scale); });
  return samples;
}

void Bake::add_punch() {
  const float drive = sound_->punch / std::max(peak_of(made_), 1e-6F);
  for (float& sample : made_) sample = sample * drive / std::sqrt(1 + core::square(sample * drive));
}

void Bake::trim_tail() {
  const float floor = inaudible * peak_of(made_);
  std::size_t end = made_.size();
  while (end > 0 && std::abs(made_[end - 1]) <= floor) --end;
  made_.resize(std::min(made_.size(), end + tail_fade_frames));
  for (std::size_t back = 0; back < std::min(tail_fade_frames, made_.size()); ++back) {
    made_[made_.size() - 1 - back] *= core::to_float(back) / tail_fade_frames;
  }
}

// What rings past the end is what the time before would have left ringing at the start.
void Bake::fold_loop() {
  const std::size_t period = frames_in(sound_->loop);
  for (std::size_t frame = period; frame < made_.size(); ++frame) made_[frame % period] += made_[frame];
  made_.resize(period);
}

Peaks::Peaks(std::span<const Sample> samples) : peaks_(samples.size() / peak_frames + 1) {
  int peak = 0;
  for (std::size_t frame = samples.size(); frame-- > 0;) {
    peak = std::max(peak, std::abs(int{samples[frame]}));
    if (frame % peak_frames == 0) peaks_[frame / peak_frames] = core::to_float(peak) / full_scale;
  }
}

float Peaks::from(int frame) const {
  return peaks_[std::min(std::max(frame, 0) / peak_frames, peaks_.size() - 1)];
}

}  // namespace audio
