// A game's actions, and the keys and buttons that a player has put them on.
#pragma once

#include "ui/devices.hpp"
#include "ui/look.hpp"

namespace ui {

// The names of the controls for each action that a player has changed, as the settings file holds them.
using Rebindings = std::map<std::string, std::vector<std::string>>;

class Controls {
 public:
  Controls(const core::Table<Action>& actions, const Rebindings& rebindings);

  // Once a frame. While `live` is false, as under a menu, nothing is held or pressed, and what is down then
  // has to be let go before it counts again.
  void read(const Devices& devices, float dead_zone, bool live);

  bool held(std::string_view action) const { return state_of(action).held; }
  // In this frame, menu or no menu.
  bool pressed(std::string_view action) const { return state_of(action).pressed; }
  // Whether it has been pressed since this was last asked. A frame may hold no tick, or several.
  bool take_press(std::string_view action);
  // The four actions `<name>_left`, `_right`, `_up` and `_down` as a stick, with y down.
  core::Vec2 stick(const std::string& name) const;

  const std::vector<Control>& bound(std::string_view action) const { return state_of(action).controls; }
  // The one to show in a prompt.
  std::optional<Control> shown(std::string_view action, const Devices& devices) const;

  // Puts `action` on `control` alone among the controls of that kind: pad, or keyboard and mouse. Whichever
  // action had it is given the old one if it would be left with none.
  void rebind(std::string_view action, Control control);
  // What differs from the content's own bindings.
  Rebindings rebindings() const;

 private:
  struct Binding {
    std::string action;
    std::vector<Control> defaults;
    std::vector<Control> controls;
    float value = 0;
    bool held = false;
    bool pressed = false;
    bool waiting = false;  // a press that no tick has taken
    bool blocked = false;
  };

  const Binding& state_of(std::string_view action) const;

  std::vector<Binding> bindings_;
  Binding unknown_;
  float dead_zone_ = 0;
};

}  // namespace ui
