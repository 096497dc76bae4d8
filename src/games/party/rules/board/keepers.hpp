// Finds room beside the paths for the stalls, the visitors and the star.
#pragma once

#include "games/party/rules/board/board.hpp"

namespace party {

// Moves each keeper that stands on its own place to a free spot beside it.
void place_keepers(Board& board);

}  // namespace party
