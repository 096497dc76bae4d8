// What a game's solver hands to `duskwheel solve`.
#pragma once

#include "core/value.hpp"

namespace match {

struct Verdict {
  std::optional<std::string> failure;  // why there is no proof
  std::string report;                  // for people
  core::Value figures;                 // the same for programs, as a table
};

template <class Input>
struct Solved {
  Verdict verdict;
  std::vector<Input> inputs;  // the proof: one seat's, for each tick
};

}  // namespace match
