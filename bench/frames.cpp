// What a player waits for: the launch, and whole frames in a real window.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "timed_window.hpp"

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
  TimedWindow window("siege", {"class=knight", "horde=" + std::to_string(state.range(0))});
  window.skip(600);
  window.warm_up();
  int fewest_in_view = enemies_in_view(window.app());
  for (int frames = 0; state.KeepRunning();) {
    window.time_frame(state);
    if (++frames % 10 == 0) fewest_in_view = std::min(fewest_in_view, enemies_in_view(window.app()));
  }
  state.counters["fewest_in_view"] = fewest_in_view;
  window.report(state, "siege");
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
