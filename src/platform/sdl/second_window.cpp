#include "platform/sdl/second_window.hpp"

#include <SDL.h>

#include "core/problem.hpp"
#include "platform/sdl/gl_window.hpp"

namespace platform::sdl {
namespace {

void place(SDL_Window* window, glm::ivec2 corner, glm::ivec2 size) {
  SDL_SetWindowSize(window, size.x, size.y);
  SDL_SetWindowPosition(window, corner.x, corner.y);
}

bool fills_its_monitor(SDL_Window* window) {
  return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

}  // namespace

SecondWindow::SecondWindow(SDL_Window* first)
    : first_(first),
      window_(SDL_CreateWindow(
                  "Duskwheel, player 2", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                  SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
              SDL_DestroyWindow) {
  SDL_GLContext context = SDL_GL_GetCurrentContext();
  const bool usable = window_ && SDL_GL_MakeCurrent(get(), context) == 0;
  SDL_GL_MakeCurrent(first_, context);
  if (!usable) throw core::Error(SDL_GetError());
  SDL_SetWindowMinimumSize(get(), GlWindow::least_width, GlWindow::least_height);
  if (SDL_GetNumVideoDisplays() > 1) {
    move_to_another_monitor();
  } else {
    stand_side_by_side();
  }
  SDL_ShowWindow(get());
}

SecondWindow::~SecondWindow() {
  SDL_GL_MakeCurrent(first_, SDL_GL_GetCurrentContext());
  if (SDL_GetKeyboardFocus() == get()) SDL_RaiseWindow(first_);
  if (first_was_) place(first_, first_was_->corner, first_was_->size);
}

void SecondWindow::move_to_another_monitor() {
  const unsigned other = SDL_GetWindowDisplayIndex(first_) == 0 ? 1 : 0;
  const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(other));
  SDL_SetWindowPosition(get(), centred, centred);
}

void SecondWindow::stand_side_by_side() {
  SDL_Rect room{};
  if (SDL_GetDisplayUsableBounds(0, &room) != 0) return;
  Bounds was;
  SDL_GetWindowPosition(first_, &was.corner.x, &was.corner.y);
  SDL_GetWindowSize(first_, &was.size.x, &was.size.y);
  first_was_ = was;
  const int width = std::max(std::min(was.size.x, room.w / 2), GlWindow::least_width);
  const glm::ivec2 size{width, std::max(was.size.y * width / was.size.x, GlWindow::least_height)};
  const int left = std::max(room.w / 2 - width, 0);
  const int top = room.y + std::max(room.h - size.y, 0) / 2;
  SDL_RestoreWindow(first_);
  place(first_, {room.x + left, top}, size);
  place(get(), {room.x + room.w - left - width, top}, size);
}

void SecondWindow::set_fullscreen(bool fullscreen) {
  if (fullscreen == fills_its_monitor(get())) return;
  if (fullscreen && SDL_GetWindowDisplayIndex(get()) == SDL_GetWindowDisplayIndex(first_))
    move_to_another_monitor();
  SDL_SetWindowFullscreen(get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

}  // namespace platform::sdl
