// `look.view` in content. Each part of the view is given its own piece.
#pragma once

#include "games/party/view/lobby.hpp"
#include "games/party/view/minigames/arena_look.hpp"
#include "games/party/view/staging/staging.hpp"

namespace party {

struct ViewLook {
  BySeat<SeatLook> seats;
  TownLook town;
  StagingLook staging;
  LobbyLook lobby;
  ArenaLooks arena;  // `look.scene`
};
DW_FIELDS(ViewLook, seats, town, staging, lobby)

}  // namespace party
