// What playing as a guest costs: three players at a round trip of 150 ms, with 5% loss.
#include <benchmark/benchmark.h>

#include <numeric>

#include "fake_network/gathering.hpp"
#include "games/siege/rules/siege.hpp"
#include "store/mods.hpp"

namespace bench {
namespace {

using Online = support::Gathering<siege::Siege>;

// Both sticks turn all the time, so nearly every guess is wrong.
siege::Input restless(const Online::Match& match, core::Seat seat) {
  const float time = core::to_seconds(match.tick()) + 2 * core::to_float(seat);
  siege::Input input;
  input.set_move(core::direction(time * 2));
  input.set_aim(core::direction(time * -3) * 8.0F);
  input.hold(siege::Button::attack);
  return input;
}

// The network's clock stands still within a frame, so the guest never trades guessing for input delay.
void guest_frame(benchmark::State& run) {
  static const auto rules =
      match::Rulebook<siege::Siege>::load(store::install(store::find_built_in_content(), {}, {}).library);
  Online online({rules, {.players = 3, .horde = static_cast<int>(run.range(0)), .guests = true}, 1});
  online.play = restless;
  online.network.weather = {.round_trip = 0.15, .jitter = 0.01, .loss = 0.05F};
  online.invite(1);
  online.invite(2);
  online.run(10);

  const Online::Visitor& visitor = online.visitors.at(1);
  const net::Traffic before = visitor.guest->link().traffic();
  std::vector<double> times;
  while (run.KeepRunning()) {
    online.frame();
    times.push_back(visitor.busy.count());
  }
  if (siege::players_present(online.match.state()) != 3 || visitor.guest->resyncs() > 0)
    return run.SkipWithError("a guest was dropped, or went out of step");

  const auto frames = static_cast<double>(times.size());
  const double kilobyte_seconds = 1000 * frames / core::ticks_per_second;
  const net::Traffic after = visitor.guest->link().traffic();
  std::ranges::sort(times);
  run.counters["mean_ms"] = std::accumulate(times.begin(), times.end(), 0.0) / frames;
  run.counters["p99_ms"] = times[times.size() * 99 / 100];
  run.counters["max_ms"] = times.back();
  run.counters["up_kB"] = static_cast<double>(after.sent - before.sent) / kilobyte_seconds;
  run.counters["down_kB"] = static_cast<double>(after.received - before.received) / kilobyte_seconds;
}

BENCHMARK(guest_frame)->Arg(0)->Arg(1000)->Iterations(1200)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
