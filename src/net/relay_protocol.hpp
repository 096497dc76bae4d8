// What a host and a guest say to a hub. A WebSocket message is one `Message`, packed.
//
//   host   Register                            Probe              Carried ... Gone
//   hub          Registered   Arrived, Admitted     Introduction  Carried ... Gone, Refused
//   guest                 Call                 Probe              Carried ...
//
// Only two desktops probe and are introduced. They then send each other `Punch`.
#pragma once

#include "net/socket_network.hpp"

namespace net::relay {

// Raised whenever a message changes. Between versions, `Refused` can still be read.
constexpr std::uint8_t version = 1;
constexpr const char* path = "/relay";

constexpr Seconds keepalive_period = 3;
// After this long without even a keepalive, a hub is taken for dead.
constexpr Seconds longest_hub_silence = 15;
// From a guest's admission until it settles for the relay.
constexpr Seconds time_to_punch = 3;
constexpr std::size_t max_lan_addresses = 3;

using Key = std::array<std::uint8_t, 16>;
using Secret = std::array<std::uint8_t, 8>;
using GuestNumber = std::uint32_t;

// The hub's last word on a socket.
struct Refused {
  Reason reason = Reason::hub_refused;
};
DW_FIELDS(Refused, reason)

struct Register {
  std::uint8_t version = relay::version;
  Key key{};                          // proves that `code` is this host's
  std::optional<std::uint32_t> code;  // the one it had before it lost the hub
  bool punches = false;
};
DW_FIELDS(Register, version, key, code, punches)

struct Registered {
  std::uint32_t code = 0;
};
DW_FIELDS(Registered, code)

struct Call {
  std::uint8_t version = relay::version;
  std::uint32_t code = 0;
  bool punches = false;
  bool forwarded = false;  // by another hub, and so not to be forwarded again
};
DW_FIELDS(Call, version, code, punches, forwarded)

// Where to send a `Probe`. An IP address of zeros stands for the one at which the hub was reached.
struct Mirror {
  UdpAddress address;
  Secret ticket{};
};
DW_FIELDS(Mirror, address, ticket)

struct Admitted {
  std::optional<Mirror> mirror;
};
DW_FIELDS(Admitted, mirror)

struct Arrived {
  GuestNumber guest = 0;
  Secret origin{};  // stands in for its address
  std::optional<Mirror> mirror;
};
DW_FIELDS(Arrived, guest, origin, mirror)

struct Introduction {
  Secret ticket{};                    // of the probe that this answers
  Secret password{};                  // the same for both sides
  std::vector<UdpAddress> addresses;  // of the other side
};
DW_FIELDS(Introduction, ticket, password, addresses)

// A packet of the game. Between a guest and the hub, `guest` means nothing.
struct Carried {
  GuestNumber guest = 0;
  core::Bytes packet;
};
DW_FIELDS(Carried, guest, packet)

// From the hub, that guest has hung up. From the host, hang up on it.
struct Gone {
  GuestNumber guest = 0;
};
DW_FIELDS(Gone, guest)

// The hub sends it, and the other side sends it back.
struct Keepalive {};
DW_NO_FIELDS(Keepalive)

using Message = std::variant<Refused, Register, Registered, Call, Admitted, Arrived, Introduction, Carried,
                             Gone, Keepalive>;

// These two go over UDP, from the socket that ENet uses.
struct Probe {
  Secret ticket{};
  std::vector<UdpAddress> lan;
};
DW_FIELDS(Probe, ticket, lan)

struct Punch {
  Secret password{};
  bool from_host = false;
};
DW_FIELDS(Punch, password, from_host)

using Datagram = std::variant<Probe, Punch>;

core::Bytes to_bytes(const Message& message);
core::Bytes to_bytes(const Datagram& datagram);
// Nothing unless the bytes are exactly one, within every limit.
std::optional<Message> parse_message(ByteView bytes);
std::optional<Datagram> parse_datagram(ByteView bytes);

// Of the relay of the hub at `hub`, which may be under a path.
std::optional<Url> url_of(std::string_view hub);

template <class T>
T random_array(const core::Bytes& random) {
  T array{};
  std::copy_n(random.begin(), array.size(), array.begin());
  return array;
}

}  // namespace net::relay
