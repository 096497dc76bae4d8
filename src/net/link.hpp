// What the netcode needs of a transport. Nothing here blocks.
#pragma once

#include <memory>
#include <span>

#include "core/value.hpp"
#include "net/ids.hpp"
#include "net/parting.hpp"

namespace net {

// No transport lets a larger one through.
constexpr std::size_t max_packet_bytes = 20U << 10U;

// Packets on `ticks` may be lost, doubled or reordered, if the link is `lossy`. On each of the other two they
// arrive once and in order.
DW_ENUM(Channel, ticks, control, state)

// In bytes, with an estimate of the headers down to IP.
struct Traffic {
  std::int64_t sent = 0;
  std::int64_t received = 0;
};

// One end of a connection between a guest and a host. Destroying it sends what is waiting, as far as that can
// be done at once, and hangs up.
class Link {
 public:
  virtual ~Link() = default;

  // Until then, nothing may be sent.
  virtual bool connected() const = 0;
  // Set once it has failed to connect or has been cut. What arrived before can still be received.
  virtual std::optional<Parting> failure() const = 0;
  virtual void send(Channel channel, std::span<const std::uint8_t> packet) = 0;
  // All that has arrived since the last call, from every channel.
  virtual std::vector<core::Bytes> receive() = 0;

  virtual bool lossy() const = 0;
  virtual bool relayed() const = 0;
  // The same for all links from one address.
  virtual std::string origin() const = 0;
  virtual Traffic traffic() const = 0;
};

// Where guests come in. Nothing listens once it and its links have been destroyed.
class Door {
 public:
  virtual ~Door() = default;

  // The links that have connected since the last call.
  virtual std::vector<std::unique_ptr<Link>> accept() = 0;
  // Nothing until it is known, which with a hub takes a moment.
  virtual std::optional<GameId> game_id() const = 0;
  // While this is set, nobody new can come in. A door that has lost its hub keeps trying.
  virtual std::optional<Parting> trouble() const = 0;
  // Where a browser gets the game, such as "http://192.168.1.5:28316/". Empty if this program lacks that
  // build.
  virtual std::string page() const = 0;
};

}  // namespace net
