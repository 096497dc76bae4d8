// The `view` and `scene` tables of the look.
#pragma once

#include "games/trails/view/feats.hpp"
#include "games/trails/view/map/map_screen.hpp"
#include "games/trails/view/play/play_screen.hpp"

namespace trails {

struct ViewLook {
  PlayLook play;
  MapLook map;
  Feats feats;
  PlaceLooks places;  // read from `scene`
};
DW_FIELDS(ViewLook, play, map, feats)

}  // namespace trails
