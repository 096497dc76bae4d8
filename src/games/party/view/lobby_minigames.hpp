// The lobby's second page: every minigame, to play on its own.
#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

// Its place on the page, for the focus.
int tile_of(const Content& content, Ref<Minigame> game);
// Returns the one that was pressed. A phone has a button that clears `open`.
std::optional<Ref<Minigame>> offer_minigames(const Setting& setting, Rect room, bool& night, bool& open);

}  // namespace party
