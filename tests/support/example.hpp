// The example game, ready to play. A test that includes this links `example`.
#pragma once

#include "example/bot.hpp"
#include "match/bots.hpp"
#include "store/mods.hpp"
#include "support/folders.hpp"

namespace support {

using Example = fireflies::Fireflies;
using ExampleMatch = match::Match<Example>;
using ExampleBots = match::Bots<Example, fireflies::Bot>;

inline platform::Path example_content() {
  return source_folder() / "tests" / "example" / "content";
}

// The example's rules, with a mod's rules.toml laid over them.
inline match::Rulebook<Example> example_rules(const std::string& mod = "") {
  content::Library library = store::install(example_content(), {}, {}).library;
  const core::Problems problems = library.add({"mod", {{"fireflies/rules.toml", mod}}});
  if (!problems.empty()) throw core::Error(problems);
  return match::Rulebook<Example>::load(library);
}

}  // namespace support
