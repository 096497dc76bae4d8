#pragma once

#include "net/native/loop.hpp"
#include "net/socket_network.hpp"
#include "platform/files.hpp"

namespace net::native {

// A desktop host's door: ENet, WebSocket and the page on one port number, and the hub if there is one.
// Throws Parted: `cannot_listen`.
std::unique_ptr<Door> open_door(SocketNetwork& network, Loop& loop, const Opening& opening,
                                const platform::Path& site);

}  // namespace net::native
