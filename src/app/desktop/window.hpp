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
  // Goes on until the player quits.
  void run();

  App& app() { return app_; }

 private:
  platform::sdl::Desktop desktop_;
  gfx::gl::Renderer renderer_;
  gfx::Preset automatic_;
  audio::Player audio_;
  App app_;
};

}  // namespace app
