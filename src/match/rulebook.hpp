#pragma once

#include <string>

#include "core/pack.hpp"
#include "match/game.hpp"

namespace match {

// Says which rules a file was written under. Under an equal stamp, the same inputs play out the same.
struct Stamp {
  std::string game;
  int rules_version = 0;
  core::Hash content_hash = 0;
  bool operator==(const Stamp&) const = default;
};
DW_FIELDS(Stamp, game, rules_version, content_hash)

// A game's checked content, and what files need to know about it. It must outlive the matches that use it.
template <Game G>
struct Rulebook {
  explicit Rulebook(typename G::Content checked)
      : content(std::move(checked)),
        catalog(core::catalog_of(content)),
        stamp{std::string(G::id), G::rules_version, core::hash_of(content)} {}

  // Throws an Error that lists every mistake in the content.
  static Rulebook load(const content::Library& library) {
    core::Problems problems;
    typename G::Content loaded = G::load(library, problems);
    if (!problems.empty()) throw core::Error(problems);
    return Rulebook(std::move(loaded));
  }

  typename G::Content content;
  core::Catalog catalog;
  Stamp stamp;
};

}  // namespace match
