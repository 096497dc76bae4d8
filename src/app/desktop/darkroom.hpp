#pragma once

#include "gfx/gl/renderer.hpp"
#include "platform/files.hpp"
#include "platform/sdl/gl_window.hpp"

namespace app {

// Renders pictures to files, with no display.
class Darkroom {
 public:
  void save(const gfx::Frame& frame, const platform::Path& file) {
    platform::write_file(file, gfx::to_png(renderer_.draw_to_image(frame)));
  }

 private:
  platform::sdl::GlWindow window_{platform::sdl::GlWindow::Mode::off_screen, 64, 64};
  gfx::gl::Renderer renderer_;
};

}  // namespace app
