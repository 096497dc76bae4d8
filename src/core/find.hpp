// Searches that give a pointer to the first match, or null.
#pragma once

#include <algorithm>

namespace core {

// `key` is a member, or a function of an element.
auto* find_by(auto& range, const auto& wanted, const auto& key) {
  const auto found = std::ranges::find(range, wanted, key);
  return found == range.end() ? nullptr : &*found;
}

auto* find_where(auto& range, const auto& is_wanted) {
  const auto found = std::ranges::find_if(range, is_wanted);
  return found == range.end() ? nullptr : &*found;
}

}  // namespace core
