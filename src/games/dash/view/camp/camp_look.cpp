#include "games/dash/view/camp/camp_look.hpp"

namespace dash {

void check(const Miniature& miniature, core::Check& that) {
  that.within(miniature.size, 0.1F, 30);
  that.all_within(miniature.at, -30, 30);
}

void check(const RegionLook& region, core::Check& that) {
  that.within(region.hills, 0, 10);
  that.all_within(region.coasts, -20, 10);
}

}  // namespace dash
