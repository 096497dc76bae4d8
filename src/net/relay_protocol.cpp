#include "net/relay_protocol.hpp"

#include "core/pack.hpp"

namespace net::relay {
namespace {

// To ENet this is a compressed packet, which ours never are.
constexpr std::array<std::uint8_t, 4> datagram_mark{0xFF, 0xFF, 'D', 'W'};

template <class T>
std::optional<T> parse_whole(ByteView bytes) {
  try {
    T value;
    core::unpack(bytes, value);
    if (bytes.empty()) return value;
    return std::nullopt;
  } catch (const core::Error&) {
    return std::nullopt;
  }
}

bool is_code(std::uint32_t code) {
  return code >> hub_code_bits == 0;
}

bool is_in_bounds(const Message& message) {
  return std::visit(core::Overloaded{
                        [](const Register& asking) { return is_code(asking.code.value_or(0)); },
                        [](const Registered& given) { return is_code(given.code); },
                        [](const Call& call) { return is_code(call.code); },
                        [](const Introduction& to) { return to.addresses.size() <= max_lan_addresses + 1; },
                        [](const Carried& carried) { return carried.packet.size() <= max_packet_bytes; },
                        [](const auto& /*other*/) { return true; },
                    },
                    message);
}

}  // namespace

core::Bytes to_bytes(const Message& message) {
  core::Bytes bytes;
  bytes.reserve(128);
  core::pack(message, bytes);
  return bytes;
}

core::Bytes to_bytes(const Datagram& datagram) {
  core::Bytes bytes(datagram_mark.begin(), datagram_mark.end());
  core::pack(datagram, bytes);
  return bytes;
}

std::optional<Message> parse_message(ByteView bytes) {
  std::optional<Message> message = parse_whole<Message>(bytes);
  if (message && !is_in_bounds(*message)) message.reset();
  return message;
}

std::optional<Datagram> parse_datagram(ByteView bytes) {
  if (bytes.size() < datagram_mark.size() ||
      !std::ranges::equal(bytes.first(datagram_mark.size()), datagram_mark))
    return std::nullopt;
  std::optional<Datagram> datagram = parse_whole<Datagram>(bytes.subspan(datagram_mark.size()));
  const auto* probe = datagram ? std::get_if<Probe>(&*datagram) : nullptr;
  if (probe != nullptr && probe->lan.size() > max_lan_addresses) datagram.reset();
  return datagram;
}

std::optional<Url> url_of(std::string_view hub) {
  std::optional<Url> url = read_url(hub);
  if (!url) return url;
  while (url->target.ends_with('/')) url->target.pop_back();
  url->target += path;
  return url;
}

}  // namespace net::relay
