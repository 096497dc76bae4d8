#include "content/library.hpp"

#include <fmt/format.h>

#include <mutex>

#include "content/limits.hpp"
#include "content/toml.hpp"
#include "core/text.hpp"

namespace content {
namespace {

using core::Value;

// Tables merge key by key; anything else is replaced whole.
void overlay(Value& base, Value over) {
  auto* members = over.get<Value::Object>();
  if (members == nullptr || base.get<Value::Object>() == nullptr) {
    base = std::move(over);
    return;
  }
  for (auto& [key, member] : *members) {
    Value* existing = base.find(key);
    overlay(existing != nullptr ? *existing : base.set(key, {}), std::move(member));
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

Sheets parse_layer(const Layer& layer, core::Problems& problems) {
  Sheets sheets;
  for (const File& file : layer.files) {
    const std::string shown = layer.root + "/" + file.path;
    const auto place = place_of(file.path, shown, problems);
    auto parsed = parse_toml(shown, file.bytes, problems);
    if (place && parsed) sheets.push_back({place->first, place->second, shown, std::move(*parsed)});
  }
  return sheets;
}

// The files of one section of one folder, merged. Copies of a library share it.
class Library::Stack {
 public:
  explicit Stack(Layer unread) : unread_(std::move(unread)) {}
  explicit Stack(Value tables) : tables_(std::move(tables)) {}

  const Value& tables() {
    const std::scoped_lock lock(mutex_);
    if (unread_.files.empty()) return tables_;
    core::Problems problems;
    Value all = Value::Object{};
    for (Sheet& sheet : parse_layer(unread_, problems)) {
      report_repeats(all, sheet.tables, problems);
      overlay(all, std::move(sheet.tables));
    }
    report_crowded(all, problems);
    if (!problems.empty()) throw core::Error(problems);
    tables_ = std::move(all);
    unread_ = {};
    return tables_;
  }

 private:
  std::mutex mutex_;
  Layer unread_;
  Value tables_;
};

Library::Library(Layer base) {
  core::Problems problems;
  std::map<Place, Layer> sorted;
  for (File& file : base.files) {
    const std::string shown = base.root + "/" + file.path;
    const auto place = place_of(file.path, shown, problems);
    if (!place) continue;
    folders_.try_emplace(place->first, shown);
    sorted[*place].root = base.root;
    sorted[*place].files.push_back(std::move(file));
  }
  if (!problems.empty()) throw core::Error(problems);
  for (auto& [place, layer] : sorted) sections_[place] = std::make_shared<Stack>(std::move(layer));
}

core::Problems Library::add(const Layer& layer) {
  core::Problems problems;
  const Sheets sheets = parse_layer(layer, problems);
  std::ranges::move(add_sheets(sheets), std::back_inserter(problems));
  return problems;
}

core::Problems Library::add_sheets(const Sheets& sheets) {
  core::Problems problems;
  std::map<Place, Value> added;
  for (const Sheet& sheet : sheets) {
    folders_.try_emplace(sheet.folder, sheet.file);
    Value& section = added[{sheet.folder, sheet.section}];
    report_repeats(section, sheet.tables, problems);
    overlay(section, sheet.tables);
  }
  for (auto& [place, section] : added) {
    Value all = tables(place.first, place.second);
    overlay(all, std::move(section));
    report_crowded(all, problems);
    sections_[place] = std::make_shared<Stack>(std::move(all));
  }
  return problems;
}

const Value& Library::tables(std::string_view folder, Section section) const {
  static const Value none = Value::Object{};
  const auto found = sections_.find({std::string(folder), section});
  return found == sections_.end() ? none : found->second->tables();
}

Value Library::merged(std::string_view game, Section section) const {
  Value all = tables(common_folder, section);
  if (game != common_folder) overlay(all, tables(game, section));
  return all;
}

core::Catalog Library::catalog(std::string_view game, std::optional<Section> own) const {
  const auto owns = [&](const std::string& table) {
    return own &&
           (tables(common_folder, *own).find(table) != nullptr || tables(game, *own).find(table) != nullptr);
  };
  core::Catalog catalog;
  for (const std::string_view folder : {common_folder, game}) {
    for (const Section section : core::enum_values<Section>) {
      if (section == Section::text) continue;
      for (const auto& [table, entries] : *tables(folder, section).get<Value::Object>()) {
        if (entries.get<Value::Object>() == nullptr || (section != own && owns(table))) continue;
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
