#pragma once

#include <memory>

struct SDL_Window;

namespace platform::sdl {

// An SDL window with a current OpenGL ES 3 context. If the machine cannot give one, the constructor throws
// an Error that says why and what still works.
class GlWindow {
 public:
  enum class Mode { on_screen, off_screen };
  static constexpr int least_width = 640;
  static constexpr int least_height = 360;

  GlWindow(Mode mode, int width, int height);
  SDL_Window* get() const { return window_.get(); }

 private:
  struct Video {
    explicit Video(Mode mode);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace platform::sdl
