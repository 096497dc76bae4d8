#pragma once

#include <array>
#include <memory>
#include <string>

#include "platform/platform.hpp"

union SDL_Event;

namespace platform::sdl {

// Numbers the pads as they are plugged in, and turns what they do into events.
class Pads {
 public:
  Pads();
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;
  ~Pads();

  // Passes over events that are not a pad's.
  void translate(const SDL_Event& event, std::vector<Event>& out);
  void rumble(int pad, float strength, float seconds);

 private:
  struct Port {
    std::shared_ptr<void> controller;  // empty while unplugged
    int instance = -1;
    std::string model;  // of the pad that was last here
  };

  void plug_in(int device, std::vector<Event>& out);
  int port_of(int instance) const;

  std::array<Port, max_pads> ports_;
};

}  // namespace platform::sdl
