#pragma once

#include <memory>
#include <optional>

#include "core/math.hpp"

struct SDL_Window;

namespace platform::sdl {

// A window that shares the first one's OpenGL context. It opens on another monitor, or else beside the first,
// which makes room for as long as it is there.
class SecondWindow {
 public:
  // Throws an Error if it cannot be opened or drawn in.
  explicit SecondWindow(SDL_Window* first);
  SecondWindow(const SecondWindow&) = delete;
  SecondWindow& operator=(const SecondWindow&) = delete;
  ~SecondWindow();

  SDL_Window* get() const { return window_.get(); }
  // Always on a monitor that the first is not on.
  void set_fullscreen(bool fullscreen);

 private:
  struct Bounds {
    glm::ivec2 corner{};
    glm::ivec2 size{};
  };

  void move_to_another_monitor();
  void stand_side_by_side();

  SDL_Window* first_;
  std::optional<Bounds> first_was_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
};

}  // namespace platform::sdl
