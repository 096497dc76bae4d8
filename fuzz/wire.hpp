// What a host makes of a guest's packets, and a guest of a host's. An input is one byte, whose
// lowest bit picks the side and whose next skips the handshake, and then packets, each after its length in
// two bytes. A packet that starts with 255 holds changes to a real state, which is deflated only after them:
// mutations would otherwise never get past that.
#pragma once

#include "fake_network/fake_network.hpp"
#include "fuzzer.hpp"
#include "net/hosting.hpp"
#include "net/joining.hpp"

namespace fuzz::wire {

using Packet = std::span<const std::uint8_t>;

constexpr std::uint8_t as_guest = 1;
constexpr std::uint8_t let_in = 2;
constexpr std::uint8_t changed_state = 255;
constexpr net::CharacterId character{1};

// Each change is a place, counted back from the end in two bytes, and a byte to put there.
template <match::Game G>
net::StatePiece state_with(const match::Match<G>& start, Packet changes) {
  static const core::Bytes sound = match::inflate(match::snapshot(start));
  core::Bytes bytes = sound;
  for (; changes.size() >= 3; changes = changes.subspan(3))
    bytes[bytes.size() - 1 - (changes[0] + 256U * changes[1]) % bytes.size()] = changes[2];
  return {start.tick(), true, match::deflate(bytes)};
}

inline void for_each_packet(Packet rest, const std::function<void(Packet)>& take) {
  for (int count = 0; rest.size() >= 2 && count < 12; ++count) {
    const Packet packet = rest.subspan(2, std::min<std::size_t>(rest[0] + 256U * rest[1], rest.size() - 2));
    rest = rest.subspan(2 + packet.size());
    take(packet);
  }
}

template <match::Game G>
void try_on_host(const match::Match<G>& start, bool admitted, Packet packets) {
  support::FakeNetwork network;
  match::Match<G> played = start;
  net::Hosting<G> hosting(network, network.open({}),
                          {.terms = {start.rulebook().stamp}, .characters = {std::nullopt, character}});
  const std::unique_ptr<net::Link> link = network.call(hosting.host.door().game_id().value(), "");
  const auto frame = [&](Packet packet) {
    link->send(net::Channel::control, packet);
    network.time += 0.5;
    hosting.receive(played);
    std::array<typename G::Input, 2> inputs;
    hosting.complete(played, inputs);
    played.step(inputs);
    hosting.host.send(false);
  };
  if (admitted) {
    frame(core::packed(net::Message(net::Knock{.character = character})));
    frame(core::packed(net::Message(net::Ready{})));
  }
  for_each_packet(packets, frame);
  if (!G::validate(start.rulebook().content, played.state()).empty()) std::abort();
}

template <match::Game G>
void try_on_guest(const match::Match<G>& start, bool admitted, Packet packets) {
  support::FakeNetwork network;
  const std::unique_ptr<net::Door> door = network.open({});
  net::Guest guest(network, {door->game_id().value()});
  const std::unique_ptr<net::Link> link = std::move(door->accept().front());
  std::optional<net::Joining<G>> joining;
  const auto frame = [&](Packet packet) {
    if (packet.empty() || packet.front() != changed_state) {
      link->send(net::Channel::control, packet);
    } else {
      net::send(*link, state_with(start, packet.subspan(1)));
    }
    network.time += 0.02;
    if (joining) {
      joining->receive();
      joining->step({});
      return guest.send();
    }
    guest.receive();
    if (guest.welcome()) guest.agree({start.rulebook().stamp});
    try {
      if (guest.has_state() && !guest.parting()) joining.emplace(start.rulebook(), guest);
    } catch (const core::Error&) {
      guest.leave({net::Reason::malformed});
    }
  };
  if (admitted) frame(core::packed(net::Message(net::Welcome{{start.rulebook().stamp}, 1})));
  for_each_packet(packets, frame);
}

inline core::Bytes input_of(std::uint8_t mode, const std::vector<core::Bytes>& packets) {
  core::Bytes input{mode};
  for (const core::Bytes& packet : packets) {
    core::pack(static_cast<std::uint16_t>(packet.size()), input);
    input.insert(input.end(), packet.begin(), packet.end());
  }
  return input;
}

template <match::Game G>
std::vector<core::Bytes> seeds(const match::Match<G>& start) {
  const auto packet = [](const net::Message& message) { return core::packed(message); };
  const core::Tick tick = start.tick();
  const core::Bytes report = packet(net::Report{tick, 1, {{"Wren", true}, {"Zoë", true, 40}}});
  std::vector<core::Bytes> all{
      input_of(0, {packet(net::Knock{.character = character, .name = "Zoë"}), packet(net::Ready{}),
                   packet(net::Parting{})}),
      input_of(as_guest,
               {packet(net::Welcome{{start.rulebook().stamp, {"giants"}}, 1}), packet(net::Parting{})}),
      input_of(as_guest | let_in, {{changed_state, 9, 1, 0}, report, {changed_state, 0, 2, 7}})};

  for (std::size_t kind = 0; kind < std::variant_size_v<typename G::Command>; ++kind) {
    typename G::Input input{};
    core::emplace_alternative(input.command.emplace(), kind);
    const auto ticks = [&](int seats, core::Tick first) {
      net::FrameWriter writer;
      for (const typename G::Input& one : {input, G::held(input), typename G::Input{}})
        writer.add(net::Frame(seats, core::packed(one)));
      return packet(net::Ticks{.first = first, .frames = writer.bytes()});
    };
    all.push_back(input_of(let_in, {ticks(1, tick + 1), packet(net::Differs{tick + 60})}));
    all.push_back(input_of(as_guest | let_in, {{changed_state, 9, 1, 0}, ticks(2, tick), report}));
  }
  return all;
}

// `start` has two seats.
template <match::Game G>
void try_input(const match::Match<G>& start, Packet input) {
  if (input.empty()) return;
  const bool admitted = (input.front() & let_in) != 0;
  ((input.front() & as_guest) != 0 ? try_on_guest<G> : try_on_host<G>)(start, admitted, input.subspan(1));
}

}  // namespace fuzz::wire
