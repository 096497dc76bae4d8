#pragma once

#include <map>

#include "platform/platform.hpp"

union SDL_Event;

namespace platform::sdl {

// Keeps keys down while the focus passes from one of our windows to the other. SDL lets go of them all at
// that moment, and then drops their real releases, so this listens to the window system itself. It knows only
// X11, and elsewhere holds nothing.
class HeldKeys {
 public:
  HeldKeys();
  HeldKeys(const HeldKeys&) = delete;
  HeldKeys& operator=(const HeldKeys&) = delete;
  // Whatever it still holds is the caller's to `release` first.
  ~HeldKeys();

  // Adds the real releases to `events`. Returns false for a release that is only SDL's.
  bool believe(const SDL_Event& event, std::vector<Event>& events);
  void release(std::vector<Event>& events);

 private:
  void hear_system(const SDL_Event& event, std::vector<Event>& events);
  void release_if(std::vector<Event>& events, const auto& is_up);

  std::optional<unsigned> pressed_;   // the system's code for the key that SDL is about to report
  std::map<unsigned, Control> down_;  // by that code
};

}  // namespace platform::sdl
