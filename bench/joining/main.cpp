// How long a guest takes to join a real host that has 1,000 enemies, over a round trip of 150 ms with 5%
// loss.
#include <fmt/format.h>

#include <thread>

#include "content/json.hpp"
#include "games/siege/rules/siege.hpp"
#include "net/joining.hpp"
#include "net/native/network.hpp"
#include "servers/bad_line.hpp"
#include "servers/servers.hpp"
#include "store/mods.hpp"

namespace {

using siege::Siege;

constexpr int joins = 60;
constexpr net::Seconds target = 2;

void wait_a_frame(const net::Guest& guest) {
  if (guest.parting()) throw net::Parted(*guest.parting());
  std::this_thread::sleep_for(std::chrono::microseconds(1'000'000 / core::ticks_per_second));
}

// From the call until the host has confirmed its hero in the world. The rules are read on the way, as in the
// game.
net::Seconds time_to_join(const net::Call& call) {
  const std::unique_ptr<net::Network> network = net::native::make_network();
  const net::Seconds start = network->now();
  net::Guest guest(*network, call);
  for (; !guest.welcome(); guest.receive()) wait_a_frame(guest);
  const auto rules =
      match::Rulebook<Siege>::load(store::install(store::find_built_in_content(), {}, {}).library);
  for (guest.agree({rules.stamp}); !guest.has_state(); guest.receive()) wait_a_frame(guest);

  net::Joining<Siege> joining(rules, guest);
  while (!Siege::is_present(joining.confirmed().state(), joining.seat())) {
    if (joining.receive() > 0) joining.step({});
    guest.send();
    wait_a_frame(guest);
  }
  return network->now() - start;
}

net::Seconds join_a_fresh_host() {
  const std::string program = support::build_folder() / "duskwheel";
  const support::Daemon host({program, "host", "siege", "--set", "horde=1000", "--bind", "127.0.0.1",
                              "--port", "0", "--headless", "--json"});
  support::wait_for("the IDs", [&] { return host.out().ends_with('\n'); });
  const core::Value ids = content::parse_json(host.out());
  const auto text = [&](const char* pointer) {
    return core::decode<std::string>(*ids.at(pointer), core::Decoder::Source::saved);
  };

  auto game = std::get<net::DirectId>(net::read_game_id(text("/game_id")));
  support::BadLine line(game.port, static_cast<core::Seed>(host.id()));
  line.round_trip_ms = 150;
  line.loss_percent = 5;
  game.port = line.port();
  return time_to_join({.game = game,
                       .character = net::read_character_id(text("/character_ids/0")),
                       .version = DUSKWHEEL_VERSION});
}

}  // namespace

int main() try {
  std::vector<net::Seconds> times(joins);
  std::ranges::generate(times, join_a_fresh_host);
  std::ranges::sort(times);
  fmt::print("Joining, median of {}, seconds {:18.2f}\n", joins, times[joins / 2]);
  fmt::print("Joining, slowest {:32.2f}  at most  {}   {}\n", times.back(), target,
             times.back() <= target ? "met" : "MISSED");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
