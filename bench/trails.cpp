// Trails' solver, and its frames in each place and on the map.
#include <chrono>

#include "games/trails/bot/solver.hpp"
#include "games/trails/rules/trails.hpp"
#include "match/rulebook.hpp"
#include "timed_window.hpp"

namespace bench {
namespace {

// Every shipped stage, from nothing, with all of its prizes.
void trails_solver(benchmark::State& state) {
  const auto rules = match::Rulebook<trails::Trails>::load(
      store::install(store::find_built_in_content(platform::program_folder()), {}, {}).library);
  std::vector<double> seconds;
  while (state.KeepRunning()) {
    for (const trails::Stage& stage : rules.content.stage) {
      const auto start = std::chrono::steady_clock::now();
      if (!trails::solve(rules.content.course(stage)).complete)
        return state.SkipWithError(stage.name.c_str());
      seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
  }
  std::ranges::sort(seconds);
  state.counters["median_s"] = seconds[seconds.size() / 2];
  state.counters["slowest_s"] = seconds.back();
}
BENCHMARK(trails_solver)->Iterations(1)->Unit(benchmark::kSecond);

// A busy stage in each place, and the last boss.
constexpr auto trails_stages = std::to_array<std::string_view>(
    {"moth_meadow", "tallest_pine", "seed_spitters", "never_touch_down", "dark_water", "heart_of_the_wood",
     "tick_and_tock", "orrery", "night_shift", "cuckoo_gallery", "hands_of_time", "last_stair",
     "midnight_cuckoo"});

void trails_stage_on_low(benchmark::State& state) {
  const std::string stage(trails_stages.at(static_cast<std::size_t>(state.range(0))));
  TimedWindow window("trails", {"stage=" + stage});
  window.app().autopilot = core::BotLevel::expert;
  window.warm_up();
  while (state.KeepRunning()) {
    window.skip(1);
    window.time_frame(state);
  }
  window.report(state, stage);
}
BENCHMARK(trails_stage_on_low)
    ->DenseRange(0, trails_stages.size() - 1)
    ->Iterations(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// After that many stages.
void trails_map_on_low(benchmark::State& state) {
  TimedWindow window("trails", {});
  app::App& app = window.app();
  const auto arrived = [&] {
    return app.ui.page_name() == "map" &&
           std::ssize(*app.show()->state().at("/progress/records")->get<core::Value::Array>()) >=
               state.range(0);
  };
  app.autopilot = core::BotLevel::expert;
  for (int frame = 0; frame < 300'000 && !arrived(); ++frame) window.skip(1);
  if (!arrived()) return state.SkipWithError("the bot did not get that far");
  app.autopilot.reset();
  window.warm_up();
  while (state.KeepRunning()) window.time_frame(state);
  window.report(state, "trails_map_" + std::to_string(state.range(0)));
}
BENCHMARK(trails_map_on_low)
    ->Arg(20)
    ->Arg(50)
    ->Iterations(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
