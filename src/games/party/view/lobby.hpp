// Where a match is set up: who plays, on which board and for how long, or which one minigame.
#pragma once

#include "games/party/view/common/setting.hpp"
#include "ui/diorama.hpp"

namespace party {

// The colours of a board's little map.
struct MapLook {
  Color ground;
  Color path;
  Color gear;
  Color blue;
  Color red;
  Color happening;
  Color other;
};
DW_FIELDS(MapLook, ground, path, gear, blue, red, happening, other)

// `look.view.lobby` in content.
struct LobbyLook {
  ui::DioramaRecipe scene;
  std::string music;
  MapLook map;
  std::vector<int> turns;        // the lengths on offer
  float turn_minutes = 1.5F;     // a turn's rough length
  float person_minutes = 0.15F;  // and what each person adds to it
};
DW_FIELDS(LobbyLook, scene, music, map, turns, turn_minutes, person_minutes)
void check(const LobbyLook& look, core::Check& that);

std::unique_ptr<ui::SetupView<Party>> make_lobby(const Setting& setting, const LobbyLook& look);

}  // namespace party
