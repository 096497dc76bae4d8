// A host and a guest of the example game, on a network in memory.
#pragma once

#include "fake_network/fake_network.hpp"
#include "net/hosting.hpp"
#include "net/joining.hpp"
#include "support/example.hpp"

namespace netcode {

using net::Reason;
using support::Example;
using Input = Example::Input;

constexpr net::CharacterId the_id{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
constexpr int second = core::ticks_per_second;

inline const match::Rulebook<Example>& long_nights() {
  static const auto rules = support::example_rules("[night]\nseconds = 120\n");
  return rules;
}

inline Input tilted(int x) {
  return {.stick = {static_cast<std::int16_t>(x), 0}};
}

struct Caller {
  std::unique_ptr<net::Guest> guest;
  std::optional<net::Joining<Example>> joining;
  net::Terms terms{long_nights().stamp};
  bool agreed = false;
  float clock = 0;
  std::function<Input(core::Tick)> play = [](core::Tick tick) { return tilted(tick % 200 * 100 - 10'000); };
  std::map<core::Tick, core::Hash> hashes;

  void frame() {
    if (!joining) {
      guest->receive();
      if (guest->welcome() && !std::exchange(agreed, true)) guest->agree(terms);
      if (!guest->has_state()) return;
      joining.emplace(long_nights(), *guest);
    }
    clock += joining->receive([&](const auto& match) { hashes[match.tick()] = match.hash(); });
    for (; clock >= 1; --clock) {
      joining->correct();
      joining->step(play(guest->stream().pushed()));
    }
    guest->send();
  }

  std::optional<Reason> reason() const {
    return guest->parting() ? std::optional(guest->parting()->reason) : std::nullopt;
  }
};

struct Table {
  support::FakeNetwork network;
  support::ExampleMatch match{long_nights(), Example::Setup{}, 1};
  std::optional<net::Hosting<Example>> hosting{std::in_place, network, network.open({.world_key = 7}),
                                               net::World{.version = "1.0",
                                                          .terms = {long_nights().stamp},
                                                          .key = 7,
                                                          .host_name = "Host",
                                                          .characters = {std::nullopt, the_id}}};
  net::Call call{hosting->host.door().game_id().value(), the_id, "", "Zoë", "1.0"};
  std::deque<Caller> callers;
  std::vector<Input> played;  // in the guest's seat, by tick
  std::map<core::Tick, core::Hash> hashes;
  bool paused = false;

  Caller& knock() { return callers.emplace_back(Caller{std::make_unique<net::Guest>(network, call)}); }

  // Returns once the guest is playing, or has been refused.
  Caller& join(support::Weather weather = {}) {
    network.weather = weather;
    Caller& caller = knock();
    for (int frame = 0; frame < 15 * second && !caller.reason(); ++frame) {
      if (caller.joining && host().is_playing(1)) break;
      run(1);
    }
    return caller;
  }

  void run(int frames) {
    for (; frames > 0; --frames) {
      network.time += 1.0 / second;
      if (hosting) host_frame();
      for (Caller& caller : callers) {
        if (caller.guest) caller.frame();
      }
    }
  }

  void host_frame() {
    hosting->receive(match);
    if (!paused) {
      std::array inputs{tilted(match.tick() % 90 * 200 - 9000), Input{}};
      hosting->complete(match, inputs);
      played.push_back(inputs[1]);
      match.step(inputs);
      hashes[match.tick()] = match.hash();
    }
    host().send(paused);
  }

  net::Host& host() { return hosting->host; }

  bool agrees(const Caller& caller) const {
    return !caller.hashes.empty() && std::ranges::includes(hashes, caller.hashes);
  }

  // Of the last guest to go.
  std::optional<Reason> last_parting() {
    std::optional<Reason> found;
    for (const net::Host::News& news : host().take_news()) {
      if (news.parting) found = news.parting->reason;
    }
    return found;
  }
};

}  // namespace netcode
