// The two IDs that a guest needs. Both are written in Crockford's base 32, in groups of four, and end in a
// checksum that catches any one wrong letter and any two that have changed places. Reading ignores case,
// spaces and dashes, and takes O for 0, and I or L for 1.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>

namespace net {

constexpr int world_key_bits = 12;
constexpr int hub_code_bits = 30;

// 16 letters.
struct DirectId {
  std::array<std::uint8_t, 4> address{};
  std::uint16_t port = 0;
  std::uint16_t world_key = 0;  // tells this world from another at the same address

  // As in "192.168.1.5".
  std::string dotted() const;
  bool operator==(const DirectId&) const = default;
};

// 8 letters.
struct HubId {
  std::uint32_t code = 0;

  bool operator==(const HubId&) const = default;
};

using GameId = std::variant<DirectId, HubId>;

// 20 letters. It is a secret, and all of it is random.
using CharacterId = std::array<std::uint8_t, 10>;

std::string to_text(const GameId& id);
std::string to_text(const CharacterId& id);
// Both throw Parted: mistyped, or `ids_swapped` for a sound ID of the other kind.
GameId read_game_id(std::string_view text);
CharacterId read_character_id(std::string_view text);

// Takes as long wherever they differ.
bool same_secret(const CharacterId& one, const CharacterId& other);

// What a link to a page holds after its '#', which no server is sent.
struct Invitation {
  std::string game;
  std::string character;
  std::string hub;  // may be empty
};

std::string to_link(const std::string& page, const Invitation& invitation);
// Of a whole link, or of only its fragment. What it lacks is left empty.
Invitation read_link(std::string_view link);

}  // namespace net
