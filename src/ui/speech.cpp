#include "ui/speech.hpp"

#include <utility>

#include "core/text.hpp"
#include "ui/paragraph.hpp"

namespace ui {

void Speech::begin(std::string text) {
  text_ = std::move(text);
  length_ = core::to_float(core::to_utf32(text_).size());
  typed_ = 0;
}

bool Speech::advance(float seconds) {
  constexpr float letters_a_second = 55;
  constexpr float letters_a_blip = 4;
  const float before = std::exchange(typed_, std::min(typed_ + seconds * letters_a_second, length_));
  return std::floor(before / letters_a_blip) != std::floor(typed_ / letters_a_blip);
}

bool Speech::finish() {
  return std::exchange(typed_, length_) >= length_;
}

// The lines are broken before any is shown, so that no word jumps as it is typed.
void Speech::draw(Ui& ui, const Rect& box, Color color) const {
  constexpr float size = 24;
  const Paragraph paragraph = fit_text(ui.canvas.font(), text_, size, box.size());
  auto left = static_cast<std::size_t>(core::floor_to_int(typed_));
  Vec2 pen{box.x, box.y + paragraph.size};
  for (const std::string& row : paragraph.lines) {
    const std::u32string letters = core::to_utf32(row).substr(0, left);
    ui.canvas.text(pen, core::to_utf8(letters), paragraph.size, color);
    left -= letters.size();
    pen.y += paragraph.size * line_spacing;
  }
  ui.note({.text = text_, .rect = {box.x, box.y, paragraph.width, paragraph.height()}, .cut = paragraph.cut});
}

}  // namespace ui
