// Turns an order into one hero's input.
#pragma once

#include "games/quest/bot/legs.hpp"
#include "games/quest/bot/order.hpp"

namespace quest {

struct Doer {
  const Content& content;
  const State& state;
  core::Seat seat;
  Legs& legs;

  // For the hero whom the order names.
  Input carry_out(const Order& order) const;
  // For the other, when there are two players and the order is for both.
  Input come_along(const Order& order) const;
};

}  // namespace quest
