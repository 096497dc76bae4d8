#include "app/desktop/window.hpp"

#include <chrono>
#include <thread>

namespace app {

Window::Window(const Collection& collection, store::DataFolder folder, int width, int height)
    : desktop_(width, height),
      automatic_(renderer_.best_playable_preset()),
      app_(collection, desktop_, audio_, std::move(folder)) {}

gfx::gl::FrameCost Window::frame(float seconds) {
  app_.frame(seconds);
  const gfx::gl::FrameCost cost = renderer_.draw_to_window(app_.compose(automatic_), app_.canvas);
  desktop_.present();
  return cost;
}

gfx::Image Window::picture() {
  return renderer_.draw_to_image(app_.compose(automatic_), app_.canvas);
}

void Window::run() {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<float>;
  for (auto last = Clock::now(); !app_.quitting();) {
    const auto start = Clock::now();
    frame(std::min(Seconds(start - last).count(), 0.25F));
    last = start;
    // Following the display leaves the pacing to it, and only stands in where nothing waits for the refresh.
    const int cap = app_.data.settings.picture.frame_cap;
    const float rate = cap > 0 ? core::to_float(cap) : core::to_float(desktop_.refresh_rate()) * 1.05F;
    std::this_thread::sleep_until(start + std::chrono::duration_cast<Clock::duration>(Seconds(1 / rate)));
  }
}

}  // namespace app
