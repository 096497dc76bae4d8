#include "platform/sdl/held_keys.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>

namespace platform::sdl {

HeldKeys::HeldKeys() {
  SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

HeldKeys::~HeldKeys() {
  SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
}

void HeldKeys::release_if(std::vector<Event>& events, const auto& is_up) {
  for (const auto& [code, key] : down_) {
    if (is_up(code)) events.emplace_back(ControlMoved{key, 0});
  }
  std::erase_if(down_, [&](const auto& held) { return is_up(held.first); });
}

void HeldKeys::release(std::vector<Event>& events) {
  release_if(events, [](unsigned /*code*/) { return true; });
}

void HeldKeys::hear_system([[maybe_unused]] const SDL_Event& event,
                           [[maybe_unused]] std::vector<Event>& events) {
  pressed_.reset();
#ifdef SDL_VIDEO_DRIVER_X11
  if (event.syswm.msg->subsystem != SDL_SYSWM_X11) return;
  const XEvent& heard = event.syswm.msg->msg.x11.event;
  if (heard.type == KeyPress) pressed_ = heard.xkey.keycode;
  if (heard.type == KeyRelease) release_if(events, [&](unsigned code) { return code == heard.xkey.keycode; });
  // This comes with the focus, and tells of keys that were let go on the way.
  if (heard.type == KeymapNotify) {
    release_if(events, [&](unsigned code) {
      return (static_cast<unsigned char>(heard.xkeymap.key_vector[code / 8]) & (1U << (code % 8))) == 0;
    });
  }
#endif
}

bool HeldKeys::believe(const SDL_Event& event, std::vector<Event>& events) {
  if (event.type == SDL_SYSWMEVENT) hear_system(event, events);
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return true;
  const Control key{event.key.keysym.scancode};
  if (event.type == SDL_KEYUP)
    return std::ranges::none_of(down_, [&](const auto& held) { return held.second == key; });
  if (pressed_ && key.is_key()) down_[*pressed_] = key;
  pressed_.reset();
  return true;
}

}  // namespace platform::sdl
