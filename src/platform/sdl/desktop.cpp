#include "platform/sdl/desktop.hpp"

#include <SDL.h>

#include <memory>
#include <utility>

#include "core/problem.hpp"

namespace platform::sdl {
namespace {

// The focus is nowhere for a moment on its way from one of our windows to the other.
constexpr std::uint64_t focus_passing_ms = 250;

core::Vec2 pixels_of(SDL_Window* window) {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window, &width, &height);
  return {std::max(width, 1), std::max(height, 1)};
}

// On a high-DPI display the pointer is reported in units larger than a pixel.
core::Vec2 to_pixels(SDL_Window* window, int x, int y) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window, &width, &height);
  return core::Vec2(x, y) * pixels_of(window) / core::Vec2(std::max(width, 1), std::max(height, 1));
}

bool asks_to_paste(const SDL_KeyboardEvent& event) {
  const auto holds = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };
  // A layout with no Latin letters has the key where a US keyboard does.
  const bool v =
      event.keysym.sym < 128 ? event.keysym.sym == SDLK_v : event.keysym.scancode == SDL_SCANCODE_V;
  const bool shortcut = (v && holds(KMOD_CTRL)) || (event.keysym.sym == SDLK_INSERT && holds(KMOD_SHIFT));
  return shortcut && event.state == SDL_PRESSED && event.repeat == 0 && SDL_IsTextInputActive() == SDL_TRUE;
}

std::string clipboard_text() {
  constexpr std::size_t longest = 2048;
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? std::string(std::string_view(text.get()).substr(0, longest)) : "";
}

}  // namespace

Desktop::Desktop(int width, int height) : window_(GlWindow::Mode::on_screen, width, height) {
  SDL_SetWindowMinimumSize(window_.get(), GlWindow::least_width, GlWindow::least_height);
  SDL_GL_SetSwapInterval(1);
  SDL_StopTextInput();
}

std::vector<Event> Desktop::poll() {
  std::vector<Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (held_keys_ && !held_keys_->believe(event, events)) continue;
    switch (event.type) {
      case SDL_QUIT: events.emplace_back(CloseRequested{}); break;
      case SDL_WINDOWEVENT: hear_window(event.window.windowID, event.window.event, events); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        if (asks_to_paste(event.key)) events.emplace_back(TextTyped{clipboard_text()});
        if (const Control key{event.key.keysym.scancode}; key.is_key() && event.key.repeat == 0) {
          events.emplace_back(ControlMoved{key, core::to_float(event.key.state)});
        }
        break;
      case SDL_TEXTINPUT: events.emplace_back(TextTyped{event.text.text}); break;
      case SDL_MOUSEMOTION:
        if (captured_) events.emplace_back(MouseTravelled{{event.motion.xrel, event.motion.yrel}});
        point(event.motion.windowID, event.motion.x, event.motion.y, events);
        break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        if (const Control button{Control::first_mouse + event.button.button - 1}; !button.is_pad()) {
          point(event.button.windowID, event.button.x, event.button.y, events);
          events.emplace_back(ControlMoved{button, core::to_float(event.button.state)});
        }
        break;
      case SDL_MOUSEWHEEL: events.emplace_back(WheelTurned{-event.wheel.y}); break;
      case SDL_DROPFILE:
        events.emplace_back(FileOffered{event.drop.file});
        SDL_free(event.drop.file);
        break;
      default: pads_.translate(event, events); break;
    }
  }
  if (unfocused_since_ && SDL_GetTicks64() - *unfocused_since_ > focus_passing_ms) {
    unfocused_since_.reset();
    if (held_keys_) held_keys_->release(events);
    events.emplace_back(FocusLost{});
  }
  if (held_keys_ && !second_) {
    held_keys_->release(events);
    held_keys_.reset();
  }
  return events;
}

void Desktop::hear_window(std::uint32_t window_id, int news, std::vector<Event>& events) {
  const bool first = window_id == SDL_GetWindowID(window_.get());
  if (news == SDL_WINDOWEVENT_CLOSE) events.emplace_back(CloseRequested{first ? 0 : 1});
  if (news == SDL_WINDOWEVENT_FOCUS_GAINED) unfocused_since_.reset();
  if (news != SDL_WINDOWEVENT_FOCUS_LOST) return;
  if (first && !second_) {
    events.emplace_back(FocusLost{});
  } else {
    unfocused_since_ = SDL_GetTicks64();
  }
}

// A drag may leave its window, but must not seem to enter the other.
void Desktop::point(std::uint32_t window_id, int x, int y, std::vector<Event>& events) const {
  if (captured_) return;
  const bool second = second_ && window_id == SDL_GetWindowID(second_->get());
  core::Vec2 place = to_pixels(second ? second_->get() : window_.get(), x, y);
  place.x = second ? pixels().x + std::max(place.x, 0.0F) : std::min(place.x, pixels().x - 1);
  events.emplace_back(PointerMoved{place});
}

core::Vec2 Desktop::pixels() const {
  return pixels_of(window_.get());
}

std::optional<core::Vec2> Desktop::second_window(bool wanted) {
  if (!wanted) second_refused_ = false;
  const bool would_be_hidden = fullscreen_ && SDL_GetNumVideoDisplays() < 2;
  if (!wanted || second_refused_ || would_be_hidden) {
    second_.reset();
    return std::nullopt;
  }
  try {
    if (!second_) second_.emplace(window_.get());
  } catch (const core::Error&) {
    second_refused_ = true;
    return std::nullopt;
  }
  if (!held_keys_) held_keys_.emplace();
  second_->set_fullscreen(fullscreen_);
  return pixels_of(second_->get());
}

std::string Desktop::key_label(Control key) const {
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.code)));
  return label.empty() ? std::string(name_of(key)) : label;
}

void Desktop::set_fullscreen(bool fullscreen) {
  fullscreen_ = fullscreen;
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

void Desktop::capture_mouse(bool captured) {
  if (std::exchange(captured_, captured) != captured)
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

bool Desktop::copy_text(const std::string& text) {
  return SDL_SetClipboardText(text.c_str()) == 0;
}

void Desktop::draw_in(int window) {
  if (!second_) return;
  SDL_GL_MakeCurrent(window == 0 ? window_.get() : second_->get(), SDL_GL_GetCurrentContext());
  // Some systems keep this for each window, and others for the context.
  SDL_GL_SetSwapInterval(window == 0 ? 1 : 0);
}

void Desktop::present() {
  SDL_GL_SwapWindow(SDL_GL_GetCurrentWindow());
}

int Desktop::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

}  // namespace platform::sdl
