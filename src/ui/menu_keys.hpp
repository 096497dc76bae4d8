#pragma once

#include "ui/devices.hpp"

namespace ui {

// What menus answer to.
DW_ENUM(MenuKey, up, down, left, right, accept, back, extra, erase, previous_tab, next_tab, pause)

struct MenuBinding {
  MenuKey key;
  Control control;
};
// The first key and the first button of each are the ones that prompts show.
using MenuMap = std::vector<MenuBinding>;

// These cannot be rebound, so that no setting can lock a player out of the settings.
const MenuMap& usual_menu_map();
// The one to show for `key` on that kind of device.
Control shown_for(MenuKey key, Device device, const MenuMap& map = usual_menu_map());
// Escape, which pauses whenever no menu has a use for it.
constexpr Control escape_key{41};

class MenuKeys {
 public:
  // While `typing`, letters and the space bar are text and not menu keys.
  void read(const Devices& devices, float seconds, bool typing, Source source = {},
            const MenuMap& map = usual_menu_map());

  // Directions and `erase` repeat while they are held.
  bool pressed(MenuKey key) const { return (pressed_ & bit(key)) != 0; }
  // The same, and nothing else sees the press.
  bool take(MenuKey key);
  void press(MenuKey key) { pressed_ |= bit(key); }
  void clear() { pressed_ = 0; }

  // The one to show in a prompt.
  Control shown(MenuKey key) const { return shown_for(key, device_, map_); }
  Device device() const { return device_; }

 private:
  static unsigned bit(MenuKey key) { return 1U << static_cast<unsigned>(key); }

  MenuMap map_;
  Device device_ = Device::keyboard;
  unsigned pressed_ = 0;
  std::optional<MenuBinding> repeating_;
  float until_repeat_ = 0;
};

}  // namespace ui
