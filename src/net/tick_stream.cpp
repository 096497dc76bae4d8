#include "net/tick_stream.hpp"

namespace net {
namespace {

// Well under what any network carries in one piece.
constexpr std::size_t full_packet_bytes = 1000;
// Headers are a good part of a packet, so there is one for every other tick. Large ones are sent less often.
constexpr Seconds send_interval = 2.0 / core::ticks_per_second;
constexpr double bytes_per_second = 7000;
constexpr double overhead_bytes = 64;

}  // namespace

void TickStream::send(Link& link, Seconds now, bool paused) {
  // A frame that comes a little early should not have to wait for the next.
  constexpr Seconds leeway = 0.004;
  // A tab that is being hidden may have no later frame in which to say so.
  const bool news = std::exchange(paused_, paused) != paused;
  if (now + leeway < next_send_ && !news) return;

  const core::Tick first = link.lossy() ? acknowledged_ : sent_;
  const core::Tick end = std::min(pushed(), first + static_cast<core::Tick>(max_frames_in_packet));
  FrameWriter writer;
  core::Tick tick = first;
  for (; tick < end && writer.bytes().size() < full_packet_bytes; ++tick)
    writer.add(unacknowledged_[tick - acknowledged_]);
  sent_ = std::max(sent_, tick);
  net::send(link, Ticks{ping_.stamp(now), paused, received_, first, writer.bytes()});

  const Seconds share = (static_cast<double>(writer.bytes().size()) + overhead_bytes) / bytes_per_second;
  next_send_ = std::max(next_send_, now - send_interval / 2) + std::max(send_interval, share);
}

std::vector<Frame> TickStream::take(const Ticks& ticks, Seconds now) {
  if (ticks.wanted > sent_) throw core::Error("ticks are acknowledged that were never sent");
  if (ticks.first > received_) throw core::Error("some ticks are missing");
  std::vector<Frame> frames = read_frames(ticks.frames);
  if (ping_.hear(ticks.stamps, now)) other_paused_ = ticks.paused;
  for (; acknowledged_ < ticks.wanted; ++acknowledged_) unacknowledged_.pop_front();

  const core::Tick repeats = std::min(received_ - ticks.first, static_cast<core::Tick>(frames.size()));
  frames.erase(frames.begin(), frames.begin() + repeats);
  received_ += static_cast<core::Tick>(frames.size());
  return frames;
}

}  // namespace net
