#include "games/quest/rules/content/flags.hpp"

namespace quest {
namespace {

// Whether `test(name, wanted)` is true of any of a term's alternatives.
bool any_alternative(std::string_view term, const auto& test) {
  for (;;) {
    const std::size_t bar = term.find('|');
    const std::string_view name = term.substr(0, bar);
    if (name.starts_with('!') ? test(name.substr(1), false) : test(name, true)) return true;
    if (bar == std::string_view::npos) return false;
    term.remove_prefix(bar + 1);
  }
}

}  // namespace

bool Flags::has(std::string_view name) const {
  return std::binary_search(names.begin(), names.end(), name);
}

void Flags::set(std::string_view name, bool on) {
  if (name.empty()) return;
  const auto place = std::lower_bound(names.begin(), names.end(), name);
  const bool there = place != names.end() && *place == name;
  if (on && !there) names.emplace(place, name);
  if (!on && there) names.erase(place);
}

bool Flags::meet(const Condition& condition) const {
  return std::ranges::all_of(condition, [&](const std::string& term) {
    return any_alternative(term, [&](std::string_view name, bool wanted) { return has(name) == wanted; });
  });
}

void check(const Flags& flags, core::Check& that) {
  that.holds(flags.names, std::ranges::adjacent_find(flags.names, std::greater_equal{}) == flags.names.end(),
             "must be in order, with none twice");
}

std::vector<std::string_view> flags_in(const Condition& condition) {
  std::vector<std::string_view> found;
  for (const std::string& term : condition) {
    any_alternative(term, [&](std::string_view name, bool /*wanted*/) {
      found.push_back(name);
      return false;
    });
  }
  return found;
}

}  // namespace quest
