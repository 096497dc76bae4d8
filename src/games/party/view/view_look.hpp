// `look.view` in content. Each part of the view is given its own piece.
#pragma once

#include "games/party/view/lobby.hpp"
#include "games/party/view/minigames/arena_look.hpp"
#include "games/party/view/staging/staging.hpp"

namespace party {

struct Speeds {
  float hurry = 1;  // times as fast
  float quick_cpus = 1;
  float respite = 0;  // seconds for which a minigame stands still after a pause
};
DW_FIELDS(Speeds, hurry, quick_cpus, respite)

inline void check(const Speeds& speeds, core::Check& that) {
  that.within(speeds.respite, 0, 5);
  that.within(speeds.hurry, 1, ui::Requests::fastest);
  that.within(speeds.quick_cpus, 1, ui::Requests::fastest);
}

struct ViewLook {
  BySeat<SeatLook> seats;
  Speeds speed;
  TownLook town;
  StagingLook staging;
  LobbyLook lobby;
  ArenaLooks arena;  // `look.scene`
};
DW_FIELDS(ViewLook, seats, speed, town, staging, lobby)

}  // namespace party
