// What the readers of text refuse. docs/modding.md lists the same numbers.
#pragma once

#include <cstddef>

namespace content {

constexpr std::size_t max_file_bytes = 4U << 20U;
constexpr std::size_t max_folder_bytes = 32U << 20U;
constexpr std::size_t max_folder_files = 2000;
constexpr std::size_t max_table_keys = 10'000;
constexpr std::size_t max_values = 4'000'000;  // in one JSON or CBOR document
constexpr int max_depth = 32;

}  // namespace content
