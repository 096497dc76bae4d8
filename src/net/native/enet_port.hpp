#pragma once

#include "net/relay_protocol.hpp"

namespace net::native {

// A UDP socket that speaks ENet, and on the side whatever punching needs. Its links keep the socket open.
class EnetPort {
 public:
  enum class Role { guest, host };
  using Overhear = std::function<void(const UdpAddress& from, const relay::Datagram&)>;
  struct Inside;

  // Throws Parted: `cannot_listen`.
  EnetPort(SocketNetwork& network, const UdpAddress& address, Role role);
  EnetPort(const EnetPort&) = delete;
  EnetPort& operator=(const EnetPort&) = delete;
  ~EnetPort();

  // A guest's port may do this once.
  std::unique_ptr<Link> connect(const UdpAddress& to);
  std::vector<std::unique_ptr<Link>> accept();

  void send(const UdpAddress& to, const relay::Datagram& datagram);
  void overhear(Overhear listener);

  UdpAddress address() const;
  Role role() const;

 private:
  std::shared_ptr<Inside> inside_;
};

// What a guest binds to reach `other`: for loopback, no more than that.
UdpAddress facing(const UdpAddress& other);

}  // namespace net::native
