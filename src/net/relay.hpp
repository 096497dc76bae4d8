// Hosting and joining through a hub.
#pragma once

#include "net/relay_protocol.hpp"

namespace net::relay {

// A desktop's attempt to go round the relay. A browser has none.
class Shortcut {
 public:
  virtual ~Shortcut() = default;

  virtual void probe(const Mirror& mirror) = 0;
  virtual void approach(const Introduction& introduction) = 0;
};

// Both give only relayed links. The shortcut, if there is one, must outlive what they return.
std::unique_ptr<Door> open(SocketNetwork& network, const std::string& hub, Shortcut* shortcut = nullptr,
                           std::string page = {});
std::unique_ptr<Link> call(SocketNetwork& network, HubId game, const std::string& hub,
                           Shortcut* shortcut = nullptr);

}  // namespace net::relay
