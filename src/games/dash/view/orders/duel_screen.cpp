// PLACEHOLDER
#include "games/dash/view/orders/duel_screen.hpp"
namespace dash {
std::unique_ptr<Screen> duel_screen(const Setting& setting, const ZoneLooks&, const DuelLook&, const Shows&,
                                    const State&) {
  return std::make_unique<Blank>(setting);
}
}  // namespace dash
