#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/fields.hpp"

namespace net {

using Ipv4 = std::array<std::uint8_t, 4>;

constexpr Ipv4 any_address{};
constexpr Ipv4 loopback_address{127, 0, 0, 1};

struct UdpAddress {
  Ipv4 ip{};
  std::uint16_t port = 0;

  bool operator==(const UdpAddress&) const = default;
};
DW_FIELDS(UdpAddress, ip, port)

std::optional<Ipv4> read_ipv4(std::string_view text);
std::string dotted(const Ipv4& ip);

bool is_loopback(const Ipv4& ip);
// Of a LAN, a VPN or a provider's own network.
bool is_private(const Ipv4& ip);

}  // namespace net
