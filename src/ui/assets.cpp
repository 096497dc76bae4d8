#include "ui/assets.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace ui {
namespace {

void find_missing_glyphs(const core::Value& value, const gfx::Font& font, core::Problems& problems) {
  if (const auto* text = value.get<std::string>()) {
    for (const char32_t character : core::to_utf32(*text)) {
      if (character == '\n' || font.has(character)) continue;
      problems.push_back({*value.origin.file, value.origin.line,
                          fmt::format("the fonts cannot draw '{}' (U+{:04X})", core::to_utf8({&character, 1}),
                                      static_cast<std::uint32_t>(character))});
      break;
    }
  } else if (const auto* elements = value.get<core::Value::Array>()) {
    for (const core::Value& element : *elements) find_missing_glyphs(element, font, problems);
  } else if (const auto* members = value.get<core::Value::Object>()) {
    for (const core::Member& member : *members) find_missing_glyphs(member.value, font, problems);
  }
}

}  // namespace

Assets::Assets(const content::Library& library, std::string_view game, core::Problems& problems,
               gfx::Assembly assembly)
    : catalog(library.catalog(game, content::Section::look)),
      models(library, game, problems, assembly),
      sounds(std::make_shared<audio::Sounds>(
          library.read<audio::Sounds>(game, content::Section::sound, problems))),
      texts(library.read<Texts>(game, content::Section::text, problems)),
      look(library.read<Look>(game, content::Section::look, problems)) {}

core::Problems missing_glyphs(const content::Library& library, std::string_view game, const gfx::Font& font) {
  core::Problems problems;
  for (const auto section : {content::Section::rules, content::Section::text, content::Section::look}) {
    find_missing_glyphs(library.merged(game, section), font, problems);
  }
  return problems;
}

}  // namespace ui
