#include "platform/sdl/gl_window.hpp"

#include <SDL.h>

#include <string>

#include "core/problem.hpp"

namespace platform::sdl {
namespace {

core::Error no_display(const std::string& detail) {
  return core::Error("there is no display to open a window on (" + detail +
                     "). The commands sim, shot and drive still work without one.");
}

core::Error no_opengl(GlWindow::Mode mode) {
  const std::string problem = std::string("OpenGL ES 3 is not available (") + SDL_GetError() + "). ";
  if (mode == GlWindow::Mode::off_screen) {
    return core::Error(problem +
                       "Pictures need it, and Mesa provides it without a GPU. The command sim still "
                       "works, and so does drive without shots.");
  }
  return core::Error(problem +
                     "The commands sim and drive still work, and so does shot if Mesa is installed.");
}

}  // namespace

GlWindow::Video::Video(Mode mode) {
  if (mode == Mode::off_screen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // Nothing polls an off-screen window, so SDL must leave Ctrl+C alone.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  }
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    throw mode == Mode::on_screen ? no_display(SDL_GetError()) : no_opengl(mode);
  // With no display SDL falls back on a driver that shows nothing, and does not say so.
  const std::string driver = SDL_GetCurrentVideoDriver();
  if (mode == Mode::on_screen && (driver == "offscreen" || driver == "dummy")) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw no_display("neither X11 nor Wayland answered");
  }
}

GlWindow::Video::~Video() {
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

GlWindow::GlWindow(Mode mode, int width, int height)
    : video_(mode), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  // The world has a buffer of its own.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  const Uint32 flags =
      mode == Mode::on_screen ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
  window_.reset(SDL_CreateWindow("Duskwheel", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                 SDL_WINDOW_OPENGL | flags));
  if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) throw no_opengl(mode);
}

}  // namespace platform::sdl
