// What one person is doing with a game's actions.
#pragma once

#include "ui/bindings.hpp"
#include "ui/touch.hpp"

namespace ui {

class Controls {
 public:
  // Once a frame. While `live` is false, as under a menu, nothing is held or pressed, and what is down then
  // has to be let go before it counts again.
  void read(const Devices& devices, const Touch& touch, const Bindings& bindings, Source source,
            float dead_zone, bool live);

  bool held(std::string_view action) const { return state_of(action).held; }
  // In this frame, menu or no menu.
  bool pressed(std::string_view action) const { return state_of(action).pressed; }
  // Whether it has been pressed since this was last asked. A frame may hold no tick, or several.
  bool take_press(std::string_view action);
  // The four actions `<name>_left`, `_right`, `_up` and `_down` as a stick, with y down.
  core::Vec2 stick(const std::string& name) const;

 private:
  struct State {
    float value = 0;
    bool held = false;
    bool pressed = false;
    bool waiting = false;  // a press that no tick has taken
    bool blocked = false;
  };

  State state_of(std::string_view action) const;

  std::map<std::string, State, std::less<>> states_;
  float dead_zone_ = 0;
};

}  // namespace ui
