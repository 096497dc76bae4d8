// `look.view` and `look.scene`.
#pragma once

#include "games/dash/view/camp/camp_screen.hpp"
#include "games/dash/view/feats.hpp"
#include "games/dash/view/orders/duel_screen.hpp"
#include "games/dash/view/run/run_screen.hpp"

namespace dash {

struct ViewLook {
  Emblems emblems;
  ZoneLooks zones;
  RunLook run;
  DuelLook duel;
  CardLook cards;
  CampLook camp;
  Feats feats;
  float hurry = 3;  // how much faster a duel plays while the button is held
  Shows shows;      // `look.scene`
};
DW_FIELDS(ViewLook, emblems, zones, run, duel, cards, camp, feats, hurry)

inline void check(const ViewLook& look, core::Check& that) {
  that.within(look.hurry, 1, 8);
}

}  // namespace dash
