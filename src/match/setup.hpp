// Reads `--set KEY=VALUE` into any game's Setup.
#pragma once

#include <string>
#include <vector>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "match/rulebook.hpp"

namespace match {

// `defaults` with each KEY=VALUE laid over it. Throws an Error for anything of another form.
core::Value with_assignments(core::Value defaults, const std::vector<std::string>& assignments);

// Throws an Error that names each wrong key or value, with the valid ones.
template <Game G>
typename G::Setup parse_setup(const Rulebook<G>& rulebook, const std::vector<std::string>& assignments) {
  using Setup = typename G::Setup;
  const core::Value wanted = with_assignments(core::encode(Setup{}, rulebook.catalog), assignments);
  return core::decode<Setup>(wanted, core::Decoder::Source::authored, rulebook.catalog);
}

}  // namespace match
