#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "content/json.hpp"
#include "store/slots.hpp"

namespace commands {
namespace {

struct CheckOptions {
  platform::Path path;
  bool json = false;
};

// Unlike play, a check lays a broken mod too, so that all its mistakes show at once.
Findings check_content(const Context& context, const platform::Path& extra_mod) {
  std::vector<platform::Path> folders = context.mod_folders(Data::none);
  folders.insert(folders.begin(), store::find_built_in_content(context.program_folder));
  if (!extra_mod.empty()) folders.push_back(extra_mod);
  content::Library library;
  core::Problems unread;
  for (const platform::Path& folder : folders) {
    const core::Problems problems = store::add_folder(library, folder);
    unread.insert(unread.end(), problems.begin(), problems.end());
  }
  Findings findings = context.examine(library);
  findings.errors.insert(findings.errors.begin(), unread.begin(), unread.end());
  return findings;
}

void check_save(const Context& context, const std::vector<match::Record>& records, Findings& findings) {
  const GameTools& game = context.game_of(store::save_header(records).stamp);
  const content::Library library = context.install(Data::none).library;
  const match::Stamp current = game.stamp(library);
  const store::SaveHeader header = store::save_header(records, current);
  if (header.stamp != current) findings.warnings.push_back({.cause = "saved under other rules or content"});
  for (const core::Dormant& thing : game.try_state(library, records.back().value(), header.stamp)) {
    findings.warnings.push_back(
        {.cause = thing.path + " holds a thing from a missing mod, which lies dormant"});
  }
  findings.counts.set(game.id, {}).set("save", 1);
}

void check_replay(const Context& context, const match::Replay& replay, Findings& findings) {
  const GameTools& game = context.game_of(replay.header().stamp);
  const Rerun rerun = game.rerun(context.install(Data::none).library, replay);
  if (replay.torn()) {
    findings.warnings.push_back(
        {.cause = fmt::format("damaged or cut short after tick {}", replay.last_tick())});
  }
  if (!rerun.same_rules) findings.warnings.push_back({.cause = "recorded under other rules or content"});
  if (rerun.fault) findings.errors.push_back({.cause = *rerun.fault});
  findings.counts.set(game.id, {}).set("replay", 1);
}

constexpr const char* unknown_kind =
    "not a Duskwheel save or replay, nor a board or a stage; to check a mod, name its folder";

// A file such as `--set board=FILE` takes. `converter` is the game that reads it, if it is not TOML.
Findings check_own_entry(const Context& context, const platform::Path& path, const GameTools* converter) {
  const content::Library library = context.install(Data::none).library;
  const content::Converted file =
      converter != nullptr ? converter->read_entry(library, path) : EntryReader{}.read(path);
  Findings findings{file.errors, file.warnings};
  if (!file.tables) return findings;
  for (const GameTools& game : context.games) {
    if (converter != nullptr && converter != &game) continue;
    core::Value setup = game.usual_setup(library);
    for (const std::string& key : keys_for_own_entries(setup)) {
      if (file.tables->find(key) == nullptr) continue;
      const core::Value* own = setup.set(key, own_entry(*file.tables, key, findings.errors)).find("own");
      if (own != nullptr && game.measure != nullptr) findings.measures.push_back({key, game.measure(*own)});
      if (findings.errors.empty()) findings.errors = game.check_setup(library, setup);
      findings.counts.set(game.id, {}).set(key, 1);
      return findings;
    }
  }
  findings.errors.push_back({path.string(), 0, unknown_kind});
  return findings;
}

void check_by_kind(const Context& context, const platform::Path& path, core::Bytes bytes,
                   Findings& findings) {
  const auto kind = match::kind_of(bytes);
  if (!kind) throw core::Error(unknown_kind);
  if (kind == match::FileKind::replay)
    return check_replay(context, match::Replay(std::move(bytes)), findings);
  store::SafeFile::read_one(path, *kind, [&](const std::vector<match::Record>& records) {
    if (kind == match::FileKind::save) return check_save(context, records, findings);
    records.front().value();
  });
}

Findings check_file(const Context& context, const platform::Path& path) {
  if (has_extension(path, std::array{".toml"})) return check_own_entry(context, path, nullptr);
  Findings findings;
  try {
    core::Bytes bytes = platform::read_bytes(path, match::max_file_bytes);
    for (const GameTools& game : context.games) {
      if (!match::kind_of(bytes) && has_extension(path, game.foreign_extensions))
        return check_own_entry(context, path, &game);
    }
    check_by_kind(context, path, std::move(bytes), findings);
  } catch (const core::Error& error) {
    const std::string prefix = path.string() + ": ";
    const std::string cause = error.what();
    findings.errors.push_back({.cause = cause.starts_with(prefix) ? cause.substr(prefix.size()) : cause});
  }
  for (core::Problem& problem : findings.errors) problem.file = path.string();
  for (core::Problem& problem : findings.warnings) problem.file = path.string();
  return findings;
}

core::Value problems_as_value(const core::Problems& problems) {
  core::Value::Array list;
  for (const auto& [file, line, cause] : problems) {
    list.emplace_back(core::Value::Object{{"file", file}, {"line", line}, {"cause", cause}});
  }
  return list;
}

std::string findings_json(const Findings& findings) {
  core::Value::Object all{{"errors", problems_as_value(findings.errors)},
                          {"warnings", problems_as_value(findings.warnings)},
                          {"counts", findings.counts}};
  all.insert(all.end(), findings.measures.begin(), findings.measures.end());
  return content::to_json(all) + '\n';
}

// "name: key 1, key 2", a line for each table.
std::string tables_text(const core::Value::Object& tables) {
  std::string text;
  for (const auto& [name, table] : tables) {
    std::vector<std::string> parts;
    for (const auto& [key, figure] : *table.get<core::Value::Object>())
      parts.push_back(key + " " + content::to_json(figure));
    text += fmt::format("{}: {}\n", name, fmt::join(parts, ", "));
  }
  return text;
}

std::string findings_text(const Findings& findings) {
  std::string text;
  for (const core::Problem& problem : findings.errors) text += "error: " + core::to_string(problem) + '\n';
  for (const core::Problem& problem : findings.warnings)
    text += "warning: " + core::to_string(problem) + '\n';
  text += tables_text(*findings.counts.get<core::Value::Object>()) + tables_text(findings.measures);
  const auto counted = [](std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  };
  return text + counted(findings.errors.size(), "error") + ", " +
         counted(findings.warnings.size(), "warning") + '\n';
}

int run_check(const Context& context, const CheckOptions& options) {
  std::error_code ignored;
  const bool content = options.path.empty() || std::filesystem::is_directory(options.path, ignored);
  const Findings findings =
      content ? check_content(context, options.path) : check_file(context, options.path);
  context.out << (options.json ? findings_json(findings) : findings_text(findings));
  return findings.errors.empty() ? exit_success : exit_failure;
}

}  // namespace

void add_check(CommandLine& line) {
  const auto options = std::make_shared<CheckOptions>();
  line.add("check", "Check a mod folder, a board, a stage, a save or a replay",
           [&line, options] { return run_check(line.context(), *options); })
      .path("PATH", options->path, "", "What to check (default: the built-in content)")
      .flag("--json", options->json, "Print errors, warnings and counts as JSON");
}

}  // namespace commands
