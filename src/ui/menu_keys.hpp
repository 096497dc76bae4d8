#pragma once

#include "ui/devices.hpp"

namespace ui {

// What menus answer to. These cannot be rebound, so that no setting can lock a player out of the settings.
enum class MenuKey : std::uint8_t {
  up,
  down,
  left,
  right,
  accept,
  back,
  extra,
  erase,
  previous_tab,
  next_tab,
  pause
};

class MenuKeys {
 public:
  // While `typing`, letters and the space bar are text and not menu keys.
  void read(const Devices& devices, float seconds, bool typing);

  // Directions and `erase` repeat while they are held.
  bool pressed(MenuKey key) const { return (pressed_ & bit(key)) != 0; }
  // The same, and nothing else sees the press.
  bool take(MenuKey key);
  void clear() { pressed_ = 0; }

  static Control shown(MenuKey key, Device device);

 private:
  static unsigned bit(MenuKey key) { return 1U << static_cast<unsigned>(key); }

  unsigned pressed_ = 0;
  std::optional<std::pair<MenuKey, Control>> repeating_;
  float until_repeat_ = 0;
};

}  // namespace ui
