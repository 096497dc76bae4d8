// PLACEHOLDER
#include "games/dash/bot/run/sprinter.hpp"
namespace dash {
Sprinter::Sprinter(Skill, core::Seed) {}
Moves Sprinter::play(const Content&, const Run&, const Sides&) {
  return {};
}
}  // namespace dash
