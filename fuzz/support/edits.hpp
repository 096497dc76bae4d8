// An input is the name of a sound file and a few edits to its tree of values. Most inputs therefore get past
// the parser, each is small, and a corpus outlives changes to the formats.
#pragma once

#include "core/fields.hpp"
#include "core/random.hpp"
#include "core/value.hpp"

namespace fuzz {

DW_ENUM(Change,
        set,     // to `value`
        borrow,  // the member that the pointer `value` leads to
        erase,   // child number `at`
        repeat,  // child number `at`, `count` more times
        splice)  // `value` in place of `count` bytes from `at`

struct Edit {
  Change change = Change::set;
  std::string pointer;
  core::Value value;
  std::uint32_t at = 0;
  std::uint16_t count = 0;
};
DW_FIELDS(Edit, change, pointer, value, at, count)

// Empty unless it is text or bytes.
std::string_view text_in(const core::Value& value);

// An edit that does not fit the tree does nothing.
void apply(const Edit& edit, core::Value& tree);
Edit invent_edit(const core::Value& tree, core::Random& random);

}  // namespace fuzz
