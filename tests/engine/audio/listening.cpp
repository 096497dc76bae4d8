#include "listening.hpp"

#include <complex>
#include <numbers>

#include "audio/bake.hpp"
#include "support/folders.hpp"

namespace listening {
namespace {

std::size_t frames_in(float seconds) {
  return core::round_to_int(seconds * audio::sample_rate);
}

std::shared_ptr<const audio::Sounds> checked(audio::Sounds sounds, const core::Problems& problems) {
  if (!problems.empty()) throw core::Error(problems);
  return std::make_shared<const audio::Sounds>(std::move(sounds));
}

}  // namespace

audio::Sounds read(const std::string& toml, core::Problems& problems) {
  content::Library library;
  problems = library.add({"mod", {{"common/sound.toml", toml}}});
  return library.read<audio::Sounds>("siege", content::Section::sound, problems);
}

std::shared_ptr<const audio::Sounds> sounds_from(const std::string& toml) {
  core::Problems problems;
  return checked(read(toml, problems), problems);
}

std::shared_ptr<const audio::Sounds> shipped(std::string_view game) {
  core::Problems problems;
  return checked(support::built_in_library().read<audio::Sounds>(game, content::Section::sound, problems),
                 problems);
}

Recording record(audio::Player& player, float seconds, const std::function<void()>& each_frame,
                 float frame_seconds) {
  Recording recording;
  Samples stereo(2 * frames_in(frame_seconds));
  while (recording.left.size() < frames_in(seconds)) {
    if (each_frame) each_frame();
    player.update(frame_seconds);
    player.render(stereo);
    for (std::size_t at = 0; at < stereo.size(); at += 2) {
      recording.left.push_back(stereo[at]);
      recording.right.push_back(stereo[at + 1]);
    }
  }
  return recording;
}

Samples perform(const audio::Sounds& sounds, const audio::Track& track, float seconds) {
  audio::Ensemble ensemble(sounds, track);
  Samples samples;
  audio::Block left;
  audio::Block right;
  while (samples.size() < frames_in(seconds)) {
    ensemble.render(left, right);
    samples.insert(samples.end(), left.begin(), left.end());
  }
  return samples;
}

Samples bake(const audio::Sounds& sounds, std::string_view id) {
  Samples samples;
  for (const audio::Sample sample :
       audio::Bake(sounds, sounds.sound[sounds.sound.find(id).value()]).finish()) {
    samples.push_back(core::to_float(sample) / audio::full_scale);
  }
  return samples;
}

std::span<const float> between(const Samples& samples, float from_seconds, float to_seconds) {
  return std::span(samples).first(frames_in(to_seconds)).subspan(frames_in(from_seconds));
}

float peak(std::span<const float> samples) {
  float highest = 0;
  for (const float sample : samples) {
    if (std::isnan(sample)) return sample;
    highest = std::max(highest, std::abs(sample));
  }
  return highest;
}

float loudness(std::span<const float> samples) {
  float sum = 0;
  for (const float sample : samples) sum += sample * sample;
  return std::sqrt(sum / core::to_float(samples.size()));
}

float largest_step(std::span<const float> samples) {
  float largest = 0;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    largest = std::max(largest, std::abs(samples[at] - samples[at - 1]));
  }
  return largest;
}

float strength(std::span<const float> samples, float hertz) {
  const auto turn = std::polar(1.0, 2 * std::numbers::pi * hertz / audio::sample_rate);
  std::complex<double> sum;
  for (const float sample : samples) sum = sum * turn + double{sample};
  return 2 * core::to_float(std::abs(sum)) / core::to_float(samples.size());
}

}  // namespace listening
