// What a host and a guest say to each other. A packet is one `Message`, packed.
//
//   guest  Knock ........ Ready ......... Ticks ... Differs ............. Parting
//   host         Welcome       StatePiece Ticks ... Report  StatePiece ... Parting
#pragma once

#include "core/time.hpp"
#include "match/rulebook.hpp"
#include "net/link.hpp"

namespace net {

// Raised whenever a message changes. Of two versions, each can still read `Knock` and `Parting`.
constexpr std::uint32_t protocol_version = 1;

constexpr std::size_t max_guest_packet_bytes = 1400;
constexpr std::size_t max_text_bytes = 128;
constexpr std::size_t max_mods = 64;
constexpr std::size_t state_piece_bytes = 16U << 10U;
constexpr std::size_t max_state_bytes = 4U << 20U;  // deflated
constexpr std::size_t max_inflated_state_bytes = 8U << 20U;

struct Knock {
  std::uint32_t protocol = protocol_version;
  std::string version;
  std::optional<std::uint16_t> world_key;  // if the game ID has one
  CharacterId character{};
  std::string name;
};
DW_FIELDS(Knock, protocol, version, world_key, character, name)

// What must be the same on both sides, besides the version.
struct Terms {
  match::Stamp stamp;
  std::vector<std::string> mods;
};
DW_FIELDS(Terms, stamp, mods)

struct Welcome {
  Terms terms;
  core::Seat seat = 0;
  core::Seed seed = 0;
  bool ranked = false;  // and so earns trophies
};
DW_FIELDS(Welcome, terms, seat, seed, ranked)

// The guest has the same terms.
struct Ready {};
DW_NO_FIELDS(Ready)

// Of a snapshot. The first of all also says at which tick both sides' `Ticks` begin.
struct StatePiece {
  core::Tick tick = 0;
  bool last = false;
  core::Bytes bytes;
};
DW_FIELDS(StatePiece, tick, last, bytes)

// Times in milliseconds, which wrap. `echo` is the other side's latest `sent`, which arrived `held` ago.
struct Stamps {
  static constexpr std::uint16_t nothing_held = 0xFFFF;

  std::uint16_t sent = 0;
  std::uint16_t echo = 0;
  std::uint16_t held = nothing_held;
};
DW_FIELDS(Stamps, sent, echo, held)

// A guest's own inputs, or everyone's from the host.
struct Ticks {
  Stamps stamps;
  bool paused = false;
  core::Tick wanted = 0;  // the other side's ticks before this one have all arrived
  core::Tick first = 0;
  core::Bytes frames;  // see net/frames.hpp
};
DW_FIELDS(Ticks, stamps, paused, wanted, first, frames)

struct Player {
  std::string name;
  bool present = false;
  std::optional<std::uint16_t> ping;  // in milliseconds; the host has none
  bool warned = false;                // of a ping that is too high
};
DW_FIELDS(Player, name, present, ping, warned)

// Both sides hash the state at each multiple of this.
constexpr core::Tick check_ticks = core::ticks_per_second;

// From the host: the latest of those hashes, and who is there.
struct Report {
  core::Tick tick = 0;
  core::Hash hash = 0;
  std::vector<Player> players;  // by seat
};
DW_FIELDS(Report, tick, hash, players)

// The guest's hash at that tick was another.
struct Differs {
  core::Tick tick = 0;
};
DW_FIELDS(Differs, tick)

using Message = std::variant<Knock, Parting, Welcome, Ready, StatePiece, Ticks, Report, Differs>;

void send(Link& link, const Message& message);
// Throws an Error unless the packet is exactly one message, within every limit.
Message read_message(std::span<const std::uint8_t> packet);

// As much of it as a message may hold.
std::string clipped(std::string_view text);

}  // namespace net
