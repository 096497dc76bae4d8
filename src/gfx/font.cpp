#include "gfx/font.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

#include "core/text.hpp"

namespace gfx {

struct Font::Face {
  std::string file;
  stbtt_fontinfo info{};

  int glyph(char32_t character) const { return stbtt_FindGlyphIndex(&info, static_cast<int>(character)); }
};

Font::Font(std::vector<std::string> files) {
  constexpr std::size_t smallest_font = 1024;
  for (std::string& file : files) {
    auto face = std::make_unique<Face>();
    face->file = std::move(file);
    const auto* bytes = reinterpret_cast<const unsigned char*>(face->file.data());
    if (face->file.size() < smallest_font || stbtt_GetFontOffsetForIndex(bytes, 0) != 0 ||
        stbtt_InitFont(&face->info, bytes, 0) == 0) {
      throw core::Error("a font file is damaged");
    }
    faces_.push_back(std::move(face));
  }
}

Font::~Font() = default;

const Font::Face& Font::face_for(char32_t character) const {
  const auto found =
      std::ranges::find_if(faces_, [&](const auto& face) { return face->glyph(character) != 0; });
  return found == faces_.end() ? *faces_.back() : **found;
}

bool Font::has(char32_t character) const {
  return face_for(character).glyph(character) != 0;
}

float Font::advance(char32_t character) const {
  const auto [entry, added] = advances_.try_emplace(character, 0.0F);
  if (added) {
    const Face& face = face_for(character);
    int units = 0;
    stbtt_GetGlyphHMetrics(&face.info, face.glyph(character), &units, nullptr);
    entry->second = core::to_float(units) * stbtt_ScaleForMappingEmToPixels(&face.info, 1);
    // With no kerning, the main font's space is too narrow to part words well.
    if (character == ' ') entry->second *= 1.2F;
  }
  return entry->second;
}

float Font::width(std::string_view text, float size) const {
  float total = 0;
  while (!text.empty()) total += advance(core::take_character(text));
  return total * size;
}

Font::Glyph Font::draw(char32_t character, float pixels) const {
  const Face& face = face_for(character);
  const float scale = stbtt_ScaleForMappingEmToPixels(&face.info, pixels);
  int width = 0;
  int height = 0;
  int left = 0;
  int top = 0;
  unsigned char* coverage =
      stbtt_GetGlyphBitmap(&face.info, scale, scale, face.glyph(character), &width, &height, &left, &top);
  if (coverage == nullptr) return {};
  Glyph glyph{Image(width, height), Vec2(left, top)};
  for (std::size_t at = 0; at < glyph.image.pixels.size(); ++at) glyph.image.pixels[at].fill(coverage[at]);
  stbtt_FreeBitmap(coverage, nullptr);
  return glyph;
}

}  // namespace gfx
