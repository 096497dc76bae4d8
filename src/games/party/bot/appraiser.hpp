// What coins, items and thefts are worth to one player, in coins.
#pragma once

#include "games/party/rules/queries.hpp"

namespace party {

struct Appraiser {
  const Content& content;
  const State& state;
  const Judgement& judgement;
  Seat seat;

  const Player& player() const { return state.players[seat]; }
  int turns_after_this() const { return state.turns - state.turn; }

  // What it hurts to pay. The rich feel it less.
  float cost_of(int coins) const;
  // What each coin's worth of harm to that rival is worth.
  float grudge(Seat rival) const;
  // The Ghost's two services, less their fees.
  float coin_theft(Seat rival) const;
  float star_theft(Seat rival) const;
  // The best that can be had of him with that many coins, or 0.
  float best_theft(int coins) const;
  // Of calling the Magpie on that rival.
  float item_theft(Seat rival) const;
  // Of having the item for a later turn, along with that many coins.
  float keeping(Ref<Item> item, int coins) const;
  // The most that it cares to stake against that rival.
  float stake_against(Seat rival) const;
};

}  // namespace party
