// What the desktop's network and the browser's have in common: everything that runs over a WebSocket.
#pragma once

#include "net/address.hpp"
#include "net/network.hpp"
#include "net/socket.hpp"
#include "net/url.hpp"

namespace net {

// To reach a host or a hub. With the time that punching takes, it stays under the ten seconds of a call.
constexpr Seconds time_to_connect = 6;

// Where a desktop host takes WebSockets.
constexpr const char* play_path = "/play";

class SocketNetwork : public Network {
 public:
  // Ends when it is destroyed.
  using Chore = std::shared_ptr<std::function<void()>>;

  virtual std::unique_ptr<Socket> dial(const Url& url) = 0;
  [[nodiscard]] Chore each_poll(std::function<void()> work);

 protected:
  void do_chores();

 private:
  std::vector<std::weak_ptr<std::function<void()>>> chores_;
};

// Each packet is one message.
std::unique_ptr<Link> socket_link(SocketNetwork& network, std::unique_ptr<Socket> socket);
std::unique_ptr<Link> failed_link(Reason reason);

// With an estimate of the headers of WebSocket, TCP and IP.
std::size_t size_over_tcp(std::size_t message_bytes);

}  // namespace net
