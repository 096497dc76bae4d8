// The Ghost steals to order.
#include "games/party/rules/mechanics.hpp"

namespace party {

Choices ghost_choices(const Content& content, const State& state) {
  Choices all;
  for (const Seat rival : rivals_of(state.go.seat)) {
    all.push_back(priced(state, {.verb = Verb::steal_coins, .rival = rival}, content.ghost.coins_price));
    require(all.back(), state.players[rival].coins > 0, "refusal.no_coins", name_at(content, state, rival));
  }
  for (const Seat rival : rivals_of(state.go.seat)) {
    all.push_back(priced(state, {.verb = Verb::steal_star, .rival = rival}, content.ghost.star_price));
    require(all.back(), state.players[rival].stars > 0, "refusal.no_stars", name_at(content, state, rival));
  }
  return all;
}

void send_ghost(Referee& referee, const Command& command) {
  const GhostRules& ghost = referee.content.ghost;
  State& state = referee.state;
  const bool star = command.verb == Verb::steal_star;
  add_capped(state.tally.ghost, 1);
  referee.charge(Cause::ghost, star ? ghost.star_price : ghost.coins_price);
  if (referee.spend(command.rival, Power::ward)) {
    return referee.then(Notice{News::foiled, command.rival, referee.seat()});
  }
  const int haul = star ? 1 : state.random.between(ghost.least_haul, ghost.most_haul);
  referee.then(
      Transfer{Cause::ghost, star ? Goods::stars : Goods::coins, command.rival, referee.seat(), haul});
}

}  // namespace party
