#pragma once

#include "net/allowance.hpp"
#include "net/relay_protocol.hpp"

namespace hub {

// The hub's end of a socket to a host or a guest. It holds that peer to its limits.
class Member {
 public:
  enum class Role { guest, host };

  // Either may destroy the member, and `ended` must.
  struct Listener {
    std::function<void(net::relay::Message&)> heard;
    std::function<void()> ended;
  };

  Member(std::unique_ptr<net::Socket> socket, std::string address);
  Member(const Member&) = delete;
  Member& operator=(const Member&) = delete;

  void listen(Role role, Listener listener);
  void send(const net::relay::Message& message) { send_bytes(net::relay::to_bytes(message)); }
  void send_bytes(net::ByteView bytes) { socket_->send(bytes); }
  void refuse(net::Reason reason) { send(net::relay::Refused{reason}); }

  bool is_silent(net::Seconds now) const;
  const std::string& address() const { return address_; }
  // What its limits are counted by.
  const std::string& origin() const { return origin_; }

 private:
  std::unique_ptr<net::Socket> socket_;
  std::string address_;
  std::string origin_;
  net::Seconds heard_;
  net::Allowance messages_{0, 0};
  net::Allowance bytes_{0, 0};
};

}  // namespace hub
