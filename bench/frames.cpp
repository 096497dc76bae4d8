// What a player waits for: the launch, and whole frames in a real window.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

#include "app/desktop/window.hpp"
#include "app/screens/screens.hpp"
#include "bench.hpp"

namespace bench {
namespace {

// A new process, from its start until it has shown the title and ended. Without Mesa's shader cache it is a
// first launch.
void launch_to_title(benchmark::State& state) {
  setenv("MESA_SHADER_CACHE_DISABLE", state.range(0) == 0 ? "true" : "false", 1);
  std::string program = platform::program_folder() / "duskwheel-bench";
  std::string argument(launch_argument);
  const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
  while (state.KeepRunning()) {
    pid_t child = 0;
    int status = 1;
    if (posix_spawn(&child, program.c_str(), nullptr, nullptr, words.data(), environ) == 0)
      waitpid(child, &status, 0);
    if (status != 0) state.SkipWithError("the program did not reach the title");
  }
}
BENCHMARK(launch_to_title)
    ->ArgName("shaders_cached")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

int enemies_in_view(app::App& app) {
  const core::Value state = app.show()->state();
  const gfx::Viewpoint& viewpoint = app.compose(gfx::Preset::low).viewpoint();
  return static_cast<int>(
      std::ranges::count_if(*state.find("enemies")->get<core::Value::Array>(), [&](const core::Value& enemy) {
        const auto place =
            core::decode<core::Vec2>(*enemy.at("/body/position"), core::Decoder::Source::saved);
        return viewpoint.sees({place.x, 0.5F, place.y}, 0);
      }));
}

// Two ticks of Siege by night, the view, the sound, the drawing and the swap: all that a frame at 30 a second
// holds.
void siege_frame_on_low(benchmark::State& state) {
  constexpr float frame_seconds = 1.0F / 30;
  constexpr int settling_frames = 600;
  const auto collection = load_collection();
  app::Window window(*collection, store::DataFolder::scratch(), 1280, 720);
  app::App& app = window.app();
  app.data.settings.picture.preset = gfx::Preset::low;
  const app::Cabinet& siege = *collection->game("siege");
  start_run(app, siege,
            {siege.setup_from({"class=knight", "horde=" + std::to_string(state.range(0))}), 1, "Bench"}, 0);
  for (int frame = 0; frame < settling_frames; ++frame) app.frame(frame_seconds);
  for (int frame = 0; frame < 10; ++frame) window.frame(frame_seconds);

  std::vector<double> milliseconds;
  int fewest_in_view = enemies_in_view(app);
  gfx::gl::FrameCost most;
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    const gfx::gl::FrameCost cost = window.frame(frame_seconds);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    state.SetIterationTime(taken.count());
    milliseconds.push_back(taken.count() * 1000);
    most = {std::max(most.draw_calls, cost.draw_calls), std::max(most.triangles, cost.triangles)};
    if (milliseconds.size() % 10 == 0) fewest_in_view = std::min(fewest_in_view, enemies_in_view(app));
  }
  if (app.ui.page_name() != "play") state.SkipWithError("the match was paused; leave the window in front");

  std::ranges::sort(milliseconds);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["fps"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
  state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
  state.counters["fewest_in_view"] = fewest_in_view;
  state.counters["draw_calls"] = most.draw_calls;
  state.counters["triangles"] = static_cast<double>(most.triangles);
  state.counters["resident_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
  const platform::Path file = platform::program_folder() / "timed-frame.png";
  platform::write_file(file, gfx::to_png(window.picture()));
  state.SetLabel(file.string());
}
BENCHMARK(siege_frame_on_low)
    ->ArgName("horde")
    ->Arg(240)
    ->Iterations(600)
    ->MeasureProcessCPUTime()
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
