// PLACEHOLDER
#include "games/dash/view/camp/camp_screen.hpp"
namespace dash {
std::unique_ptr<Screen> camp_screen(const Setting& setting, const ZoneLooks&, const CardLook&,
                                    const CampLook&, const State&) {
  return std::make_unique<Blank>(setting);
}
}  // namespace dash
