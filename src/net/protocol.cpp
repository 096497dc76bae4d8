#include "net/protocol.hpp"

#include "core/text.hpp"
#include "match/limits.hpp"

namespace net {
namespace {

bool fits(const std::string& text) {
  return text.size() <= max_text_bytes;
}

bool is_tick(core::Tick tick) {
  return tick >= 0 && tick <= match::max_tick;
}

bool is_within_limits(const Message& message) {
  return std::visit(core::Overloaded{
                        [](const Knock& knock) { return fits(knock.version) && fits(knock.name); },
                        [](const Parting& parting) { return fits(parting.detail); },
                        [](const Welcome& welcome) {
                          const auto& [stamp, mods] = welcome.terms;
                          return welcome.seat > 0 && welcome.seat < match::max_seats && fits(stamp.game) &&
                                 mods.size() <= max_mods && std::ranges::all_of(mods, fits);
                        },
                        [](const Ready& /*ready*/) { return true; },
                        [](const StatePiece& piece) { return is_tick(piece.tick) && !piece.bytes.empty(); },
                        [](const Ticks& ticks) { return is_tick(ticks.wanted) && is_tick(ticks.first); },
                        [](const Report& report) {
                          return is_tick(report.tick) && report.players.size() <= match::max_seats &&
                                 std::ranges::all_of(report.players, fits, &Player::name);
                        },
                        [](const Differs& differs) { return is_tick(differs.tick); },
                    },
                    message);
}

}  // namespace

void send(Link& link, const Message& message) {
  const Channel channel = std::holds_alternative<Ticks>(message)        ? Channel::ticks
                          : std::holds_alternative<StatePiece>(message) ? Channel::state
                                                                        : Channel::control;
  link.send(channel, core::packed(message));
}

Message read_message(std::span<const std::uint8_t> packet) {
  if (packet.size() > max_packet_bytes) throw core::Error("the packet is too large");
  Message message;
  core::unpack(packet, message);
  if (!packet.empty() || !is_within_limits(message)) throw core::Error("the message is malformed");
  return message;
}

std::string clipped(std::string_view text) {
  std::u32string characters = core::to_utf32(text.substr(0, max_text_bytes));
  std::erase_if(characters, [](char32_t character) { return character < ' ' || character == 0x7F; });
  while (core::to_utf8(characters).size() > max_text_bytes) characters.pop_back();
  return core::to_utf8(characters);
}

}  // namespace net
