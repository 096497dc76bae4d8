#pragma once

#include <vector>

#include "net/address.hpp"

namespace net::native {

// This machine's addresses but for loopback, first the one that a friend is likeliest to reach. It sends
// nothing.
std::vector<Ipv4> lan_addresses();

}  // namespace net::native
