#pragma once

#include "app/app.hpp"
#include "gfx/gl/renderer.hpp"
#include "platform/sdl/desktop.hpp"

namespace app {

// The app in a real window, or two, with real sound.
class Window {
 public:
  Window(const Collection& collection, store::DataFolder folder, int width, int height);

  // Plays and shows one frame.
  gfx::gl::FrameCost frame(float seconds);
  // The last frame again, as a picture.
  gfx::Image picture(int window = 0);
  // Goes on until the player quits, or `goes_on` says no after a frame.
  void run(const std::function<bool()>& goes_on = {});

  App& app() { return app_; }

 private:
  platform::sdl::Desktop desktop_;
  gfx::gl::Renderer renderer_;
  gfx::Preset automatic_;
  audio::Player audio_;
  std::unique_ptr<net::Network> network_;
  App app_;
};

}  // namespace app
