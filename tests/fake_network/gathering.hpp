// A host and a guest in every other seat, of any game, on a network in memory.
#pragma once

#include <chrono>

#include "fake_network/fake_network.hpp"
#include "net/hosting.hpp"
#include "net/joining.hpp"

namespace support {

template <match::Game G>
class Gathering {
 public:
  using Match = match::Match<G>;
  using Input = typename G::Input;

  struct Visitor {
    std::unique_ptr<net::Guest> guest;
    std::optional<net::Joining<G>> joining;
    bool agreed = false;
    float clock = 0;
    std::chrono::duration<double, std::milli> busy{};  // in the netcode, in the last frame, by a real clock
  };

  explicit Gathering(Match start)
      : match(std::move(start)), hosting(network, network.open({.world_key = key}), world()) {}

  void invite(core::Seat seat) {
    const net::Call call{hosting.host.door().game_id().value(), id_of(seat), "", "Guest", "1.0"};
    visitors.erase(seat);
    visitors[seat].guest = std::make_unique<net::Guest>(network, call);
  }

  // A tick for everyone.
  void frame() {
    network.time += 1.0 / core::ticks_per_second;
    hosting.receive(match);
    std::vector<Input> inputs(match.seats());
    inputs.front() = play(match, 0);
    hosting.complete(match, inputs);
    match.step(inputs);
    on_confirmed(match, 0);
    hosting.host.send(false);
    for (auto& [seat, visitor] : visitors) {
      if (visitor.joining || admit(visitor)) visit(seat, visitor);
    }
  }

  // Whether it came true within that many seconds of play.
  bool run_until(const std::function<bool()>& done, int seconds) {
    for (int left = seconds * core::ticks_per_second; left > 0 && !done(); --left) frame();
    return done();
  }

  void run(int seconds) {
    run_until([] { return false; }, seconds);
  }

  FakeNetwork network;
  Match match;
  net::Hosting<G> hosting;
  std::map<core::Seat, Visitor> visitors;

  // Each is given the match as that seat has it.
  std::function<Input(const Match&, core::Seat)> play = [](const Match&, core::Seat) { return Input{}; };
  std::function<void(const Match&, core::Seat)> on_confirmed = [](const Match&, core::Seat) {};
  std::function<void(const typename Match::Events&, core::Seat)> on_shown = [](const auto&, core::Seat) {};

 private:
  static constexpr std::uint16_t key = 7;

  static net::CharacterId id_of(core::Seat seat) { return {static_cast<std::uint8_t>(seat), 2, 3}; }

  net::World world() const {
    net::World made{.version = "1.0", .terms = {match.rulebook().stamp}, .key = key, .host_name = "Host"};
    made.characters.resize(match.seats());
    for (core::Seat seat = 1; seat < match.seats(); ++seat) made.characters[seat] = id_of(seat);
    return made;
  }

  bool admit(Visitor& visitor) {
    net::Guest& guest = *visitor.guest;
    guest.receive();
    if (guest.welcome() && !std::exchange(visitor.agreed, true)) guest.agree({match.rulebook().stamp});
    if (guest.has_state()) visitor.joining.emplace(match.rulebook(), guest);
    return guest.has_state();
  }

  void visit(core::Seat seat, Visitor& visitor) {
    net::Joining<G>& joining = visitor.joining.value();
    const auto timed = [&](const auto& work) {
      const auto start = std::chrono::steady_clock::now();
      work();
      visitor.busy += std::chrono::steady_clock::now() - start;
    };
    visitor.busy = {};
    timed([&] { visitor.clock += joining.receive([&](const Match& known) { on_confirmed(known, seat); }); });
    while (visitor.clock >= 1) {
      --visitor.clock;
      timed([&] { joining.correct(); });
      const Input own = play(joining.predicted(), seat);
      timed([&] { joining.step(own); });
      on_shown(joining.take_events(), seat);
    }
    timed([&] { visitor.guest->send(); });
  }
};

}  // namespace support
