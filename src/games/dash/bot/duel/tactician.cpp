// PLACEHOLDER
#include "games/dash/bot/duel/tactician.hpp"
namespace dash {
Order choose_order(const Content& content, const Duel&, const Sides&, Skill, core::Random&) {
  return {.ability = content.duel.attack};
}
}  // namespace dash
