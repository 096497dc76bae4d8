#include "app/commands/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "core/text.hpp"

namespace commands {
namespace {

// A table of plain numbers tunes something; only one whose members are all tables lists entries.
core::Value table_sizes(const content::Library& library, std::string_view game) {
  using Object = core::Value::Object;
  const auto is_entry = [](const core::Member& member) { return member.value.get<Object>() != nullptr; };
  core::Value sizes = Object{};
  for (const content::Section section : core::enum_values<content::Section>) {
    const core::Value merged = library.merged(game, section);
    for (const auto& [table, value] : *merged.get<Object>()) {
      const auto* entries = value.get<Object>();
      if (entries != nullptr && std::ranges::all_of(*entries, is_entry))
        sizes.set(table, static_cast<int>(entries->size()));
    }
  }
  return sizes;
}

// A mistake in `common` is found once for each game.
void drop_repeats(core::Problems& problems) {
  core::Problems distinct;
  for (core::Problem& problem : problems) {
    if (std::ranges::find(distinct, problem) == distinct.end()) distinct.push_back(std::move(problem));
  }
  problems = std::move(distinct);
}

}  // namespace

const GameTools& Context::game(std::string_view id) const {
  std::vector<std::string_view> ids;
  for (const GameTools& tools : games) {
    if (core::same_ignoring_case(tools.id, id)) return tools;
    ids.push_back(tools.id);
  }
  throw UsageError(fmt::format("'{}' is not a game; {}", id, core::suggestion(id, ids)));
}

const GameTools& Context::game_of(const match::Stamp& stamp) const {
  const auto found = std::ranges::find(games, stamp.game, &GameTools::id);
  if (found == games.end()) throw core::Error("the file is of a game that this version lacks: " + stamp.game);
  return *found;
}

store::DataFolder Context::data_folder(Data data) const {
  if (data_dir) return store::DataFolder(*data_dir);
  return data == Data::players ? store::DataFolder::usual() : store::DataFolder::scratch();
}

std::vector<platform::Path> Context::mod_folders(Data data) const {
  std::vector<platform::Path> folders;
  if (data_dir || data == Data::players) folders = store::mods_in(data_folder(data));
  folders.insert(folders.end(), mods.begin(), mods.end());
  return folders;
}

store::Installed Context::install(Data data) const {
  store::Separable separable;
  for (const GameTools& tools : games) {
    if (!tools.separable.empty()) separable.emplace(tools.id, tools.separable);
  }
  const auto check = [&](const content::Library& library, const store::Scope& scope) {
    return examine(library, scope).errors;
  };
  store::Installed installed =
      store::install(store::find_built_in_content(program_folder), mod_folders(data), check, separable);
  for (const store::PrunedMod& mod : installed.pruned) {
    for (const store::LeftOut& part : mod.left_out) {
      err << core::to_string(part.problems) << "\nduskwheel: left out "
          << (part.id.empty() ? "that file" : part.table + "." + part.id) << " of the mod "
          << mod.folder.string() << '\n';
    }
  }
  for (const store::SkippedMod& mod : installed.skipped) {
    err << core::to_string(mod.problems) << "\nduskwheel: skipped the mod " << mod.folder.string() << '\n';
  }
  return installed;
}

Findings Context::examine(const content::Library& library, const store::Scope& scope) const {
  Findings findings;
  for (const GameTools& tools : games) {
    if (!scope.covers(tools.id)) continue;
    const core::Problems problems = tools.check_rules(library);
    findings.errors.insert(findings.errors.end(), problems.begin(), problems.end());
    findings.counts.set(tools.id, table_sizes(library, tools.id));
  }
  if (check_presentation) check_presentation(library, scope, findings);
  drop_repeats(findings.errors);
  drop_repeats(findings.warnings);
  return findings;
}

}  // namespace commands
