#include "net/frames.hpp"

#include <algorithm>

#include "core/pack.hpp"
#include "match/limits.hpp"

namespace net {
namespace {

constexpr std::size_t masked_bytes = 7;
constexpr std::uint8_t whole_input = 128;

void write_input(const core::Bytes& input, const core::Bytes& last, core::Bytes& out) {
  const std::size_t masked = std::min(input.size(), masked_bytes);
  if (input.size() != last.size() ||
      !std::ranges::equal(std::span(input).subspan(masked), std::span(last).subspan(masked))) {
    if (input.size() > max_input_bytes) throw core::Error("an input is too large to send");
    out.push_back(whole_input);
    out.push_back(static_cast<std::uint8_t>(input.size()));
    out.insert(out.end(), input.begin(), input.end());
    return;
  }
  const std::size_t mask = out.size();
  out.push_back(0);
  for (std::size_t index = 0; index < masked; ++index) {
    if (input[index] == last[index]) continue;
    out[mask] |= static_cast<std::uint8_t>(1U << index);
    out.push_back(input[index]);
  }
}

std::uint8_t next_byte(std::span<const std::uint8_t>& bytes) {
  std::uint8_t byte = 0;
  core::unpack(bytes, byte);
  return byte;
}

// `input` holds the seat's last.
void read_input(std::span<const std::uint8_t>& bytes, core::Bytes& input) {
  const std::uint8_t mask = next_byte(bytes);
  if (mask == whole_input) {
    input.resize(next_byte(bytes));
    for (std::uint8_t& byte : input) byte = next_byte(bytes);
    return;
  }
  const std::size_t masked = std::min(input.size(), masked_bytes);
  if (mask >> masked != 0) throw core::Error("an input changes a byte that it lacks");
  for (std::size_t index = 0; index < masked; ++index) {
    if (((mask >> index) & 1U) != 0) input[index] = next_byte(bytes);
  }
}

}  // namespace

void FrameWriter::add(const Frame& frame) {
  if (bytes_.empty()) {
    bytes_.push_back(static_cast<std::uint8_t>(frame.size()));
    last_.resize(frame.size());
  }
  for (std::size_t seat = 0; seat < last_.size(); ++seat) write_input(frame.at(seat), last_[seat], bytes_);
  last_ = frame;
}

std::vector<Frame> read_frames(std::span<const std::uint8_t> bytes) {
  std::vector<Frame> frames;
  if (bytes.empty()) return frames;
  Frame frame(next_byte(bytes));
  if (frame.empty() || frame.size() > match::max_seats)
    throw core::Error("a frame has no seats, or too many");
  while (!bytes.empty()) {
    if (frames.size() == max_frames_in_packet) throw core::Error("a packet has too many frames");
    for (core::Bytes& input : frame) read_input(bytes, input);
    frames.push_back(frame);
  }
  return frames;
}

}  // namespace net
