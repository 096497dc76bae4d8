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

std::string mod_name(const platform::Path& folder) {
  return without_last_slash(folder).filename().string();
}

void insist_on(const core::Problems& problems) {
  if (!problems.empty()) throw core::Error(problems);
}

content::Layer read_layer(const platform::Path& folder, core::Problems& problems) {
  const auto refuse = [&](const char* cause) {
    problems.push_back({folder.string(), 0, cause});
    return content::Layer{};
  };
  if (!platform::is_there(folder)) return refuse("there is no such folder");
  if (!is_folder(folder))
    return refuse("not a folder; a mod is an unpacked folder with the shape of content/");
  content::Layer layer = read_content_folder(without_last_slash(folder), problems);
  if (layer.files.empty() && problems.empty()) problems.push_back({layer.root, 0, "holds no .toml files"});
  return layer;
}

core::Problems lay_sheets(content::Library& library, const content::Sheets& sheets) {
  const auto known = library.folders();
  core::Problems problems = library.add_sheets(sheets);
  std::vector<std::string_view> names;
  names.reserve(known.size());
  for (const auto& [name, file] : known) names.push_back(name);
  for (const auto& [name, file] : library.folders()) {
    if (known.empty() || known.contains(name)) continue;
    problems.push_back({file, 0, fmt::format("'{}' is not a game; {}", name, core::suggestion(name, names))});
  }
  return problems;
}

Scope scope_of(const content::Layer& layer) {
  Scope scope;
  scope.folders.clear();
  for (const content::File& file : layer.files)
    scope.folders.insert(core::lower_case(file.path.substr(0, file.path.find('/'))));
  return scope;
}

bool holds_an_entry(const content::Sheet& sheet) {
  return std::ranges::any_of(*sheet.tables.get<core::Value::Object>(), [](const core::Member& table) {
    return table.value != core::Value(core::Value::Object{});
  });
}

void install_mod(Installed& installed, const platform::Path& folder, const ContentCheck& check,
                 const Separable& separable) {
  core::Problems problems;
  Mod mod{read_layer(folder, problems), {}};
  mod.sheets = content::parse_layer(mod.layer, problems);
  const Scope scope = scope_of(mod.layer);
  content::Library trial;
  const Fitting fit = [&](const content::Sheets& sheets) {
    trial = installed.library;
    core::Problems found = lay_sheets(trial, sheets);
    add_problems(found, check(trial, scope));
    return found;
  };
  add_problems(problems, fit(mod.sheets));
  if (!problems.empty()) {
    auto left_out = prune(mod, problems, installed.library, separable, fit);
    if (!left_out) {
      // The mod is to blame only if all is well without it.
      insist_on(check(installed.library, scope));
      installed.skipped.push_back({folder, std::move(problems), scope});
      return;
    }
    installed.pruned.push_back({folder, std::move(*left_out)});
    if (std::ranges::none_of(mod.sheets, holds_an_entry)) return;
  }
  installed.library = std::move(trial);
  installed.mods.push_back(folder);
}

}  // namespace

Notices Installed::notices() const {
  Notices all;
  for (const SkippedMod& mod : skipped) {
    all.push_back({"store.mod_skipped",
                   {{"name", mod_name(mod.folder)}, {"cause", core::to_string(mod.problems.front())}}});
  }
  for (const PrunedMod& mod : pruned) {
    all.push_back({"store.mod_pruned",
                   {{"name", mod_name(mod.folder)},
                    {"count", std::to_string(mod.left_out.size())},
                    {"cause", core::to_string(mod.left_out.front().problems.front())}}});
  }
  return all;
}

std::vector<content::Flaw> Installed::flaws(std::string_view game) const {
  std::vector<content::Flaw> all;
  for (const SkippedMod& mod : skipped) {
    if (mod.scope.folders.contains(game))
      all.push_back({.mod = mod_name(mod.folder), .cause = core::to_string(mod.problems.front())});
  }
  for (const PrunedMod& mod : pruned) {
    for (const LeftOut& part : mod.left_out) {
      if (part.game == game)
        all.push_back({mod_name(mod.folder), part.table, part.id, core::to_string(part.problems.front())});
    }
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
  core::Problems problems;
  const content::Sheets sheets = content::parse_layer(read_layer(folder, problems), problems);
  add_problems(problems, lay_sheets(library, sheets));
  return problems;
}

Installed install(const platform::Path& built_in, const std::vector<platform::Path>& mods,
                  const ContentCheck& check, const Separable& separable) {
  core::Problems problems;
  content::Layer base = read_layer(built_in, problems);
  insist_on(problems);
  Installed installed{.library = content::Library(std::move(base))};
  for (auto mod = mods.begin(); mod != mods.end(); ++mod) {
    const auto same = [&](const platform::Path& earlier) { return same_folder(earlier, *mod); };
    if (std::none_of(mods.begin(), mod, same)) install_mod(installed, *mod, check, separable);
  }
  return installed;
}

}  // namespace store
