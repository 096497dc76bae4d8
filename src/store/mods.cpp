#include "store/mods.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "store/content_folder.hpp"

namespace store {
namespace {

void add_problems(core::Problems& problems, const core::Problems& more) {
  problems.insert(problems.end(), more.begin(), more.end());
}

bool is_folder(const platform::Path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

bool same_folder(const platform::Path& a, const platform::Path& b) {
  std::error_code ignored;
  return std::filesystem::equivalent(a, b, ignored);
}

platform::Path without_last_slash(const platform::Path& folder) {
  return folder.has_filename() ? folder : folder.parent_path();
}

}  // namespace

Notices Installed::notices() const {
  Notices all;
  for (const SkippedMod& mod : skipped) {
    all.push_back({"store.mod_skipped",
                   {{"name", without_last_slash(mod.folder).filename().string()},
                    {"cause", core::to_string(mod.problems.front())}}});
  }
  return all;
}

platform::Path find_built_in_content(const platform::Path& program_folder) {
  const platform::Path beside = program_folder / "content";
  const platform::Path shared = program_folder.parent_path() / "share" / "duskwheel" / "content";
  for (const platform::Path& folder : {beside, shared}) {
    if (is_folder(folder)) return folder;
  }
  throw core::Error(
      fmt::format("the game's content is in neither {} nor {}", beside.string(), shared.string()));
}

std::vector<platform::Path> mods_in(const DataFolder& folder) {
  std::vector<platform::Path> mods = platform::list_folder(folder.mods());
  // An archive or a loose TOML file is meant as a mod, so it stays in, to be reported.
  std::erase_if(mods, [](const platform::Path& path) {
    const std::string extension = core::lower_case(path.extension().string());
    return path.filename().string().starts_with('.') ||
           !(is_folder(path) || extension == ".zip" || extension == ".toml");
  });
  return mods;
}

core::Problems add_folder(content::Library& library, const platform::Path& folder) {
  if (!platform::is_there(folder)) return {{folder.string(), 0, "there is no such folder"}};
  if (!is_folder(folder))
    return {{folder.string(), 0, "not a folder; a mod is an unpacked folder with the shape of content/"}};
  core::Problems problems;
  const content::Layer layer = read_content_folder(without_last_slash(folder), problems);
  if (layer.files.empty() && problems.empty()) problems.push_back({layer.root, 0, "holds no .toml files"});

  const auto known = library.folders();
  add_problems(problems, library.add(layer));
  std::vector<std::string_view> names;
  names.reserve(known.size());
  for (const auto& [name, file] : known) names.push_back(name);
  for (const auto& [name, file] : library.folders()) {
    if (known.empty() || known.contains(name)) continue;
    problems.push_back({file, 0, fmt::format("'{}' is not a game; {}", name, core::suggestion(name, names))});
  }
  return problems;
}

Installed install(const platform::Path& built_in, const std::vector<platform::Path>& mods,
                  const ContentCheck& check) {
  Installed installed;
  const auto insist_on = [](const core::Problems& problems) {
    if (!problems.empty()) throw core::Error(problems);
  };
  insist_on(add_folder(installed.library, built_in));
  for (const platform::Path& mod : mods) {
    if (std::ranges::any_of(installed.mods, [&](const auto& added) { return same_folder(added, mod); }))
      continue;
    content::Library trial = installed.library;
    core::Problems problems = add_folder(trial, mod);
    add_problems(problems, check(trial));
    if (problems.empty()) {
      installed.library = std::move(trial);
      installed.mods.push_back(mod);
      continue;
    }
    // The mod is to blame only if all is well without it.
    if (installed.mods.empty() && installed.skipped.empty()) insist_on(check(installed.library));
    installed.skipped.push_back({mod, std::move(problems)});
  }
  return installed;
}

}  // namespace store
