// Dash's frames in each zone, and its memory over an hour of Only Dash.
#include <unistd.h>

#include <fstream>

#include "timed_window.hpp"

namespace bench {
namespace {

// A long stage in each zone, with a boss who fires where the zone has one.
constexpr std::array<std::string_view, 7> dash_stages{"old_thatch",     "captain_brine", "slagjaw",
                                                      "the_rime_queen", "the_last_hand", "the_empty_crown",
                                                      "the_barons_tax"};

void dash_run_on_low(benchmark::State& state) {
  const std::string stage(dash_stages.at(static_cast<std::size_t>(state.range(0))));
  TimedWindow window("dash", {"mode=stage", "stage=" + stage});
  window.app().autopilot = core::BotLevel::expert;
  while (window.app().ui.page_name() != "play") window.skip(1);
  window.warm_up();
  while (state.KeepRunning()) {
    window.skip(1);
    window.time_frame(state);
  }
  window.report(state, stage);
}
BENCHMARK(dash_run_on_low)
    ->DenseRange(0, dash_stages.size() - 1)
    ->Iterations(300)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// From the first choice against each zone's boss, with six characters on the heroes' side.
void dash_duel_on_low(benchmark::State& state) {
  const std::string stage(dash_stages.at(static_cast<std::size_t>(state.range(0))));
  TimedWindow window("dash", {"mode=stage", "stage=" + stage, "grid=cadets,nib_nub,radiant_pell"});
  window.app().autopilot = core::BotLevel::expert;
  for (int frame = 0; frame < 9000 && window.app().ui.page_name() != "duel_orders"; ++frame) window.skip(1);
  if (window.app().ui.page_name() != "duel_orders") return state.SkipWithError("the duel was not reached");
  window.warm_up();
  while (state.KeepRunning()) {
    window.skip(1);
    window.time_frame(state);
  }
  window.report(state, "duel_" + stage);
}
BENCHMARK(dash_duel_on_low)
    ->DenseRange(0, dash_stages.size() - 1)
    ->Iterations(300)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// After that many stages of the story.
void dash_map_on_low(benchmark::State& state) {
  TimedWindow window("dash", {"mode=career"});
  app::App& app = window.app();
  const auto cleared = [&] {
    return std::ssize(*app.show()->state().at("/progress/cleared")->get<core::Value::Array>());
  };
  app.autopilot = core::BotLevel::expert;
  const auto arrived = [&] { return app.ui.page_name() == "map" && cleared() >= state.range(0); };
  for (int frame = 0; frame < 300'000 && !arrived(); ++frame) window.skip(1);
  if (!arrived()) return state.SkipWithError("the bot did not get that far");
  app.autopilot.reset();
  window.warm_up();
  while (state.KeepRunning()) window.time_frame(state);
  window.report(state, "map_" + std::to_string(state.range(0)));
}
BENCHMARK(dash_map_on_low)
    ->DenseRange(1, 21, 10)
    ->Iterations(300)
    ->MeasureProcessCPUTime()
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
}

// The view sees every frame, and one in each second is drawn, which is enough to build all of the road.
// `grown_mb` counts from the tenth minute, by when every zone has been seen.
void only_dash_for_an_hour(benchmark::State& state) {
  constexpr int settled_after = 600;
  // At the usual top speed the expert slips, and would not last the hour.
  TimedWindow window("dash", {"mode=only_dash"}, {{"dash/rules.toml", "run.fastest = 25"}});
  window.app().autopilot = core::BotLevel::expert;
  window.warm_up();
  double settled = 0;
  for (int second = 0; state.KeepRunning(); ++second) {
    window.skip(29);
    window.time_frame(state);
    if (second == settled_after) settled = resident_megabytes();
  }
  state.counters["grown_mb"] = resident_megabytes() - settled;
  window.report(state, "only_dash");
  if (window.app().ui.page_name() != "play") state.SkipWithError("the run ended within the hour");
}
BENCHMARK(only_dash_for_an_hour)->Iterations(3600)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
