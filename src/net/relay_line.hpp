#pragma once

#include "net/relay.hpp"

namespace net::relay {

// A host's or a guest's socket to its hub. It answers keepalives, and notices when there are none.
class HubLine {
 public:
  // Neither may destroy the line. After `ended`, nothing more is heard.
  struct Listener {
    std::function<void(const Message&)> heard;
    std::function<void(Reason)> ended;
  };

  HubLine(SocketNetwork& network, const std::string& hub, const Message& greeting, Listener listener);
  HubLine(const HubLine&) = delete;
  HubLine& operator=(const HubLine&) = delete;

  void send(const Message& message);
  void end(Reason reason);
  bool has_ended() const { return ended_; }
  // With the hub's own address filled in. Nothing if that is not IPv4.
  std::optional<Mirror> located(std::optional<Mirror> mirror) const;

 private:
  void hear(ByteView bytes);

  SocketNetwork& network_;
  Listener listener_;
  std::unique_ptr<Socket> socket_;
  Seconds until_;
  bool answered_ = false;
  bool ended_ = false;
  SocketNetwork::Chore watch_;
};

// Of a `Carried` with a packet of this size, on the wire.
std::size_t carried_size(std::size_t packet_bytes);

}  // namespace net::relay
