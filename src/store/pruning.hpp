// Saves what it can of a broken mod, by leaving out the entries that stand alone.
#pragma once

#include <functional>

#include "content/library.hpp"

namespace store {

// By game: the tables of its rules in which an entry that a mod adds may be left out alone.
using Separable = std::map<std::string, std::vector<std::string>, std::less<>>;

// `table` and `id` are empty for a whole file.
struct LeftOut {
  std::string game;
  std::string table;
  std::string id;
  core::Problems problems;
};

struct Mod {
  content::Layer layer;
  content::Sheets sheets;  // of the files that could be parsed
};

// Returns the mistakes that show when these are laid over the content.
using Fitting = std::function<core::Problems(const content::Sheets&)>;

// Takes out of `mod` what its `problems` lie in, and then whatever needed that, until the rest passes `fit`.
// Returns nothing if some mistake lies neither in a separable entry that `below` lacks, nor in an unreadable
// rules file of a game that has such tables.
std::optional<std::vector<LeftOut>> prune(Mod& mod, core::Problems problems, const content::Library& below,
                                          const Separable& separable, const Fitting& fit);

}  // namespace store
