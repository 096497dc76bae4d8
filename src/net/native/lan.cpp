#include "net/native/lan.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <bit>
#include <map>
#include <memory>

namespace net::native {
namespace {

// Of containers and virtual machines.
constexpr std::array inner_bridges{"docker",  "br-", "veth", "virbr", "vmnet",
                                   "vboxnet", "lxc", "lxd",  "cni",   "podman"};

// Lower is better.
int rank_of(const ifaddrs& interface, const Ipv4& ip) {
  const std::string_view name = interface.ifa_name;
  if (ip[0] == 169 && ip[1] == 254) return 4;
  if (std::ranges::any_of(inner_bridges, [&](const char* start) { return name.starts_with(start); }))
    return 3;
  if ((interface.ifa_flags & IFF_POINTOPOINT) != 0) return 2;
  return is_private(ip) ? 0 : 1;
}

}  // namespace

std::vector<Ipv4> lan_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);

  std::multimap<int, Ipv4> ranked;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & IFF_RUNNING) == 0)
      continue;
    const auto ip = std::bit_cast<Ipv4>(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr);
    if (!is_loopback(ip)) ranked.emplace(rank_of(*one, ip), ip);
  }
  std::vector<Ipv4> addresses;
  for (const auto& [rank, ip] : ranked) addresses.push_back(ip);
  return addresses;
}

}  // namespace net::native
