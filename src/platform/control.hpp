#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/decode.hpp"

namespace platform {

// Anything that can be pressed: a key by its position, a mouse button, a pad's button or trigger, or one
// direction of a stick. Files name them "W", "Left Shift", "mouse:left", "pad:a" and "pad:leftx-".
struct Control {
  // Keys come first, by their USB usage, which is also their SDL scancode.
  static constexpr int first_mouse = 232;
  static constexpr int first_pad = first_mouse + 5;
  static constexpr int first_stick = first_pad + 17;
  static constexpr int count = first_stick + 8;

  int code = 0;

  bool is_key() const { return code < first_mouse; }
  bool is_pad() const { return code >= first_pad; }
  auto operator<=>(const Control&) const = default;
};

// Empty for a key that has no name here, which cannot be bound.
std::string_view name_of(Control control);
// Ignores letter case.
std::optional<Control> find_control(std::string_view name);
// The same, but throws an Error that suggests the nearest name.
Control control_named(std::string_view name);

void decode_custom(const core::Value& value, Control& control, core::Decoder& decoder);

}  // namespace platform
