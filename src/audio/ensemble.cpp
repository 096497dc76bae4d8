#include "audio/ensemble.hpp"

#include <cmath>

namespace audio {
namespace {

// Bounds the work that any score can ask for.
constexpr std::size_t max_tones = 96;
// Players are not machines: each note is a little late, and a little softer or louder.
constexpr float loose_seconds = 0.008F;
constexpr float loose_gain = 0.08F;
constexpr float scatter_semitones = 5;

int block_at(float seconds) {
  return core::round_to_int(seconds * sample_rate / block_frames);
}

void add_scaled(Block& sum, const Block& block, float gain) {
  for (int frame = 0; frame < block_frames; ++frame) sum[frame] += gain * block[frame];
}

}  // namespace

Ensemble::Ensemble(const Sounds& sounds, const Track& track)
    : period_(block_at(track.seconds())), room_(std::in_place) {
  for (const Note& note : track.notes) {
    const Part& part = track.parts[note.part];
    const float lateness = random_.range(0, loose_seconds);
    const float touch = 1 + random_.range(-loose_gain, loose_gain);
    add_note(sounds.instrument[part.instrument], core::to_float(note.step) * track.step_seconds + lateness,
             {.hold = core::to_float(note.steps) * track.step_seconds,
              .pitch = hertz_of(note.key),
              .gain = part.gain * note.gain * touch,
              .pan = part.pan,
              .room = part.room});
  }
  for (Strike& strike : strikes_) strike.block %= period_;
  std::ranges::stable_sort(strikes_, {}, &Strike::block);
}

Ensemble::Ensemble(const Sounds& sounds, const Sound& sound) {
  if (sound.room > 0) room_.emplace();
  for (const Layer& layer : sound.layers) add_repeats(layer, sound.room);
  for (const Flourish& flourish : sound.flourishes) {
    float seconds = flourish.start;
    for (const Key key : flourish.notes) {
      add_note(sounds.instrument[flourish.instrument], seconds,
               {.hold = flourish.length, .pitch = hertz_of(key), .gain = flourish.gain, .room = sound.room});
      seconds += flourish.every;
    }
  }
  std::ranges::stable_sort(strikes_, {}, &Strike::block);
}

void Ensemble::add_note(const Instrument& instrument, float seconds, Strike note) {
  for (const Layer& layer : instrument.layers) {
    note.layer = &layer;
    note.block = block_at(seconds + layer.start);
    strikes_.push_back(note);
  }
}

void Ensemble::add_repeats(const Layer& layer, float room) {
  float gain = 1;
  for (int count = 0; count < layer.repeat; ++count) {
    const float lateness = count > 0 ? layer.scatter * random_.range(-0.5F, 0.5F) : 0;
    const float detune = layer.scatter * random_.range(-scatter_semitones, scatter_semitones);
    const float softness = layer.scatter * random_.range(0, 0.8F);
    strikes_.push_back({.layer = &layer,
                        .block = block_at(layer.start + (core::to_float(count) + lateness) * layer.every),
                        .hold = layer.length,
                        .pitch = std::exp2(detune / 12),
                        .gain = gain * (1 - softness),
                        .room = room});
    gain *= layer.fade;
  }
}

float Ensemble::seconds() const {
  float end = 0;
  for (const Strike& strike : strikes_) {
    end = std::max(end, core::to_float(strike.block + 2) * block_frames / sample_rate + seconds_of(strike));
  }
  return end;
}

void Ensemble::begin_tones() {
  for (; next_ < strikes_.size() && strikes_[next_].block == block_; ++next_) {
    if (tones_.size() < max_tones) tones_.emplace_back(strikes_[next_], random_.next());
  }
  if (++block_ == period_) {
    block_ = 0;
    next_ = 0;
  }
}

void Ensemble::render(Block& left, Block& right) {
  begin_tones();
  // Locals, which the compiler knows not to overlap, let it work on several frames at once.
  std::array<Block, 2> sides{};
  Block to_room{};
  Block samples;
  for (Tone& tone : tones_) {
    tone.render(samples);
    const Strike& strike = tone.strike();
    add_scaled(sides[0], samples, std::sqrt((1 - strike.pan) / 2));
    add_scaled(sides[1], samples, std::sqrt((1 + strike.pan) / 2));
    add_scaled(to_room, samples, strike.room);
  }
  std::erase_if(tones_, [](const Tone& tone) { return tone.finished(); });
  if (room_) room_->echo(to_room, sides[0], sides[1]);
  rumble_[0].apply(sides[0]);
  rumble_[1].apply(sides[1]);
  left = sides[0];
  right = sides[1];
}

void Ensemble::RumbleFilter::apply(Block& block) {
  constexpr float rate = core::tau * 24 / sample_rate;
  float level = std::abs(drift) < 1e-20F ? 0 : drift;
  for (float& sample : block) {
    sample -= level;
    level += rate * sample;
  }
  drift = level;
}

}  // namespace audio
