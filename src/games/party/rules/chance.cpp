// A chance space moves coins or a star between two players.
#include "games/party/rules/mechanics.hpp"

namespace party {

void spin_chance(Referee& referee) {
  State& state = referee.state;
  const SpaceRules& spaces = referee.content.spaces;
  Chance chance{.giver = state.random.pick(all_seats)};
  chance.taker = state.random.pick(rivals_of(chance.giver));
  const Player& giver = state.players[chance.giver];
  // The reels pass over a deal that would change nothing.
  const std::array matters{giver.coins > 0, giver.stars > 0,
                           giver.coins != state.players[chance.taker].coins};
  const int drawn = state.random.weighted(static_cast<int>(matters.size()), [&](int index) {
    return matters[index] ? number_for(spaces.deals, core::enum_values<Deal>[index]) : 0;
  });
  if (drawn < 0) return referee.announce(News::no_luck);
  chance.deal = core::enum_values<Deal>[drawn];
  if (chance.deal == Deal::give_coins) chance.amount = std::min(state.random.pick(spaces.gifts), giver.coins);
  if (chance.deal == Deal::give_star) chance.amount = 1;
  referee.then(chance);
}

void finish(Referee& referee, const Chance& chance) {
  const Goods goods = chance.deal == Deal::give_star ? Goods::stars : Goods::coins;
  Transfer transfer{Cause::chance, goods, chance.giver, chance.taker, chance.amount};
  if (chance.deal == Deal::swap_coins) {
    const int lead = referee.state.players[chance.giver].coins - referee.state.players[chance.taker].coins;
    if (lead < 0) std::swap(transfer.from, transfer.to);
    transfer.amount = std::abs(lead);
  }
  referee.then(transfer);
}

}  // namespace party
