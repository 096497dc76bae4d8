// Ears for the tests: ways to read sounds from text, to play them, and to measure what comes out.
#pragma once

#include <vector>

#include "audio/player.hpp"

namespace listening {

using Samples = std::vector<float>;

// Reads `toml` as the file mod/common/sound.toml.
audio::Sounds read(const std::string& toml, core::Problems& problems);
// The same, for text that must have no mistake.
std::shared_ptr<const audio::Sounds> sounds_from(const std::string& toml);
std::shared_ptr<const audio::Sounds> shipped(std::string_view game);

struct Recording {
  Samples left;
  Samples right;
};

// Runs `player` for `seconds`, calling `each_frame` before every update.
Recording record(audio::Player& player, float seconds, const std::function<void()>& each_frame = {},
                 float frame_seconds = 1.0F / 60);
// The left side of a track's beginning, straight from the synthesiser.
Samples perform(const audio::Sounds& sounds, const audio::Track& track, float seconds);
Samples bake(const audio::Sounds& sounds, std::string_view id);

std::span<const float> between(const Samples& samples, float from_seconds, float to_seconds);
float peak(std::span<const float> samples);
float loudness(std::span<const float> samples);  // root mean square
float largest_step(std::span<const float> samples);
// The amplitude of one frequency.
float strength(std::span<const float> samples, float hertz);

}  // namespace listening
