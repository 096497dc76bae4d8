#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

namespace support {

// Stands between one guest and its host on loopback, and delays, reorders and loses their UDP packets.
class BadLine {
 public:
  explicit BadLine(std::uint16_t host_port, std::uint64_t seed = 1);
  BadLine(const BadLine&) = delete;
  BadLine& operator=(const BadLine&) = delete;
  ~BadLine();

  // Where the guest should call.
  std::uint16_t port() const { return port_; }

  std::atomic<int> round_trip_ms = 0;
  std::atomic<int> jitter_ms = 0;  // each way, around half of the round trip
  std::atomic<int> loss_percent = 0;
  std::atomic<int> lost = 0;
  // With their UDP and IP headers, lost or not.
  std::atomic<std::int64_t> bytes_to_host = 0;
  std::atomic<std::int64_t> bytes_to_guest = 0;

 private:
  void carry(const std::stop_token& stop, std::uint64_t seed);

  int socket_;
  std::uint16_t host_port_;
  std::uint16_t port_ = 0;
  std::jthread thread_;
};

}  // namespace support
