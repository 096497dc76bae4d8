// How `sim` and `replay` print a run.
#pragma once

#include <string>
#include <vector>

#include "match/standing.hpp"

namespace commands {

struct Result {
  std::string_view game;
  core::Seed seed = 0;
  match::Standing standing;
};

// What `json_line` holds.
core::Value json_fields(const Result& result);
std::string json_line(const Result& result);
// A row for each run, and for several runs a last one with the medians.
std::string results_table(const std::vector<Result>& results);

}  // namespace commands
