#pragma once

#include "tiled/node.hpp"

namespace tiled {

// A tile's number among all of a map's tilesets, under four bits of flips. 0 is no tile.
using GlobalId = std::uint32_t;

// Nothing unless it is a whole number that fits.
std::optional<GlobalId> global_id_in(const core::Value& value);

// The `data` of a layer or of one of its chunks, which must fill `size`, in the layer's encoding.
std::vector<GlobalId> decode_cells(const Node& holder, const Node& layer, Cell size);

}  // namespace tiled
