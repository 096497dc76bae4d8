#pragma once

#include "net/native/enet_port.hpp"
#include "net/relay.hpp"

namespace net::native {

// Opens a way through two home routers. Each lets in only what answers a datagram that went out, so both
// sides send to each other at once, from the socket whose public address the hub has just seen.
class Puncher final : public relay::Shortcut {
 public:
  // The port must outlive it.
  Puncher(SocketNetwork& network, EnetPort& port);
  ~Puncher() override;

  void probe(const relay::Mirror& mirror) override;
  void approach(const relay::Introduction& introduction) override;

  // For a guest: where its host has been heard from.
  std::optional<UdpAddress> found() const { return found_; }

 private:
  struct Attempt {
    relay::Mirror mirror;
    Seconds until;
    Seconds next_send = 0;
    std::optional<relay::Introduction> introduction;
  };

  void send_what_is_due();
  void hear(const UdpAddress& from, const relay::Punch& punch);
  bool is_host() const { return port_.role() == EnetPort::Role::host; }

  SocketNetwork& network_;
  EnetPort& port_;
  std::vector<UdpAddress> lan_;
  std::vector<Attempt> attempts_;
  std::optional<UdpAddress> found_;
  SocketNetwork::Chore sending_;
};

// Asks the hub for the host, and then connects directly if it can, and by the relay if not.
std::unique_ptr<Link> call_through_hub(SocketNetwork& network, HubId game, const std::string& hub);

}  // namespace net::native
