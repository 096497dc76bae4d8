// A match in a real 1280x720 window on the `low` preset, stepped at 30 frames a second.
#pragma once

#include "app/desktop/window.hpp"
#include "bench.hpp"

namespace bench {

class TimedWindow {
 public:
  TimedWindow(std::string_view game, const std::vector<std::string>& settings,
              const std::vector<content::File>& changes = {});

  app::App& app() { return window_.app(); }
  // Plays on without drawing.
  void skip(int frames);
  // Draws a few frames that are not timed, so that shaders and meshes are in place.
  void warm_up();
  // Two ticks, the view, the sound, the drawing and the swap.
  void time_frame(benchmark::State& state);
  // Sets the counters, and saves the last frame as timed-NAME.png.
  void report(benchmark::State& state, const std::string& name);

 private:
  std::unique_ptr<const app::Collection> collection_;
  app::Window window_{*collection_, store::DataFolder::scratch(), 1280, 720};
  std::vector<double> milliseconds_;
  gfx::gl::FrameCost most_;
};

}  // namespace bench
