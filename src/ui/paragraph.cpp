#include "ui/paragraph.hpp"

#include "core/text.hpp"

namespace ui {
namespace {

// Removes one line from `text`: up to a line break, or the last space that fits, or the last letter that
// does.
std::string_view take_line(const gfx::Font& font, std::string_view& text, float ems) {
  std::string_view rest = text;
  std::size_t fits = 0;
  std::size_t last_space = 0;
  for (float width = 0; !rest.empty() && rest.front() != '\n'; fits = text.size() - rest.size()) {
    if (rest.front() == ' ') last_space = fits;
    width += font.advance(core::take_character(rest));
    if (width > ems && fits > 0) {
      if (last_space > 0) fits = last_space;
      break;
    }
  }
  const std::string_view line = text.substr(0, fits);
  text.remove_prefix(fits);
  if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

void end_with_ellipsis(const gfx::Font& font, std::string& line, float ems) {
  std::u32string characters = core::to_utf32(line);
  while (!characters.empty() && font.width(core::to_utf8(characters) + "…", 1) > ems) characters.pop_back();
  line = core::to_utf8(characters) + "…";
}

}  // namespace

Paragraph fit_text(const gfx::Font& font, std::string_view text, float size, core::Vec2 room) {
  // Without this, text in a space measured to fit it exactly could wrap by a rounding error.
  constexpr float slack = 0.5F;
  Paragraph paragraph;
  std::string_view rest;
  for (paragraph.size = size;; paragraph.size = std::max(smallest_text, paragraph.size - 1)) {
    paragraph.lines.clear();
    rest = text;
    do {
      paragraph.lines.emplace_back(take_line(font, rest, (room.x + slack) / paragraph.size));
    } while (!rest.empty() && paragraph.height() + paragraph.size * line_spacing <= room.y + slack);
    if (rest.empty() || paragraph.size <= smallest_text) break;
  }
  paragraph.cut = !rest.empty();
  if (paragraph.cut) end_with_ellipsis(font, paragraph.lines.back(), room.x / paragraph.size);
  for (const std::string& line : paragraph.lines) {
    paragraph.width = std::max(paragraph.width, font.width(line, paragraph.size));
  }
  return paragraph;
}

}  // namespace ui
