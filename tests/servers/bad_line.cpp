#include "servers/bad_line.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <chrono>
#include <map>

#include "core/problem.hpp"
#include "core/random.hpp"
#include "core/value.hpp"

namespace support {
namespace {

sockaddr_in on_loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

sockaddr* general(sockaddr_in& address) {
  return reinterpret_cast<sockaddr*>(&address);
}

}  // namespace

BadLine::BadLine(std::uint16_t host_port, std::uint64_t seed)
    : socket_(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)), host_port_(host_port) {
  sockaddr_in address = on_loopback(0);
  socklen_t size = sizeof address;
  if (::bind(socket_, general(address), size) != 0 || ::getsockname(socket_, general(address), &size) != 0)
    throw core::Error("cannot listen on loopback");
  port_ = ntohs(address.sin_port);
  thread_ = std::jthread([this, seed](const std::stop_token& stop) { carry(stop, seed); });
}

BadLine::~BadLine() {
  thread_ = {};
  ::close(socket_);
}

void BadLine::carry(const std::stop_token& stop, std::uint64_t seed) {
  using Clock = std::chrono::steady_clock;
  constexpr int header_bytes = 28;
  std::multimap<Clock::time_point, std::pair<std::uint16_t, core::Bytes>> on_the_way;
  core::Random random = core::Random::from(seed);
  std::uint16_t guest_port = 0;

  while (!stop.stop_requested()) {
    while (!on_the_way.empty() && on_the_way.begin()->first <= Clock::now()) {
      const auto [port, packet] = on_the_way.extract(on_the_way.begin()).mapped();
      sockaddr_in to = on_loopback(port);
      ::sendto(socket_, packet.data(), packet.size(), 0, general(to), sizeof to);
    }
    pollfd waiting{socket_, POLLIN, 0};
    if (::poll(&waiting, 1, 1) <= 0) continue;

    core::Bytes packet(2048);
    sockaddr_in from{};
    socklen_t size = sizeof from;
    const ssize_t length = ::recvfrom(socket_, packet.data(), packet.size(), 0, general(from), &size);
    if (length < 0) continue;
    packet.resize(length);
    const bool from_host = ntohs(from.sin_port) == host_port_;
    if (!from_host) guest_port = ntohs(from.sin_port);
    (from_host ? bytes_to_guest : bytes_to_host) += length + header_bytes;
    if (random.below(100) < loss_percent) {
      ++lost;
      continue;
    }
    const std::chrono::milliseconds delay(round_trip_ms / 2 + random.between(-jitter_ms, jitter_ms));
    on_the_way.emplace(Clock::now() + delay,
                       std::pair(from_host ? guest_port : host_port_, std::move(packet)));
  }
}

}  // namespace support
