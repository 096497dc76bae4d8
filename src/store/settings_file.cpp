#include "store/settings_file.hpp"

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/toml.hpp"
#include "core/text.hpp"
#include "store/safe_file.hpp"

namespace store {
namespace {

using core::Value;

constexpr int settings_version = 1;
constexpr std::size_t most_settings_notices = 20;

// Adds to `singles` a copy of `table` for each of its settings, with that setting alone.
void split_settings(const Value& table, std::vector<Value>& singles) {
  for (const auto& [key, member] : *table.get<Value::Object>()) {
    std::vector<Value> parts;
    if (member.get<Value::Object>() != nullptr) split_settings(member, parts);
    if (parts.empty()) parts.push_back(member);
    for (Value& part : parts) {
      Value& single = singles.emplace_back(Value::Object{{key, std::move(part)}});
      single.origin = table.origin;
    }
  }
}

void take_what_is_right(const Value& table, const SettingsTaker& take, core::Problems& problems) {
  if (take(table).empty()) return;
  std::vector<Value> singles;
  split_settings(table, singles);
  for (const Value& single : singles) {
    const core::Problems found = take(single);
    problems.insert(problems.end(), found.begin(), found.end());
  }
}

// Every key is in lower case, and every text is a name or an address, which no space begins or ends.
void tidy_settings(Value& value) {
  if (auto* text = value.get<std::string>()) *text = std::string(core::trimmed(*text));
  if (auto* elements = value.get<Value::Array>()) std::ranges::for_each(*elements, tidy_settings);
  if (auto* members = value.get<Value::Object>()) {
    for (auto& [key, member] : *members) {
      key = core::lower_case(key);
      tidy_settings(member);
    }
  }
}

std::optional<Value> parse_settings(const platform::Path& path, core::Problems& problems) {
  try {
    return content::parse_toml(path.string(), platform::read_file(path, content::max_file_bytes), problems);
  } catch (const core::Error& error) {
    problems.push_back({.cause = error.what()});
    return std::nullopt;
  }
}

// Returns the file's mistakes, or throws NewerFile.
core::Problems take_settings(const platform::Path& path, const SettingsTaker& take) {
  core::Problems problems;
  if (!platform::is_there(path)) return problems;
  std::optional<Value> table = parse_settings(path, problems);
  if (!table) return problems;
  tidy_settings(*table);
  if (const Value* version = table->find("version"); version != nullptr && version->number()) {
    if (*version->number() > settings_version) throw match::NewerFile("it is from a newer version");
    std::erase_if(*table->get<Value::Object>(),
                  [](const core::Member& member) { return member.key == "version"; });
  }
  take_what_is_right(*table, take, problems);
  return problems;
}

}  // namespace

void read_settings_file(const platform::Path& path, const SettingsTaker& take, Notices& notices) {
  const std::string file = path.filename().string();
  try {
    core::Problems problems = take_settings(path, take);
    problems.resize(std::min(problems.size(), most_settings_notices));
    for (const core::Problem& problem : problems) {
      notices.push_back({problem.line > 0 ? "store.bad_setting" : "store.unreadable",
                         {{"file", file}, {"line", std::to_string(problem.line)}, {"cause", problem.cause}}});
    }
  } catch (const match::NewerFile&) {
    notices.push_back({"store.newer_version", {{"file", file}}});
  }
}

bool write_settings_file(const platform::Path& path, const Value& settings, const SettingsTaker& take,
                         Notices& notices) {
  const std::string text =
      fmt::format("# Duskwheel's settings. Edit them while the game is closed.\nversion = {}\n{}",
                  settings_version, content::to_toml(settings));
  return try_writing(path, notices, [&] {
    const auto lock = platform::LockedFile::wait_for(platform::with_suffix(path, ".lock"));
    if (!take_settings(path, take).empty()) set_aside(path, notices);
    platform::replace_file(path, core::Bytes(text.begin(), text.end()));
  });
}

}  // namespace store
