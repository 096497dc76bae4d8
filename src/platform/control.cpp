#include "platform/control.hpp"

#include <array>

#include "core/text.hpp"

namespace platform {
namespace {

using ControlNames = std::array<std::string_view, Control::count>;

constexpr ControlNames make_control_names() {
  ControlNames names{};
  const auto from = [&](int code, std::string_view list) {
    for (; !list.empty(); ++code) {
      names[code] = list.substr(0, list.find('|'));
      list.remove_prefix(std::min(list.size(), names[code].size() + 1));
    }
  };
  from(4,
       "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0|"
       "Return|Escape|Backspace|Tab|Space|-|=|[|]|\\|#|;|'|`|,|.|/|CapsLock|"
       "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|PrintScreen|ScrollLock|Pause|"
       "Insert|Home|PageUp|Delete|End|PageDown|Right|Left|Down|Up|"
       "Numlock|Keypad /|Keypad *|Keypad -|Keypad +|Keypad Enter|Keypad 1|Keypad 2|Keypad 3|Keypad 4|"
       "Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad .|NonUSBackslash|Application");
  from(224, "Left Ctrl|Left Shift|Left Alt|Left GUI|Right Ctrl|Right Shift|Right Alt|Right GUI");
  from(Control::first_mouse, "mouse:left|mouse:middle|mouse:right|mouse:x1|mouse:x2");
  from(Control::first_pad,
       "pad:a|pad:b|pad:x|pad:y|pad:back|pad:guide|pad:start|pad:leftstick|pad:rightstick|pad:leftshoulder|"
       "pad:rightshoulder|pad:dpup|pad:dpdown|pad:dpleft|pad:dpright|pad:lefttrigger|pad:righttrigger");
  from(Control::first_stick,
       "pad:leftx-|pad:leftx+|pad:lefty-|pad:lefty+|pad:rightx-|pad:rightx+|pad:righty-|pad:righty+");
  return names;
}

constexpr ControlNames control_names = make_control_names();

}  // namespace

std::string_view name_of(Control control) {
  return control.code >= 0 && control.code < Control::count ? control_names[control.code] : "";
}

std::optional<Control> find_control(std::string_view name) {
  name = core::trimmed(name);
  for (int code = 0; code < Control::count && !name.empty(); ++code) {
    if (core::same_ignoring_case(control_names[code], name)) return Control{code};
  }
  return std::nullopt;
}

Control control_named(std::string_view name) {
  if (const auto control = find_control(name)) return *control;
  std::vector<std::string_view> known(control_names.begin(), control_names.end());
  std::erase(known, "");
  throw core::Error("there is no key or button '" + std::string(name) + "'; " +
                    core::suggestion(name, known));
}

void decode_custom(const core::Value& value, Control& control, core::Decoder& decoder) {
  const auto* name = decoder.expect<std::string>(value, "a key or button in quotes");
  if (name == nullptr) return;
  try {
    control = control_named(*name);
  } catch (const core::Error& error) {
    decoder.fail(value, error.what());
  }
}

}  // namespace platform
