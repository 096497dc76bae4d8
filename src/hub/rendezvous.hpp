#pragma once

#include <map>

#include "net/native/udp_listener.hpp"
#include "net/relay_protocol.hpp"

namespace hub {

// The UDP port at which a host and a guest show their public addresses. It never sends, so it cannot be used
// to flood anyone: the answers go over their WebSockets.
class Rendezvous {
 public:
  // Ends when it is destroyed, which must be before the rendezvous is.
  class Meeting {
   public:
    using Tell = std::function<void(const net::relay::Introduction&)>;

    Meeting(Rendezvous& place, Tell tell_host, Tell tell_guest);
    Meeting(const Meeting&) = delete;
    Meeting& operator=(const Meeting&) = delete;
    ~Meeting();

    net::relay::Mirror for_host() const { return {place_.public_address_, host_.ticket}; }
    net::relay::Mirror for_guest() const { return {place_.public_address_, guest_.ticket}; }
    void hear(const net::UdpAddress& from, const net::relay::Probe& probe);

   private:
    struct Side {
      net::relay::Secret ticket;
      Tell tell;
      std::optional<net::UdpAddress> seen_at;
      std::vector<net::UdpAddress> lan;
    };

    Rendezvous& place_;
    Side host_;
    Side guest_;
  };

  // Peers are sent to `public_ip`; see `Mirror`. Throws net::Parted: `cannot_listen`.
  Rendezvous(net::native::Loop& loop, const net::UdpAddress& bind, const net::Ipv4& public_ip);

  int port() const { return public_address_.port; }

 private:
  std::map<net::relay::Secret, Meeting*> meetings_;  // by either ticket
  net::native::UdpListener listener_;
  net::UdpAddress public_address_;
};

// The addresses worth trying, for one who was seen at `asker`, of one who was seen at `seen` and says it has
// `lan`.
std::vector<net::UdpAddress> ways_to(const net::UdpAddress& seen, const std::vector<net::UdpAddress>& lan,
                                     const net::Ipv4& asker);

}  // namespace hub
