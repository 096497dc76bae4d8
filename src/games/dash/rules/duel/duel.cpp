// PLACEHOLDER
#include "games/dash/rules/duel/duel.hpp"

namespace dash {

Duel start_duel(const Content&, Sides& sides, core::Seed) {
  return {.length = 120, .intents = std::vector<Intent>(sides.foes.size())};
}
void step_duel(const Content&, Duel& duel, Sides&, const std::optional<Order>&, Events&) {
  if (++duel.age < duel.length) return;
  duel.beat = Beat::over;
  duel.result = DuelResult::won;
}
std::vector<Option> options(const Content&, const Duel&, const Sides&) {
  return {};
}
Refused order_refusal(const Content&, const Duel&, const Sides&, const Order&) {
  return {};
}
std::vector<Forecast> forecast(const Content&, const Sides&, Who, const Intent&) {
  return {};
}
void check_cards(const Content&, Mismatches&) {}
void validate(const Content&, const Sides&, const Duel&, core::Problems&) {}

}  // namespace dash
