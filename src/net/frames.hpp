// Several ticks' inputs in few bytes. They start with the number of seats. Each input is then one byte:
//   0 to 127  a bit for each of the first seven bytes that differs from the seat's last input, and those
//   bytes 128       a length, and the whole input
#pragma once

#include <span>

#include "core/value.hpp"

namespace net {

constexpr std::size_t max_input_bytes = 255;
constexpr std::size_t max_frames_in_packet = 240;

// One tick's packed inputs, by seat.
using Frame = std::vector<core::Bytes>;

class FrameWriter {
 public:
  // Every frame has as many seats as the first.
  void add(const Frame& frame);
  const core::Bytes& bytes() const { return bytes_; }

 private:
  core::Bytes bytes_;
  Frame last_;
};

// Throws an Error for what no writer would make.
std::vector<Frame> read_frames(std::span<const std::uint8_t> bytes);

}  // namespace net
