#include "audio/tone.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace audio {
namespace {

constexpr float block_seconds = core::to_float(block_frames) / sample_rate;
constexpr float sixty_decibels = 6.9078F;  // ln 1000
constexpr float highest_hertz = 0.4F * sample_rate;
constexpr float lowest_string_hertz = 25;
constexpr float vibrato_onset = 0.3F;  // seconds; a player lets a note settle first

// sin(2 pi phase) for a phase from 0 to 1, with overtones 75 dB down.
float sine_wave(float phase) {
  const float x = std::abs(std::abs(4 * phase - 3) - 2) - 1;
  const float x2 = x * x;
  return -x * (1.5703268F - x2 * (0.6421132F - x2 * 0.0718609F));
}

// A falling ramp whose jump is rounded over two frames (PolyBLEP), which keeps it from aliasing.
float saw_wave(float phase, float step) {
  const float ramp = 1 - 2 * phase;
  if (phase < step) return ramp - core::square(1 - phase / step);
  if (phase > 1 - step) return ramp + core::square(1 + (phase - 1) / step);
  return ramp;
}

float wrapped(float phase) {
  return phase >= 1 ? phase - 1 : phase;
}

// The two halves of an equal-power crossfade, so that overlapping notes and loop ends keep their loudness.
float quarter_sine(float share) {
  return share >= 1 ? 1 : share <= 0 ? 0 : sine_wave(share / 4);
}

float wobble(float hertz, float time) {
  const float cycles = hertz * time;
  return sine_wave(cycles - std::floor(cycles));
}

}  // namespace

float seconds_of(const Strike& strike) {
  const Layer& layer = *strike.layer;
  const float released = strike.hold + layer.release;
  return layer.decay > 0 && layer.sustain == 0 ? std::min(released, layer.attack + layer.decay) : released;
}

Tone::Tone(const Strike& strike, core::Seed seed)
    : strike_(strike), random_(core::Random::from(seed)), end_(seconds_of(strike)) {
  if (strike.layer->wave == Wave::pluck) pluck_string();
}

void Tone::render(Block& out) {
  const float frequency = hertz();
  oscillate(out, std::min(frequency, highest_hertz) / sample_rate);
  if (strike_.layer->filter != Filter::none) filter(out);
  time_ += block_seconds;

  const float from = amplitude_;
  amplitude_ = finished() || frequency > highest_hertz ? 0 : envelope() * strike_.gain * strike_.layer->gain;
  const float slope = (amplitude_ - from) / block_frames;
  for (int frame = 0; frame < block_frames; ++frame) out[frame] *= from + slope * core::to_float(frame);
}

float Tone::hertz() const {
  const Layer& layer = *strike_.layer;
  const float plain = strike_.pitch * layer.pitch.at(time_ / layer.length);
  const auto [rate, semitones] = layer.vibrato;
  if (semitones == 0) return plain;
  return plain * std::exp2(wobble(rate, time_) * semitones * core::saturate(time_ / vibrato_onset) / 12);
}

float Tone::envelope() const {
  const Layer& layer = *strike_.layer;
  float level = quarter_sine(time_ / layer.attack) * quarter_sine(1 - (time_ - strike_.hold) / layer.release);
  if (layer.decay > 0 && time_ > layer.attack) {
    level *= core::mix(layer.sustain, 1.0F, std::exp(-sixty_decibels * (time_ - layer.attack) / layer.decay));
  }
  const auto [rate, depth] = layer.tremolo;
  return depth > 0 ? level * (1 - depth * (1 - wobble(rate, time_)) / 2) : level;
}

void Tone::oscillate(Block& out, float cycles_per_frame) {
  const float step = cycles_per_frame;
  const auto fill = [&out, step, from = phase_](const auto& shape) {
    for (int frame = 0; frame < block_frames; ++frame) {
      const float cycles = from + step * core::to_float(frame);
      out[frame] = shape(cycles - core::to_float(static_cast<int>(cycles)));
    }
  };
  switch (strike_.layer->wave) {
    case Wave::sine: fill([](float phase) { return sine_wave(phase); }); break;
    case Wave::triangle: fill([](float phase) { return 1 - std::abs(std::abs(4 * phase - 3) - 2); }); break;
    case Wave::saw: fill([step](float phase) { return saw_wave(phase, step); }); break;
    case Wave::square:
      fill([step](float phase) { return saw_wave(phase, step) - saw_wave(wrapped(phase + 0.5F), step); });
      break;
    case Wave::pluck: ring_string(out, step); break;
    case Wave::noise: std::ranges::generate(out, [this] { return random_.range(-1, 1); }); break;
  }
  phase_ += step * block_frames;
  phase_ -= std::floor(phase_);
}

// Draws the string aside near one end, with a little roughness from the finger.
void Tone::pluck_string() {
  constexpr float plucked_at = 0.11F;
  constexpr float roughness = 0.12F;
  const float frequency = std::clamp(hertz(), lowest_string_hertz, highest_hertz);
  const auto period = static_cast<std::size_t>(sample_rate / frequency) + 2;
  string_.resize(std::bit_ceil(2 * period));
  const std::span shape = std::span(string_).first(period);
  for (std::size_t frame = 0; frame < period; ++frame) {
    const float along = core::to_float(frame) / core::to_float(period);
    shape[frame] = 2 * std::min(along / plucked_at, (1 - along) / (1 - plucked_at));
    shape[frame] += random_.range(-roughness, roughness);
  }
  const float mean = std::accumulate(shape.begin(), shape.end(), 0.0F) / core::to_float(period);
  for (float& sample : shape) sample -= mean;
  string_at_ = period;
}

// Karplus and Strong's string: each frame is the mean of two from a period ago, so overtones die first.
void Tone::ring_string(Block& out, float cycles_per_frame) {
  const std::size_t mask = string_.size() - 1;
  // The mean itself delays by half a frame.
  const float delay = std::min(1 / cycles_per_frame - 0.5F, core::to_float(mask - 2));
  const auto whole = static_cast<std::size_t>(delay);
  const float part = delay - core::to_float(whole);
  for (float& sample : out) {
    const std::size_t at = string_at_ - whole;
    sample =
        ((1 - part) * string_[at & mask] + string_[(at - 1) & mask] + part * string_[(at - 2) & mask]) / 2;
    string_[string_at_++ & mask] = sample;
  }
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
void Tone::filter(Block& out) {
  const Layer& layer = *strike_.layer;
  const float warp = std::tan(core::pi * layer.cutoff.at(time_ / layer.length) / sample_rate);
  const float damping = 1 / layer.resonance;
  const float scale = 1 / (1 + warp * (warp + damping));
  float band_state = band_;
  float low_state = low_;
  for (float& sample : out) {
    const float drive = sample - low_state;
    const float band = scale * band_state + scale * warp * drive;
    const float low = low_state + warp * band;
    band_state = 2 * band - band_state;
    low_state = 2 * low - low_state;
    switch (layer.filter) {
      case Filter::low: sample = low; break;
      case Filter::band: sample = damping * band; break;
      case Filter::high: sample -= damping * band + low; break;
      case Filter::none: break;
    }
  }
  band_ = band_state;
  low_ = low_state;
}

}  // namespace audio
