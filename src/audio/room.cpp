#include "audio/room.hpp"

#include <cmath>

namespace audio {
namespace {

// Primes, so that no two lines' echoes fall together. Each is longer than a block.
constexpr std::array<std::size_t, 8> line_frames{743, 1031, 1277, 1531, 1801, 2129, 2467, 2903};
constexpr float hadamard_scale = 0.35355339F;  // 1 / sqrt 8
constexpr float wall_softness = 0.22F;         // how much of the frame before is mixed in, which dulls echoes
constexpr float wet_gain = 2.6F;
// Keeps a dying echo away from denormal numbers, which are very slow.
constexpr float hum = 1e-12F;

void butterfly(Block& a, Block& b) {
  for (int frame = 0; frame < block_frames; ++frame) {
    const float difference = a[frame] - b[frame];
    a[frame] += b[frame];
    b[frame] = difference;
  }
}

}  // namespace

Room::Room() {
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const float seconds = core::to_float(line_frames[index]) / sample_rate;
    lines_[index].frames.resize(line_frames[index]);
    lines_[index].feedback = hadamard_scale * std::pow(0.001F, seconds / ring_seconds);
  }
}

void Room::Line::read(Block& out) {
  std::size_t from = at;
  float before = last;
  for (float& sample : out) {
    const float now = frames[from];
    sample = feedback * core::mix(now, before, wall_softness);
    before = now;
    if (++from == frames.size()) from = 0;
  }
  last = before;
}

void Room::Line::write(const Block& in) {
  const std::size_t before_end = std::min(in.size(), frames.size() - at);
  std::copy_n(in.data(), before_end, frames.data() + at);
  std::copy_n(in.data() + before_end, in.size() - before_end, frames.data());
  at = (at + in.size()) % frames.size();
}

void Room::echo(const Block& in, Block& left, Block& right) {
  std::array<Block, line_frames.size()> taps;
  for (std::size_t line = 0; line < taps.size(); ++line) {
    lines_[line].read(taps[line]);
    Block& side = line % 2 == 0 ? left : right;
    for (int frame = 0; frame < block_frames; ++frame) side[frame] += wet_gain * taps[line][frame];
  }
  for (int frame = 0; frame < block_frames; ++frame) taps[5][frame] += hadamard_scale * in[frame] + hum;
  for (std::size_t reach = 1; reach < taps.size(); reach *= 2) {
    for (std::size_t line = 0; line < taps.size(); ++line) {
      if ((line & reach) == 0) butterfly(taps[line], taps[line | reach]);
    }
  }
  for (std::size_t line = 0; line < taps.size(); ++line) lines_[line].write(taps[line]);
}

}  // namespace audio
