#pragma once

#include "audio/sounds.hpp"
#include "content/flaw.hpp"
#include "gfx/font.hpp"
#include "gfx/model.hpp"
#include "ui/look.hpp"
#include "ui/texts.hpp"

namespace ui {

// All that one game shows and plays, the common content included. The title screen has the common part alone.
struct Assets {
  Assets(const content::Library& library, std::string_view game, core::Problems& problems,
         gfx::Assembly assembly = gfx::Assembly::at_once);

  // Decodes `look.title` or `look.view`, whose shape only their reader knows.
  template <class T>
  T read(const core::Value& part, core::Problems& problems) const {
    core::Decoder decoder(catalog, core::Decoder::Source::authored);
    T out{};
    decoder.read(part, out);
    problems.insert(problems.end(), decoder.problems.begin(), decoder.problems.end());
    return out;
  }

  core::Catalog catalog;
  gfx::Models models;
  std::shared_ptr<const audio::Sounds> sounds;
  Texts texts;
  Look look;
  std::vector<content::Flaw> flaws;  // what was left out of this game's mods
};

// Each piece of text in a game's content that holds a character which the font cannot draw.
core::Problems missing_glyphs(const content::Library& library, std::string_view game, const gfx::Font& font);

}  // namespace ui
