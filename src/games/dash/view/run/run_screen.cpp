// PLACEHOLDER
#include "games/dash/view/run/run_screen.hpp"
namespace dash {
std::unique_ptr<Screen> run_screen(const Setting& setting, const ZoneLooks&, const RunLook&, const State&) {
  return std::make_unique<Blank>(setting);
}
}  // namespace dash
