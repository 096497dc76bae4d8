#include "net/address.hpp"

#include <charconv>

#include "net/ids.hpp"

namespace net {

std::optional<Ipv4> read_ipv4(std::string_view text) {
  Ipv4 ip{};
  const char* next = text.data();
  const char* const end = next + text.size();
  for (std::size_t part = 0; part < ip.size(); ++part) {
    if (part > 0) {
      if (next == end || *next != '.') return std::nullopt;
      ++next;
    }
    const auto [stop, error] = std::from_chars(next, end, ip[part]);
    if (error != std::errc{}) return std::nullopt;
    next = stop;
  }
  return next == end ? std::optional(ip) : std::nullopt;
}

std::string dotted(const Ipv4& ip) {
  return DirectId{ip}.dotted();
}

bool is_loopback(const Ipv4& ip) {
  return ip[0] == 127;
}

bool is_private(const Ipv4& ip) {
  return ip[0] == 10 || (ip[0] == 172 && ip[1] / 16 == 1) || (ip[0] == 192 && ip[1] == 168) ||
         (ip[0] == 100 && ip[1] / 64 == 1);
}

}  // namespace net
