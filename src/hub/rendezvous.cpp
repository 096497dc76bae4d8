#include "hub/rendezvous.hpp"

#include "net/native/secrets.hpp"

namespace hub {
namespace {

net::relay::Secret new_secret() {
  return net::relay::random_array<net::relay::Secret>(net::native::secure_random(sizeof(net::relay::Secret)));
}

}  // namespace

Rendezvous::Rendezvous(net::native::Loop& loop, const net::UdpAddress& bind, const net::Ipv4& public_ip)
    : listener_(loop, bind,
                [this](const net::UdpAddress& from, net::ByteView bytes) {
                  const std::optional<net::relay::Datagram> datagram = net::relay::parse_datagram(bytes);
                  const auto* probe = datagram ? std::get_if<net::relay::Probe>(&*datagram) : nullptr;
                  if (probe != nullptr && meetings_.contains(probe->ticket))
                    meetings_.at(probe->ticket)->hear(from, *probe);
                }),
      public_address_{public_ip, listener_.port()} {}

Rendezvous::Meeting::Meeting(Rendezvous& place, Tell tell_host, Tell tell_guest)
    : place_(place), host_{new_secret(), std::move(tell_host)}, guest_{new_secret(), std::move(tell_guest)} {
  place_.meetings_[host_.ticket] = place_.meetings_[guest_.ticket] = this;
}

Rendezvous::Meeting::~Meeting() {
  place_.meetings_.erase(host_.ticket);
  place_.meetings_.erase(guest_.ticket);
}

void Rendezvous::Meeting::hear(const net::UdpAddress& from, const net::relay::Probe& probe) {
  Side& side = probe.ticket == host_.ticket ? host_ : guest_;
  if (side.seen_at) return;
  side.seen_at = from;
  side.lan = probe.lan;
  if (!host_.seen_at || !guest_.seen_at) return;
  const net::relay::Secret password = new_secret();
  host_.tell({host_.ticket, password, ways_to(*guest_.seen_at, guest_.lan, host_.seen_at->ip)});
  guest_.tell({guest_.ticket, password, ways_to(*host_.seen_at, host_.lan, guest_.seen_at->ip)});
}

std::vector<net::UdpAddress> ways_to(const net::UdpAddress& seen, const std::vector<net::UdpAddress>& lan,
                                     const net::Ipv4& asker) {
  std::vector<net::UdpAddress> ways;
  if (!net::is_loopback(seen.ip) || net::is_loopback(asker)) ways.push_back(seen);
  // A stranger neither learns of a home's addresses, nor gets to have datagrams sent to them.
  const auto is_local = [](const net::Ipv4& ip) { return net::is_private(ip) || net::is_loopback(ip); };
  if (seen.ip != asker && !(is_local(seen.ip) && is_local(asker))) return ways;
  for (const net::UdpAddress& address : lan) {
    if (net::is_private(address.ip) && address != seen) ways.push_back(address);
  }
  return ways;
}

}  // namespace hub
