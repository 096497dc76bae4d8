#include "timed_window.hpp"

#include <sys/resource.h>

#include <chrono>

#include "app/screens/screens.hpp"

namespace bench {
namespace {

constexpr float frame_seconds = 1.0F / 30;

}  // namespace

TimedWindow::TimedWindow(std::string_view game, const std::vector<std::string>& settings,
                         const std::vector<content::File>& changes)
    : collection_(load_collection(changes)) {
  app().data.settings.picture.preset = gfx::Preset::low;
  const app::Cabinet& cabinet = *collection_->game(game);
  start_run(app(), cabinet, {cabinet.setup_from(settings), 1, "Bench"}, 0);
}

void TimedWindow::skip(int frames) {
  for (int frame = 0; frame < frames; ++frame) app().frame(frame_seconds);
}

void TimedWindow::warm_up() {
  for (int frame = 0; frame < 10; ++frame) window_.frame(frame_seconds);
}

void TimedWindow::time_frame(benchmark::State& state) {
  const auto start = std::chrono::steady_clock::now();
  const gfx::gl::FrameCost cost = window_.frame(frame_seconds);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  state.SetIterationTime(taken.count());
  milliseconds_.push_back(taken.count() * 1000);
  most_ = {std::max(most_.draw_calls, cost.draw_calls), std::max(most_.triangles, cost.triangles)};
}

void TimedWindow::report(benchmark::State& state, const std::string& name) {
  if (app().ui.page_name() == "pause") state.SkipWithError("the match was paused; leave the window in front");
  std::ranges::sort(milliseconds_);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["fps"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
  state.counters["p99_ms"] = milliseconds_[milliseconds_.size() * 99 / 100];
  const auto in_time =
      std::ranges::upper_bound(milliseconds_, 1000.0 * frame_seconds) - milliseconds_.begin();
  state.counters["in_time"] = static_cast<double>(in_time) / static_cast<double>(milliseconds_.size());
  state.counters["draw_calls"] = most_.draw_calls;
  state.counters["triangles"] = static_cast<double>(most_.triangles);
  state.counters["resident_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
  const platform::Path file = platform::program_folder() / ("timed-" + name + ".png");
  platform::write_file(file, gfx::to_png(window_.picture()));
  state.SetLabel(file.filename().string());
}

}  // namespace bench
