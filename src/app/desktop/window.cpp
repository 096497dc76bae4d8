#include "app/desktop/window.hpp"

#include <chrono>
#include <thread>

#include "net/native/network.hpp"

namespace app {

Window::Window(const Collection& collection, store::DataFolder folder, int width, int height)
    : desktop_(width, height),
      automatic_(renderer_.best_playable_preset()),
      network_(net::native::make_network(collection.site)),
      app_(collection, desktop_, audio_, *network_, std::move(folder)) {}

gfx::gl::FrameCost Window::frame(float seconds) {
  app_.frame(seconds);
  gfx::gl::FrameCost cost;
  // The first window comes last, because it is the one that waits for the display.
  for (int window = app_.windows() - 1; window >= 0; --window) {
    desktop_.draw_in(window);
    const gfx::gl::FrameCost part = renderer_.draw_to_window(app_.compose_window(automatic_, window));
    desktop_.present();
    cost = {cost.draw_calls + part.draw_calls, cost.triangles + part.triangles};
  }
  return cost;
}

gfx::Image Window::picture(int window) {
  return renderer_.draw_to_image(app_.compose_window(automatic_, window));
}

void Window::run(const std::function<bool()>& goes_on) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<float>;
  for (auto last = Clock::now(); !app_.quitting();) {
    const auto start = Clock::now();
    frame(std::min(Seconds(start - last).count(), 0.25F));
    if (goes_on && !goes_on()) return;
    last = start;
    // Following the display leaves the pacing to it, and only stands in where nothing waits for the refresh.
    const int cap = app_.data.settings.picture.frame_cap;
    const float rate = cap > 0 ? core::to_float(cap) : core::to_float(desktop_.refresh_rate()) * 1.05F;
    std::this_thread::sleep_until(start + std::chrono::duration_cast<Clock::duration>(Seconds(1 / rate)));
  }
}

}  // namespace app
