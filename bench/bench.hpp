#pragma once

#include <benchmark/benchmark.h>

#include "app/collection.hpp"

namespace bench {

// The argument with which the program does what `duskwheel` does up to its first frame, and stops.
constexpr std::string_view launch_argument = "--launch-to-title";

store::Installed built_in_content();
// With `changes` laid over the built-in content.
std::unique_ptr<const app::Collection> load_collection(const std::vector<content::File>& changes = {});

}  // namespace bench
