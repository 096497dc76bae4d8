#pragma once

#include "net/address.hpp"
#include "net/native/loop.hpp"
#include "net/socket.hpp"

namespace net::native {

// A UDP port that only listens.
class UdpListener {
 public:
  using Handler = std::function<void(const UdpAddress& from, ByteView datagram)>;

  // Throws Parted: `cannot_listen`.
  UdpListener(Loop& loop, const UdpAddress& address, Handler handler);
  ~UdpListener();

  std::uint16_t port() const;

 private:
  struct Inside;
  std::shared_ptr<Inside> inside_;
};

}  // namespace net::native
