// The lobby's second page: every minigame, to play on its own.
#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

// The minigames have the first places on the page, in their table's order. Returns the one that was pressed.
std::optional<Ref<Minigame>> offer_minigames(const Setting& setting, Rect room, bool& night);

}  // namespace party
