// Finds the built-in content, and lays mods over it.
#pragma once

#include <functional>
#include <vector>

#include "content/library.hpp"
#include "store/data_folder.hpp"
#include "store/notice.hpp"

namespace store {

// Decodes everything that the program will read from a library, and returns the mistakes.
using ContentCheck = std::function<core::Problems(const content::Library&)>;

struct SkippedMod {
  platform::Path folder;
  core::Problems problems;
};

struct Installed {
  content::Library library;
  std::vector<platform::Path> mods;  // those in `library`, in order
  std::vector<SkippedMod> skipped;

  bool modded() const { return !mods.empty(); }
  // One for each skipped mod.
  Notices notices() const;
};

// `content` beside the program, or `../share/duskwheel/content`. Throws an Error if it is in neither place.
platform::Path find_built_in_content(const platform::Path& program_folder = platform::program_folder());

// What is under `mods/`, in order of name.
std::vector<platform::Path> mods_in(const DataFolder& folder);

// Lays one folder over `library`, and returns what could not be read.
core::Problems add_folder(content::Library& library, const platform::Path& folder);

// Lays each mod that passes `check` over the built-in content, and skips the others whole. With no mods,
// `check` is not run. Throws an Error if the built-in content proves to be broken.
Installed install(const platform::Path& built_in, const std::vector<platform::Path>& mods,
                  const ContentCheck& check);

}  // namespace store
