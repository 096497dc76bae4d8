#include "net/ids.hpp"

#include <fmt/format.h>

#include <charconv>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/text.hpp"
#include "net/parting.hpp"

namespace net {
namespace {

constexpr std::string_view id_letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int letter_bits = 5;

using Bits = std::vector<bool>;

struct IdShape {
  int bits;
  int check_bits;
  std::uint32_t polynomial;  // of the CRC, which catches any damage that spans no more bits than it has
};

constexpr IdShape direct_shape{32 + 16 + world_key_bits, 20, 0x1'8E0B};
constexpr IdShape hub_shape{hub_code_bits, 10, 0x233};
constexpr IdShape character_shape{80, 20, 0x1'8E0B};

void put_bits(Bits& bits, std::uint32_t number, int count) {
  for (int bit = count - 1; bit >= 0; --bit) bits.push_back(((number >> bit) & 1U) != 0);
}

std::uint32_t bits_at(const Bits& bits, int first, int count) {
  std::uint32_t number = 0;
  for (int bit = first; bit < first + count; ++bit) number = (number << 1U) | (bits[bit] ? 1U : 0U);
  return number;
}

std::uint32_t checksum_of(const Bits& bits, const IdShape& shape) {
  const std::uint32_t all = (1U << shape.check_bits) - 1;
  std::uint32_t sum = all;
  for (int bit = 0; bit < shape.bits; ++bit) {
    const bool carry = (sum >> (shape.check_bits - 1) != 0) != bits[bit];
    sum = ((sum << 1U) & all) ^ (carry ? shape.polynomial : 0);
  }
  return sum;
}

std::string spelt(Bits bits, const IdShape& shape) {
  put_bits(bits, checksum_of(bits, shape), shape.check_bits);
  std::string text;
  for (int first = 0; first < std::ssize(bits); first += letter_bits) {
    if (first > 0 && first % (4 * letter_bits) == 0) text += '-';
    text += id_letters[bits_at(bits, first, letter_bits)];
  }
  return text;
}

// A messenger may have turned a space or a dash into one of its cousins.
bool only_separates(char32_t character) {
  return character <= ' ' || character == '-' || character == U'\u00A0' ||
         (character >= U'\u2000' && character <= U'\u2015');
}

std::optional<Bits> unspelt(std::string_view text, const IdShape& shape) {
  Bits bits;
  for (char32_t character : core::to_utf32(text)) {
    if (only_separates(character)) continue;
    if (character >= 'a' && character <= 'z') character -= 'a' - 'A';
    if (character == 'O') character = '0';
    if (character == 'I' || character == 'L') character = '1';
    const std::size_t value =
        character < 128 ? id_letters.find(static_cast<char>(character)) : id_letters.npos;
    if (value == id_letters.npos) return std::nullopt;
    put_bits(bits, static_cast<std::uint32_t>(value), letter_bits);
  }
  const bool sound = std::ssize(bits) == shape.bits + shape.check_bits &&
                     bits_at(bits, shape.bits, shape.check_bits) == checksum_of(bits, shape);
  return sound ? std::optional(bits) : std::nullopt;
}

void put_bytes(Bits& bits, std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) put_bits(bits, byte, 8);
}

void take_bytes(const Bits& bits, std::span<std::uint8_t> bytes) {
  for (int index = 0; index < std::ssize(bytes); ++index)
    bytes[index] = static_cast<std::uint8_t>(bits_at(bits, 8 * index, 8));
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = byte > ' ' && byte < 127 && std::string_view("%&#=\"<>").find(letter) == text.npos;
    safe += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return safe;
}

std::string unescaped(std::string_view safe) {
  std::string text;
  for (std::size_t at = 0; at < safe.size(); ++at) {
    const std::string_view digits = safe.substr(at + 1, 2);
    const char* first = std::to_address(digits.begin());
    const char* end = first + digits.size();
    unsigned char byte = 0;
    const bool escape =
        safe[at] == '%' && digits.size() == 2 && std::from_chars(first, end, byte, 16).ptr == end;
    text += escape ? static_cast<char>(byte) : safe[at];
    at += escape ? 2 : 0;
  }
  return text;
}

}  // namespace

std::string DirectId::dotted() const {
  return fmt::format("{}.{}.{}.{}", address[0], address[1], address[2], address[3]);
}

std::string to_text(const GameId& id) {
  Bits bits;
  if (const auto* hub = std::get_if<HubId>(&id)) {
    put_bits(bits, hub->code, hub_code_bits);
    return spelt(bits, hub_shape);
  }
  const auto& direct = std::get<DirectId>(id);
  put_bytes(bits, direct.address);
  put_bits(bits, direct.port, 16);
  put_bits(bits, direct.world_key, world_key_bits);
  return spelt(bits, direct_shape);
}

std::string to_text(const CharacterId& id) {
  Bits bits;
  put_bytes(bits, id);
  return spelt(bits, character_shape);
}

GameId read_game_id(std::string_view text) {
  if (const auto bits = unspelt(text, hub_shape)) return HubId{bits_at(*bits, 0, hub_code_bits)};
  const auto bits = unspelt(text, direct_shape);
  if (!bits) throw Parted({unspelt(text, character_shape) ? Reason::ids_swapped : Reason::game_id_mistyped});
  DirectId id{.port = static_cast<std::uint16_t>(bits_at(*bits, 32, 16)),
              .world_key = static_cast<std::uint16_t>(bits_at(*bits, 48, world_key_bits))};
  take_bytes(*bits, id.address);
  return id;
}

CharacterId read_character_id(std::string_view text) {
  const auto bits = unspelt(text, character_shape);
  const bool of_a_game = unspelt(text, hub_shape) || unspelt(text, direct_shape);
  if (!bits) throw Parted({of_a_game ? Reason::ids_swapped : Reason::character_id_mistyped});
  CharacterId id{};
  take_bytes(*bits, id);
  return id;
}

bool same_secret(const CharacterId& one, const CharacterId& other) {
  // Volatile, so that the compiler cannot stop at the first difference.
  volatile unsigned difference = 0;
  for (std::size_t index = 0; index < one.size(); ++index)
    difference = difference | (one[index] ^ other[index]);
  return difference == 0;
}

std::string to_link(const std::string& page, const Invitation& invitation) {
  return fmt::format("{}#game={}&character={}{}", page, escaped(invitation.game),
                     escaped(invitation.character),
                     invitation.hub.empty() ? "" : "&hub=" + escaped(invitation.hub));
}

Invitation read_link(std::string_view link) {
  link = core::trimmed(link.substr(link.find('#') + 1));
  Invitation invitation;
  while (!link.empty()) {
    const std::string_view pair = link.substr(0, link.find('&'));
    link.remove_prefix(std::min(link.size(), pair.size() + 1));
    const std::string value = unescaped(pair.substr(pair.find('=') + 1));
    if (pair.starts_with("game=")) invitation.game = value;
    if (pair.starts_with("character=")) invitation.character = value;
    if (pair.starts_with("hub=")) invitation.hub = value;
  }
  return invitation;
}

}  // namespace net
