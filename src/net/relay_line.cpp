#include "net/relay_line.hpp"

namespace net::relay {
namespace {

constexpr Seconds longest_frame = 2;

Reason reason_for(Socket::Ending ending) {
  if (ending == Socket::Ending::untrusted) return Reason::hub_untrusted;
  return ending == Socket::Ending::refused ? Reason::hub_refused : Reason::hub_unreachable;
}

}  // namespace

HubLine::HubLine(SocketNetwork& network, const std::string& hub, const Message& greeting, Listener listener)
    : network_(network), listener_(std::move(listener)), until_(network.now() + time_to_connect) {
  watch_ = network.each_poll([this, polled = network.now()]() mutable {
    // While this program stood still, as it may to load a game, the hub could not be heard.
    const Seconds now = network_.now();
    until_ += std::max(0.0, now - std::exchange(polled, now) - longest_frame);
    if (!socket_ || now > until_) end(Reason::hub_unreachable);
  });
  const std::optional<Url> url = url_of(hub);
  if (!url) return;
  socket_ = network.dial(*url);
  socket_->listen(
      {[this](ByteView bytes) { hear(bytes); }, [this](Socket::Ending ending) { end(reason_for(ending)); }});
  send(greeting);
}

void HubLine::send(const Message& message) {
  if (socket_) socket_->send(to_bytes(message));
}

void HubLine::end(Reason reason) {
  socket_.reset();
  if (!std::exchange(ended_, true)) listener_.ended(reason);
}

void HubLine::hear(ByteView bytes) {
  const std::optional<Message> message = parse_message(bytes);
  if (!message) return end(Reason::hub_unreachable);
  if (const auto* refused = std::get_if<Refused>(&*message)) return end(refused->reason);
  const bool keepalive = std::holds_alternative<Keepalive>(*message);
  // Keepalives alone must not hold up a greeting's answer for ever.
  answered_ = answered_ || !keepalive;
  if (answered_) until_ = network_.now() + longest_hub_silence;
  keepalive ? send(Keepalive{}) : listener_.heard(*message);
}

std::optional<Mirror> HubLine::located(std::optional<Mirror> mirror) const {
  if (!mirror || mirror->address.ip != any_address) return mirror;
  const std::optional<Ipv4> ip = socket_ ? read_ipv4(socket_->address()) : std::nullopt;
  if (!ip) return std::nullopt;
  mirror->address.ip = *ip;
  return mirror;
}

std::size_t carried_size(std::size_t packet_bytes) {
  static const std::size_t envelope = to_bytes(Carried{}).size();
  return size_over_tcp(envelope + packet_bytes);
}

}  // namespace net::relay
