// What the reader of Tiled maps refuses. docs/trails-stages.md lists the same numbers.
#pragma once

#include <cstddef>

namespace tiled {

constexpr std::size_t max_file_bytes = 16U << 20U;
constexpr std::size_t max_total_bytes = 64U << 20U;  // of a map, its tilesets and its templates
constexpr std::size_t max_files = 200;
constexpr std::size_t max_chain = 8;  // files that each name the next
constexpr int max_nesting = 12;       // groups within groups
constexpr std::size_t max_layers = 1000;
constexpr int max_cells = 4'000'000;  // empty ones too, over all layers and chunks
constexpr int max_tiles = 1'000'000;
constexpr int max_objects = 10'000;
constexpr std::size_t max_points = 1000;  // of one polyline
constexpr std::size_t max_properties = 100;
constexpr std::size_t max_text_bytes = 10'000;  // of a name, a class or a property
constexpr int max_coordinate = 100'000;         // tiles from the origin
constexpr int max_tile_side = 4096;             // pixels

}  // namespace tiled
