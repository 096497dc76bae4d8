#include "audio/music.hpp"

#include <cmath>

namespace audio {
namespace {

constexpr int buffer_blocks = 32;
constexpr int buffer_frames = buffer_blocks * block_frames;
constexpr int opening_buffers = 4;
constexpr float crossfade_seconds = 2;
constexpr float duck_gain = 0.4F;
constexpr float duck_seconds = 0.3F;
constexpr std::size_t max_streams = 3;

// Leaves all but the loudest samples alone, and bends those so that none reaches full scale.
Sample soft_limited(float sample) {
  constexpr float knee = 0.75F;
  const float over = (std::abs(sample) - knee) / (1 - knee);
  if (over > 0) sample = std::copysign(knee + (1 - knee) * std::tanh(over), sample);
  return static_cast<Sample>(sample * full_scale);
}

}  // namespace

Music::Stream::Stream(std::shared_ptr<const Sounds> from, core::Ref<Track> which)
    : sounds(std::move(from)), track(which), ensemble(*sounds, sounds->track[which]) {}

bool Music::Stream::plays(const Sounds& other, core::Ref<Track> other_track) const {
  const Track& mine = sounds->track[track];
  return mine == other.track[other_track] && std::ranges::all_of(mine.parts, [&](const Part& part) {
           return sounds->instrument[part.instrument] == other.instrument[part.instrument];
         });
}

void Music::Stream::queue_next() {
  std::array<Sample, std::size_t{2} * buffer_frames> samples{};
  Block left;
  Block right;
  for (std::size_t at = 0; at < samples.size();) {
    ensemble.render(left, right);
    for (int frame = 0; frame < block_frames; ++frame) {
      samples[at++] = soft_limited(left[frame]);
      samples[at++] = soft_limited(right[frame]);
    }
  }
  const Buffer& buffer = buffers[next++ % buffers.size()];
  buffer.fill_stereo(samples);
  source.queue(buffer);
  ++queued;
}

// Makes up for the time that has passed and gains a little, so that no one frame pays for the whole ring.
void Music::Stream::top_up(float seconds) {
  // Asked first, or a source that ran dry in between would start again on buffers that it has played.
  const bool playing = source.playing();
  queued -= source.unqueue_played();
  const int due =
      std::max(core::ceil_to_int(seconds * sample_rate / buffer_frames) + 1, opening_buffers - queued);
  for (int count = 0; count < due && queued < std::ssize(buffers); ++count) queue_next();
  if (!playing) source.play();
}

void Music::choose(const std::shared_ptr<const Sounds>& sounds, std::string_view id) {
  chosen_ = id;
  leading_ = nullptr;
  const auto track = sounds->track.find(id);
  if (!track) return;
  for (const Stream& stream : streams_) {
    if (stream.plays(*sounds, *track)) leading_ = &stream;
  }
  if (leading_ != nullptr) return;
  if (streams_.size() == max_streams)
    streams_.erase(std::ranges::min_element(streams_, {}, &Stream::presence));
  const bool from_silence = streams_.empty();
  leading_ = &streams_.emplace_back(sounds, *track);
  // With nothing to fade from, the first notes deserve to be heard.
  if (from_silence) streams_.back().presence = 1;
}

void Music::update(float seconds, float volume, bool paused) {
  duck_ = core::approach(duck_, paused ? duck_gain : 1, seconds / duck_seconds);
  streams_.remove_if([&](const Stream& stream) { return &stream != leading_ && stream.presence == 0; });
  float total = 0;
  for (Stream& stream : streams_) {
    stream.presence =
        core::approach(stream.presence, &stream == leading_ ? 1 : 0, seconds / crossfade_seconds);
    total += stream.presence;
  }
  for (Stream& stream : streams_) {
    stream.source.set_gain(ceiling * volume * duck_ * stream.presence / std::max(total, 1.0F));
    stream.top_up(seconds);
  }
}

}  // namespace audio
