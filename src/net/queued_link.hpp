#pragma once

#include <utility>

#include "net/socket.hpp"

namespace net {

// What every real link has: packets that wait to be received, within bounds, and its failure and traffic.
class QueuedLink : public Link {
 public:
  std::optional<Parting> failure() const final { return failure_; }
  Traffic traffic() const final { return traffic_; }

  std::vector<core::Bytes> receive() final {
    waiting_bytes_ = 0;
    return std::exchange(waiting_, {});
  }

  void arrive(ByteView packet) {
    if (packet.size() > max_packet_bytes) cut(Reason::malformed);
    if (waiting_.size() >= most_waiting || waiting_bytes_ > max_unsent_bytes) cut(Reason::flooding);
    if (failure_) return;
    waiting_bytes_ += packet.size();
    waiting_.emplace_back(packet.begin(), packet.end());
  }

  // The first reason is the one that stays.
  void cut(Reason reason) {
    if (!failure_) failure_ = {reason};
  }

  void count_sent(std::size_t bytes) { traffic_.sent += static_cast<std::int64_t>(bytes); }
  void count_received(std::size_t bytes) { traffic_.received += static_cast<std::int64_t>(bytes); }

 private:
  static constexpr std::size_t most_waiting = 8192;

  std::vector<core::Bytes> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::optional<Parting> failure_;
  Traffic traffic_;
};

}  // namespace net
