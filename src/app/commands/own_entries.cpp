#include "app/commands/own_entries.hpp"

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/toml.hpp"
#include "core/text.hpp"

namespace commands {
namespace {

core::Problem problem_in(const core::Value& where, std::string cause) {
  return {where.origin.file ? *where.origin.file : "", where.origin.line, std::move(cause)};
}

// A mistyped id is not taken for a file, so that it is refused with the valid ones.
bool names_a_file(const std::string& text, const std::vector<std::string>& ids) {
  const auto is_it = [&](const std::string& id) { return core::same_ignoring_case(id, text); };
  std::error_code ignored;
  return std::ranges::none_of(ids, is_it) &&
         (text.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(text, ignored));
}

}  // namespace

std::vector<std::string> keys_for_own_entries(const core::Value& setup) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : *setup.get<core::Value::Object>()) {
    if (value.find("own") != nullptr) keys.push_back(key);
  }
  return keys;
}

bool has_extension(const platform::Path& path, std::span<const char* const> extensions) {
  return std::ranges::count(extensions, core::lower_case(path.extension().string())) > 0;
}

content::Converted EntryReader::read(const platform::Path& path) const {
  if (has_extension(path, foreign_extensions)) return convert(path.string(), read_file);
  content::Converted file;
  if (has_extension(path, std::array{".json"})) {
    file.errors.push_back(
        {path.string(), 0, "not a TOML file; 'duskwheel import' converts other programs' boards"});
    return file;
  }
  try {
    file.tables =
        content::parse_toml(path.string(), read_file(path.string(), content::max_file_bytes), file.errors);
  } catch (const core::Error& error) {
    file.errors.push_back({.cause = error.what()});
  }
  return file;
}

core::Value own_entry(const core::Value& file, const std::string& key, core::Problems& problems) {
  for (const auto& [table, value] : *file.get<core::Value::Object>()) {
    if (table == key) continue;
    problems.push_back(problem_in(value, fmt::format("'{}' is not part of a [{}.ID] table", table, key)));
  }
  const core::Value* table = file.find(key);
  const auto* entries = table != nullptr ? table->get<core::Value::Object>() : nullptr;
  if (entries == nullptr || entries->size() != 1) {
    problems.push_back(problem_in(table != nullptr ? *table : file,
                                  fmt::format("the file must hold one [{}.ID] table", key)));
    return {};
  }
  return core::Value::Object{{"id", entries->front().key}, {"own", entries->front().value}};
}

core::Value::Object take_own_entries(std::vector<std::string>& assignments, const core::Value& setup,
                                     const core::Catalog& catalog, const EntryReader& reader) {
  core::Value::Object entries;
  core::Problems problems;
  for (const std::string& key : keys_for_own_entries(setup)) {
    std::string last;  // as with any key, the last assignment counts
    const auto sets_key = [&](std::string_view assignment) {
      const std::size_t equals = assignment.find('=');
      return equals != assignment.npos &&
             core::same_ignoring_case(core::trimmed(assignment.substr(0, equals)), key);
    };
    for (const std::string_view assignment : assignments) {
      if (sets_key(assignment)) last = core::trimmed(assignment.substr(assignment.find('=') + 1));
    }
    if (!names_a_file(last, catalog.ids(key))) continue;
    std::erase_if(assignments, sets_key);
    const content::Converted file = reader.read(last);
    problems.insert(problems.end(), file.errors.begin(), file.errors.end());
    if (file.tables) entries.push_back({key, own_entry(*file.tables, key, problems)});
  }
  if (!problems.empty()) throw core::Error(problems);
  return entries;
}

}  // namespace commands
