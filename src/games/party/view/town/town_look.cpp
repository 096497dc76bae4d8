#include "games/party/view/town/town_look.hpp"

namespace party {
namespace townscape {

void check(const Sowing& sowing, core::Check& that) {
  that.not_empty(sowing.models);
  that.within(sowing.density, 0, 100);
  that.all_within(sowing.scale, 0.1, 5);
  that.within(sowing.turn, 0, 180);
  that.within(sowing.spread, 0, 1);
}

void check(const Theme& theme, core::Check& that) {
  that.not_empty(theme.liveries);
  that.not_empty(theme.houses);
  that.not_empty(theme.trees);
  that.not_empty(theme.edging);
  that.within(theme.sea.level, -1.5, -0.5);
  that.within(theme.parks, 0, 1);

  that.within(theme.beach, 0, 1);
}

}  // namespace townscape

void check(const TownLook& look, core::Check& that) {
  that.within(look.dusk_seconds, 0.1, 20);
  that.within(look.fog_depth, 20, 400);
  that.within(look.gear_speed, 0.1, 10);
  that.within(look.spinning_gear_speed, 1, 50);
}

}  // namespace party
