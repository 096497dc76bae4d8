#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/contract.hpp"
#include "core/value.hpp"

namespace ui {

// What fills one {placeholder}.
struct Filler {
  Filler(std::string_view key, std::string_view value) : name(key), text(value) {}
  Filler(std::string_view key, std::integral auto number) : name(key), text(std::to_string(number)) {}

  std::string name;
  std::string text;
};
using Fillers = std::vector<Filler>;

// A table's text and number members, by their keys.
Fillers fillers_of(const core::Value& table);

// Every line that the program shows passes through here.
struct Texts {
  // The entry for `key` with its placeholders filled. A key with no entry is its own text: that is how the
  // names written in content pass through, and how a translation replaces them. What fills a placeholder is
  // never read again, so a player's name stays as it was typed.
  std::string operator()(std::string_view key, const Fillers& fillers = {}) const;
  std::string operator()(const core::Refusal& refusal) const;

  std::map<std::string, std::string, std::less<>> text;
};
DW_FIELDS(Texts, text)

}  // namespace ui
