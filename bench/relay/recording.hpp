#pragma once

#include "net/network.hpp"

namespace bench {

constexpr int recorded_guests = 2;

struct Packet {
  net::Seconds time = 0;  // from the first knock
  int guest = 0;
  bool to_host = false;
  core::Bytes bytes;
};

// All that passes between a host and two guests of Siege, who join and never stop moving and aiming.
std::vector<Packet> record_siege(int seconds);

}  // namespace bench
