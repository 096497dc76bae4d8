// The parcel cart and its courier by day, and the coach by night.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

bool is_morning(const Clock& clock) {
  return clock.hour == Hour::day && clock.turn == 1;
}

}  // namespace

void pass_cart(Referee& referee) {
  if (referee.state.clock.hour != Hour::day) return;
  const std::optional<Order>& order = referee.mover().order;
  if (!order) return referee.ask(Topic::cart);
  const std::vector<CartWare>& wares = referee.content.cart.wares;
  const auto ware = std::ranges::find(wares, order->item, &CartWare::item);
  if (ware != wares.end()) referee.pay(Cause::cart_refund, ware->refund);
}

Choices cart_choices(const Content& content, const State& state) {
  Choices all;
  for (const CartWare& ware : content.cart.wares) {
    all.push_back(priced(state, {Verb::buy, ware.item}, content.cart.price));
  }
  return all;
}

void place_order(Referee& referee, Ref<Item> item) {
  referee.mover().order = {item, referee.content.cart.parcels};
  referee.charge(Cause::cart_order, referee.content.cart.price);
}

std::vector<int> delivery_turns(const Content& content, const State& state) {
  std::vector<int> turns;
  Clock clock = state.clock;
  for (int turn = state.turn + 1; std::ssize(turns) < content.cart.parcels; ++turn) {
    advance_clock(content, clock);
    if (is_morning(clock)) turns.push_back(turn);
  }
  return turns;
}

void deliver_parcel(Referee& referee) {
  Player& customer = referee.mover();
  if (!customer.order || !is_morning(referee.state.clock) || customer.bag_full()) return;
  add_capped(referee.state.tally.delivery, 1);
  referee.give(Cause::delivery, customer.order->item);
  if (--customer.order->left == 0) customer.order.reset();
}

void pass_coach(Referee& referee) {
  if (referee.state.clock.hour == Hour::night) referee.ask(Topic::coach);
}

void ride_coach(Referee& referee) {
  add_capped(referee.state.tally.coach, 1);
  referee.charge(Cause::coach, referee.content.days.coach_fare);
  referee.carry(Means::coach, referee.state.board.drop_off);
}

}  // namespace party
