#pragma once

#include "hub/directory.hpp"
#include "net/native/server.hpp"

namespace hub {

struct RelayOptions {
  // Where other hubs reach this one, such as "http://10.0.0.7:8080". With none, the server's own address.
  std::string internal_url;
  // Where peers learn their public address. With none, the server's port number; 0 is any.
  std::optional<int> udp_port;
  // The IPv4 address at which peers reach that port. With none, the one at which they reached the hub.
  std::string udp_address;

  int max_games = 1000;
  int max_games_each = 8;  // hosted from one address
  int max_guests = 8;      // of one game, counting those who are only knocking
  // Of hosting and joining, from one address: so many at once, and then so many a minute.
  int max_calls_each = 60;
};

// Gives games their codes, introduces guests to hosts, and relays between them. It answers WebSockets at
// /relay, and UDP on the server's address. The server and the directory must outlive it.
class Relay {
 public:
  // Throws net::Parted: `cannot_listen`.
  Relay(net::native::Loop& loop, net::native::Server& server, Directory& directory,
        const RelayOptions& options = {});
  // Hangs up on everyone, and waits until its codes have been released. Poll the loop once afterwards.
  ~Relay();

  int games() const;
  int udp_port() const;

 private:
  class Inside;
  std::shared_ptr<Inside> inside_;
};

}  // namespace hub
