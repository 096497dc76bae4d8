#pragma once

#include "app/cabinet.hpp"
#include "app/commands/context.hpp"
#include "ui/diorama.hpp"

namespace app {

// The games, the shared content and the fonts. Only what the title screen needs is loaded at first.
struct Collection {
  // Adds the mistakes in that part to `problems`, and is usable only if there is none.
  Collection(const store::Installed& installed, const platform::Path& program_folder,
             core::Problems& problems);

  // Throws an Error that lists them.
  static std::unique_ptr<Collection> load(const store::Installed& installed,
                                          const platform::Path& program_folder);

  // Null if there is none.
  const Cabinet* game(std::string_view id) const;
  // Loads the game, unless its poster's icon is a common model.
  const gfx::Model& icon_of(const Cabinet& cabinet) const;

  std::string version;  // of the program
  gfx::Font font;
  ui::Assets common;
  ui::DioramaRecipe title;
  Cabinets games;
  bool modded = false;
  std::vector<std::string> mods;  // the names of their folders
  platform::Path site;            // of the browser build, which may not be there
  store::Notices notices;         // about mods that were skipped or pruned
  // Where to watch for changed rules: the built-in content, then each mod. Or nowhere.
  std::vector<platform::Path> watched_folders;
};

// What `check` and the loading of mods need to know about all that the rules do not read.
void check_presentation(const content::Library& library, const store::Scope& scope,
                        const platform::Path& program_folder, commands::Findings& findings);

}  // namespace app
