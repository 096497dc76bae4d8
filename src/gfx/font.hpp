#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "gfx/image.hpp"

namespace gfx {

// A typeface, and others to fall back on for the letters that it lacks. Sizes are of the em square.
class Font {
 public:
  struct Glyph {
    Image image;
    Vec2 offset{};  // of its top left corner from the pen, in pixels
  };

  // Takes the bytes of TrueType files that ship with the program, the main one first.
  explicit Font(std::vector<std::string> files);
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  ~Font();

  bool has(char32_t character) const;
  // How far the pen moves, at size 1.
  float advance(char32_t character) const;
  float width(std::string_view text, float size) const;
  Glyph draw(char32_t character, float pixels) const;

 private:
  struct Face;
  const Face& face_for(char32_t character) const;

  std::vector<std::unique_ptr<Face>> faces_;
  mutable std::unordered_map<char32_t, float> advances_;
};

}  // namespace gfx
