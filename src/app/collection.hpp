#pragma once

#include "app/cabinet.hpp"
#include "app/commands/context.hpp"
#include "ui/diorama.hpp"

namespace app {

// Everything that is loaded once and never changes: the games, the shared content and the fonts.
struct Collection {
  // Adds every mistake in the content to `problems`, and is usable only if there is none.
  Collection(const content::Library& library, const platform::Path& program_folder, core::Problems& problems);

  // Throws an Error that lists every mistake.
  static std::unique_ptr<const Collection> load(const store::Installed& installed,
                                                const platform::Path& program_folder);

  // Null if there is none.
  const Cabinet* game(std::string_view id) const;

  gfx::Font font;
  ui::Assets common;
  ui::DioramaRecipe title;
  Cabinets games;
  bool modded = false;
  store::Notices notices;  // about mods that were skipped
};

// What `check` and the loading of mods need to know about all that the rules do not read.
void check_presentation(const content::Library& library, const platform::Path& program_folder,
                        commands::Findings& findings);

}  // namespace app
