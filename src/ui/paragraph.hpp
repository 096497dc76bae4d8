#pragma once

#include <string>
#include <vector>

#include "gfx/font.hpp"

namespace ui {

constexpr float smallest_text = 16;
constexpr float line_spacing = 1.3F;

struct Paragraph {
  std::vector<std::string> lines;
  float size = smallest_text;
  float width = 0;
  bool cut = false;  // it ends in an ellipsis, for want of room

  float height() const { return size * (1 + line_spacing * (core::to_float(lines.size()) - 1)); }
};

// Wraps text to `room`, and shrinks it as far as `smallest_text` if it is still too tall.
Paragraph fit_text(const gfx::Font& font, std::string_view text, float size, core::Vec2 room);

}  // namespace ui
