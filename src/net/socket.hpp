#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "net/link.hpp"

namespace net {

using ByteView = std::span<const std::uint8_t>;

// A packet, and what the relay puts before it. A larger message ends a socket.
constexpr std::size_t max_message_bytes = max_packet_bytes + 16;
// So does this much that the other end has not read. It is room for the largest state.
constexpr std::size_t max_unsent_bytes = 8U << 20U;

// One end of a WebSocket, which carries binary messages. Destroying it sends what is waiting, and hangs up.
class Socket {
 public:
  // `refused` is a server that has too many connections from here.
  enum class Ending { unreachable, untrusted, refused, closed };

  // Called only while the network is polled, and never once the socket is gone. Either may destroy it.
  struct Listener {
    std::function<void(ByteView)> heard;
    std::function<void(Ending)> ended;
  };

  virtual ~Socket() = default;

  virtual void listen(Listener listener) = 0;
  // What is sent before it is open waits until then.
  virtual void send(ByteView message) = 0;
  virtual bool is_open() const = 0;
  // The other end's IP address, where that is known.
  virtual std::string address() const = 0;
};

}  // namespace net
