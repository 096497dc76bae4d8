// Finds the built-in content, and lays mods over it.
#pragma once

#include <functional>
#include <set>
#include <vector>

#include "content/flaw.hpp"
#include "store/data_folder.hpp"
#include "store/notice.hpp"
#include "store/pruning.hpp"

namespace store {

// The top-level folders of content that a check must cover.
struct Scope {
  std::set<std::string, std::less<>> folders{std::string(content::common_folder)};

  // Every game is built on the common content.
  bool covers(std::string_view game) const {
    return folders.contains(game) || folders.contains(content::common_folder);
  }
};

// Decodes everything that the program will read from that part of a library, and returns the mistakes.
using ContentCheck = std::function<core::Problems(const content::Library&, const Scope&)>;

struct SkippedMod {
  platform::Path folder;
  core::Problems problems;
  Scope scope;
};

struct PrunedMod {
  platform::Path folder;
  std::vector<LeftOut> left_out;
};

struct Installed {
  content::Library library;
  std::vector<platform::Path> mods;  // those with anything in `library`, in order
  std::vector<SkippedMod> skipped;
  std::vector<PrunedMod> pruned;

  bool modded() const { return !mods.empty(); }
  // One for each mod that was skipped or pruned.
  Notices notices() const;
  std::vector<content::Flaw> flaws(std::string_view game) const;
};

// `content` beside the program, or `../share/duskwheel/content`. Throws an Error if it is in neither place.
platform::Path find_built_in_content(const platform::Path& program_folder = platform::program_folder());

// What is under `mods/`, in order of name.
std::vector<platform::Path> mods_in(const DataFolder& folder);

// Lays one folder over `library`, and returns what could not be read.
core::Problems add_folder(content::Library& library, const platform::Path& folder);

// Lays each mod that passes `check` over the built-in content. One that fails is pruned, or else skipped
// whole. With no mods, `check` is not run and nothing is parsed yet. Throws an Error if the built-in content
// proves to be broken.
Installed install(const platform::Path& built_in, const std::vector<platform::Path>& mods,
                  const ContentCheck& check, const Separable& separable = {});

}  // namespace store
