// What a hub, a host and a guest read of the relay: messages, datagrams and URLs.
#include "fuzzer.hpp"
#include "net/relay_protocol.hpp"

namespace relay = net::relay;

std::vector<core::Bytes> fuzz::seeds() {
  const net::UdpAddress address{{192, 168, 1, 5}, net::usual_port};
  const std::string url = "https://[::1]:8080/games?a=b";
  return {relay::to_bytes(relay::Register{.code = 5}),
          relay::to_bytes(relay::Call{.code = 5}),
          relay::to_bytes(relay::Arrived{.mirror = relay::Mirror{address}}),
          relay::to_bytes(relay::Introduction{.addresses = {address}}),
          relay::to_bytes(relay::Carried{1, {1, 2, 3}}),
          relay::to_bytes(relay::Probe{.lan = {address}}),
          relay::to_bytes(relay::Punch{}),
          {url.begin(), url.end()}};
}

// Whatever can be read must be written back the same.
void fuzz::try_input(std::span<const std::uint8_t> input) {
  const auto message = relay::parse_message(input);
  if (message && !std::ranges::equal(relay::to_bytes(*message), input)) std::abort();
  const auto datagram = relay::parse_datagram(input);
  if (datagram && !std::ranges::equal(relay::to_bytes(*datagram), input)) std::abort();
  const auto url = net::read_url(std::string(input.begin(), input.end()));
  if (url && net::read_url(url->for_request()).value().for_request() != url->for_request()) std::abort();
}
