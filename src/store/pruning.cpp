#include "store/pruning.hpp"

#include <fmt/format.h>

#include <cstring>
#include <utility>

#include "core/text.hpp"

namespace store {
namespace {

using core::Value;

// Each round checks the whole mod again, and follows what needs what by one step.
constexpr int most_rounds = 16;

bool holds_line(const Value& value, int line) {
  if (value.origin.line == line) return true;
  if (const auto* elements = value.get<Value::Array>())
    return std::ranges::any_of(*elements, [&](const Value& element) { return holds_line(element, line); });
  const auto* members = value.get<Value::Object>();
  return members != nullptr && std::ranges::any_of(*members, [&](const core::Member& member) {
           return holds_line(member.value, line);
         });
}

struct Entry {
  content::Sheet* sheet;
  std::string table;
  std::string id;

  std::string name() const { return table + "." + id; }
  bool operator==(const Entry&) const = default;
};

// Of several entries on one line, the one that the cause names.
std::optional<Entry> entry_of(const core::Problem& problem, content::Sheet& sheet) {
  std::vector<Entry> found;
  for (const auto& [table, entries] : *sheet.tables.get<Value::Object>()) {
    if (entries.get<Value::Object>() == nullptr) continue;
    for (const auto& [id, entry] : *entries.get<Value::Object>()) {
      if (holds_line(entry, problem.line)) found.push_back({&sheet, table, id});
    }
  }
  if (found.size() > 1) {
    const std::string cause = problem.cause + ' ';
    std::erase_if(found, [&](const Entry& entry) {
      return !cause.starts_with(entry.name()) || std::strchr(".:[ ", cause[entry.name().size()]) == nullptr;
    });
  }
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

class Pruner {
 public:
  Pruner(Mod& mod, const content::Library& below, const Separable& separable)
      : mod_(mod), below_(below), separable_(separable) {}

  // Returns whether every problem lay in something that may go.
  bool leave_out(const core::Problems& problems) {
    if (!std::ranges::all_of(problems, [&](const core::Problem& problem) { return blame(problem); }))
      return false;
    for (auto& [entry, causes] : std::exchange(blamed_, {})) {
      std::erase_if(*entry.sheet->tables.find(entry.table)->get<Value::Object>(),
                    [&id = entry.id](const core::Member& member) { return member.key == id; });
      left_out.push_back({entry.sheet->folder, entry.table, entry.id, std::move(causes)});
    }
    return true;
  }

  std::vector<LeftOut> left_out;

 private:
  struct Blamed {
    Entry entry;
    core::Problems causes;
  };

  bool blame(core::Problem problem) {
    const auto sheet = std::ranges::find(mod_.sheets, problem.file, &content::Sheet::file);
    if (sheet == mod_.sheets.end()) return blame_file(problem);
    const std::optional<Entry> entry = entry_of(problem, *sheet);
    if (!entry) return false;
    if (const LeftOut* needed = needed_by(problem, sheet->folder)) {
      problem.cause =
          fmt::format("{} needs {}.{}, which was left out", entry->name(), needed->table, needed->id);
    } else if (!stands_alone(*entry)) {
      return false;
    }
    const auto known = std::ranges::find(blamed_, *entry, &Blamed::entry);
    (known != blamed_.end() ? *known : blamed_.emplace_back(Blamed{*entry, {}})).causes.push_back(problem);
    return true;
  }

  bool blame_file(const core::Problem& problem) {
    const auto file = std::ranges::find(mod_.layer.files, problem.file,
                                        [&](const auto& each) { return mod_.layer.root + "/" + each.path; });
    if (file == mod_.layer.files.end()) return false;
    const std::string path = core::lower_case(file->path);
    const std::string game = path.substr(0, path.find('/'));
    const bool rules = path.starts_with(game + "/rules/") || path.starts_with(game + "/rules.");
    if (!rules || !separable_.contains(game)) return false;
    left_out.push_back({.game = game, .problems = {problem}});
    return true;
  }

  // A missing reference is reported with its table, and its id in quotes.
  const LeftOut* needed_by(const core::Problem& problem, const std::string& game) const {
    const std::string cause = core::lower_case(problem.cause);
    const auto found = std::ranges::find_if(left_out, [&](const LeftOut& gone) {
      return gone.game == game && !gone.id.empty() &&
             cause.find(fmt::format("no {} '{}'", gone.table, core::lower_case(gone.id))) !=
                 std::string::npos;
    });
    return found == left_out.end() ? nullptr : &*found;
  }

  bool stands_alone(const Entry& entry) {
    const std::string& game = entry.sheet->folder;
    const auto tables = separable_.find(game);
    if (entry.sheet->section != content::Section::rules || tables == separable_.end() ||
        std::ranges::count(tables->second, entry.table) == 0) {
      return false;
    }
    if (!rules_below_.contains(game)) rules_below_[game] = below_.merged(game, content::Section::rules);
    const Value* known = rules_below_[game].find(entry.table);
    return known == nullptr || known->find(entry.id) == nullptr;
  }

  Mod& mod_;
  const content::Library& below_;
  const Separable& separable_;
  std::map<std::string, Value> rules_below_;
  std::vector<Blamed> blamed_;  // in this round
};

}  // namespace

std::optional<std::vector<LeftOut>> prune(Mod& mod, core::Problems problems, const content::Library& below,
                                          const Separable& separable, const Fitting& fit) {
  Pruner pruner(mod, below, separable);
  for (int round = 0; round < most_rounds && pruner.leave_out(problems); ++round) {
    problems = fit(mod.sheets);
    if (problems.empty()) return std::move(pruner.left_out);
  }
  return std::nullopt;
}

}  // namespace store
