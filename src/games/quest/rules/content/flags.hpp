// The story, the puzzles and the hour all speak through one set of named flags.
#pragma once

#include <string>

#include "core/check.hpp"
#include "core/find.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"

namespace quest {

using core::flat;
using core::lifted;
using core::Ref;
using core::Tick;
using core::Vec2;
using core::Vec3;
using Cell = glm::ivec2;

// Every term must hold. "a" is set, "!a" is not, and "a|b" is either.
using Condition = std::vector<std::string>;

// The rules keep these, one for each tool that the party owns, and `seen_` with the id of each map visited.
constexpr std::string_view night_flag = "night";
constexpr std::string_view parted_flag = "parted";
constexpr std::string_view seen_prefix = "seen_";

struct Flags {
  std::vector<std::string> names;  // in order

  bool has(std::string_view name) const;
  // An empty name is no flag.
  void set(std::string_view name, bool on = true);
  bool meet(const Condition& condition) const;
};
DW_FIELDS(Flags, names)
void check(const Flags& flags, core::Check& that);

// The flags that a condition asks about.
std::vector<std::string_view> flags_in(const Condition& condition);

}  // namespace quest
