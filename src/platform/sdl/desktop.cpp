#include "platform/sdl/desktop.hpp"

#include <SDL.h>

namespace platform::sdl {

Desktop::Desktop(int width, int height) : window_(GlWindow::Mode::on_screen, width, height) {
  SDL_SetWindowMinimumSize(window_.get(), 640, 360);
  SDL_GL_SetSwapInterval(1);
  SDL_StopTextInput();
}

std::vector<Event> Desktop::poll() {
  std::vector<Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    switch (event.type) {
      case SDL_QUIT: events.emplace_back(CloseRequested{}); break;
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.emplace_back(FocusLost{});
        break;
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        if (const Control key{event.key.keysym.scancode}; key.is_key() && event.key.repeat == 0) {
          events.emplace_back(ControlMoved{key, core::to_float(event.key.state)});
        }
        break;
      case SDL_TEXTINPUT: events.emplace_back(TextTyped{event.text.text}); break;
      case SDL_MOUSEMOTION:
        events.emplace_back(PointerMoved{to_pixels(event.motion.x, event.motion.y)});
        break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        if (const Control button{Control::first_mouse + event.button.button - 1}; !button.is_pad()) {
          events.emplace_back(PointerMoved{to_pixels(event.button.x, event.button.y)});
          events.emplace_back(ControlMoved{button, core::to_float(event.button.state)});
        }
        break;
      case SDL_MOUSEWHEEL: events.emplace_back(WheelTurned{-event.wheel.y}); break;
      default: pads_.translate(event, events); break;
    }
  }
  return events;
}

core::Vec2 Desktop::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window_.get(), &width, &height);
  return {std::max(width, 1), std::max(height, 1)};
}

// On a high-DPI display the pointer is reported in units larger than a pixel.
core::Vec2 Desktop::to_pixels(int x, int y) const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  return core::Vec2(x, y) * pixels() / core::Vec2(std::max(width, 1), std::max(height, 1));
}

std::string Desktop::key_label(Control key) const {
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.code)));
  return label.empty() ? std::string(name_of(key)) : label;
}

void Desktop::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Desktop::set_typing(bool typing) {
  if (typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (typing) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

void Desktop::present() {
  SDL_GL_SwapWindow(window_.get());
}

int Desktop::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

}  // namespace platform::sdl
