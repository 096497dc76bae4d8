#include "content/library.hpp"

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/toml.hpp"
#include "core/text.hpp"

namespace content {
namespace {

using core::Value;

// Tables merge key by key; anything else is replaced whole.
void overlay(Value& base, const Value& over) {
  const auto* members = over.get<Value::Object>();
  if (members == nullptr || base.get<Value::Object>() == nullptr) {
    base = over;
    return;
  }
  for (const auto& [key, member] : *members) {
    Value* existing = base.find(key);
    overlay(existing != nullptr ? *existing : base.set(key, {}), member);
  }
}

core::Problem problem_from(const Value& where, std::string cause) {
  return {where.origin.file ? *where.origin.file : "", where.origin.line, std::move(cause)};
}

// Within one layer, a second entry of the same id is a slip, not an override.
void report_repeats(const Value& earlier, const Value& file, core::Problems& problems) {
  for (const auto& [table, entries] : *file.get<Value::Object>()) {
    const Value* known = earlier.find(table);
    if (known == nullptr || entries.get<Value::Object>() == nullptr) continue;
    for (const auto& [id, entry] : *entries.get<Value::Object>()) {
      if (const Value* first = known->find(id)) {
        problems.push_back(problem_from(entry, fmt::format("{}.{} is already defined at {}:{}", table, id,
                                                           *first->origin.file, first->origin.line)));
      }
    }
  }
}

void report_crowded(const Value& section, core::Problems& problems) {
  for (const auto& [table, entries] : *section.get<Value::Object>()) {
    const auto* members = entries.get<Value::Object>();
    if (members != nullptr && members->size() > max_table_keys) {
      problems.push_back(problem_from(members->back().value,
                                      fmt::format("{} has more than {} entries", table, max_table_keys)));
    }
  }
}

// The folder and section that a path belongs to.
std::optional<std::pair<std::string, Section>> place_of(const std::string& path, const std::string& shown,
                                                        core::Problems& problems) {
  const std::string lower = core::lower_case(path);
  const std::size_t slash = lower.find('/');
  if (slash == std::string::npos) {
    problems.push_back({shown, 0, "content belongs in a game's folder, such as siege/rules/" + path});
    return std::nullopt;
  }
  const std::string name = lower.substr(slash + 1, lower.find_first_of("/.", slash + 1) - slash - 1);
  for (const Section section : core::enum_values<Section>) {
    if (core::name_of(section) == name) return std::pair{lower.substr(0, slash), section};
  }
  const auto& names = core::enum_names<Section>;
  problems.push_back(
      {shown, 0,
       fmt::format("'{}' is not a section; {}", name, core::suggestion(name, {names.begin(), names.end()}))});
  return std::nullopt;
}

}  // namespace

core::Problems Library::add(const Layer& layer) {
  core::Problems problems;
  Sections added;
  for (const File& file : layer.files) {
    const std::string shown = layer.root + "/" + file.path;
    const auto place = place_of(file.path, shown, problems);
    const auto parsed = parse_toml(shown, file.bytes, problems);
    if (!place || !parsed) continue;
    folders_.try_emplace(place->first, shown);
    report_repeats(added[*place], *parsed, problems);
    overlay(added[*place], *parsed);
  }
  for (const auto& [place, section] : added) {
    overlay(sections_[place], section);
    report_crowded(sections_[place], problems);
  }
  return problems;
}

void Library::remove(std::string_view game, Section section, std::string_view table, std::string_view id) {
  const auto found = sections_.find({std::string(game), section});
  Value* entries = found == sections_.end() ? nullptr : found->second.find(table);
  if (entries == nullptr || entries->get<Value::Object>() == nullptr) return;
  std::erase_if(*entries->get<Value::Object>(), [&](const core::Member& entry) { return entry.key == id; });
}

Value Library::merged(std::string_view game, Section section) const {
  Value all = Value::Object{};
  for (const std::string_view folder : {common_folder, game}) {
    const auto found = sections_.find({std::string(folder), section});
    if (found != sections_.end()) overlay(all, found->second);
  }
  return all;
}

core::Catalog Library::catalog(std::string_view game, std::optional<Section> own) const {
  const auto owns = [&](const std::string& table) {
    return own && std::ranges::any_of(std::array{common_folder, game}, [&](std::string_view folder) {
             const auto found = sections_.find({std::string(folder), *own});
             return found != sections_.end() && found->second.find(table) != nullptr;
           });
  };
  core::Catalog catalog;
  for (const std::string_view folder : {common_folder, game}) {
    for (const auto& [place, section] : sections_) {
      if (place.first != folder || place.second == Section::text) continue;
      for (const auto& [table, entries] : *section.get<Value::Object>()) {
        if (entries.get<Value::Object>() == nullptr || (place.second != own && owns(table))) continue;
        std::vector<std::string> ids = catalog.ids(table);
        for (const core::Member& entry : *entries.get<Value::Object>()) {
          if (std::ranges::find(ids, entry.key) == ids.end()) ids.push_back(entry.key);
        }
        catalog.set(table, std::move(ids));
      }
    }
  }
  return catalog;
}

core::Problem Library::problem_at(std::string_view game, Section section, std::string_view pointer,
                                  std::string cause) const {
  const Value all = merged(game, section);
  while (all.at(pointer) == nullptr)
    pointer = pointer.substr(0, std::min(pointer.rfind('/'), pointer.size() - 1));
  return problem_from(*all.at(pointer), std::move(cause));
}

}  // namespace content
