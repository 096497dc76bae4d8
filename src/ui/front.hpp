#pragma once

#include "content/library.hpp"
#include "ui/look.hpp"
#include "ui/texts.hpp"

namespace ui {

// What the shared menus show of a game before it is opened. Reading it parses only the look and the text, so
// the poster's icon may name a model that does not exist.
struct Front {
  Front(const content::Library& library, std::string_view game, core::Problems& problems);

  std::string name() const { return texts(poster.name); }

  Poster poster;
  core::Table<Action> actions;
  Texts texts;
};

}  // namespace ui
