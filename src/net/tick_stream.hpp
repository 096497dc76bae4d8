#pragma once

#include "net/frames.hpp"
#include "net/ping.hpp"

namespace net {

// One end of the flow of inputs, a frame for every tick each way. Over a lossy link, each packet repeats all
// that the other end has not acknowledged, so that a loss costs no round trip.
class TickStream {
 public:
  explicit TickStream(core::Tick start) : acknowledged_(start), sent_(start), received_(start) {}

  void push(Frame frame) { unacknowledged_.push_back(std::move(frame)); }
  // Sends a packet if it is time for one, even with no frames.
  void send(Link& link, Seconds now, bool paused = false);
  // Returns the frames that are new, which end at `received()`. Throws an Error if the packet makes no sense.
  std::vector<Frame> take(const Ticks& ticks, Seconds now);

  core::Tick pushed() const { return acknowledged_ + backlog(); }
  core::Tick backlog() const { return static_cast<core::Tick>(unacknowledged_.size()); }
  core::Tick received() const { return received_; }
  bool other_paused() const { return other_paused_; }
  const Ping& ping() const { return ping_; }

 private:
  std::deque<Frame> unacknowledged_;
  core::Tick acknowledged_;
  core::Tick sent_;
  core::Tick received_;
  Seconds next_send_ = 0;
  bool paused_ = false;
  bool other_paused_ = false;
  Ping ping_;
};

}  // namespace net
