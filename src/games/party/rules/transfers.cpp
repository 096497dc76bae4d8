// Coins, stars and items changing hands.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

void move_coins(Referee& referee, const Transfer& transfer) {
  if (transfer.from != nobody) referee.add_coins(transfer.from, -transfer.amount);
  if (transfer.to != nobody) referee.add_coins(transfer.to, transfer.amount);
  int& bank = referee.state.bank;
  if (transfer.cause == Cause::bank_fee) bank = std::min(bank + transfer.amount, coin_limit);
  if (transfer.cause == Cause::bank_pot) bank = 0;
}

void move_stars(Referee& referee, const Transfer& transfer) {
  if (transfer.from != nobody) referee.add_stars(transfer.from, -transfer.amount);
  if (transfer.to != nobody) referee.add_stars(transfer.to, transfer.amount);
}

void move_item(Referee& referee, const Transfer& transfer) {
  if (transfer.from != nobody) referee.remove_item(transfer.from, *transfer.item);
  if (transfer.to == nobody) return;
  if (referee.state.players[transfer.to].bag_full()) {
    referee.then(Question{.topic = Topic::discard, .seat = transfer.to, .item = transfer.item});
  } else {
    referee.add_item(transfer.to, *transfer.item);
  }
}

}  // namespace

bool fit_to_giver(const State& state, Transfer& transfer) {
  if (transfer.from != nobody) {
    const Player& giver = state.players[transfer.from];
    if (transfer.goods == Goods::item) return std::ranges::count(giver.bag, *transfer.item) > 0;
    transfer.amount = std::min(transfer.amount, transfer.goods == Goods::coins ? giver.coins : giver.stars);
  }
  return transfer.amount > 0;
}

void hand_over(Referee& referee, Transfer transfer) {
  if (!fit_to_giver(referee.state, transfer)) return;
  switch (transfer.goods) {
    case Goods::coins: return move_coins(referee, transfer);
    case Goods::stars: return move_stars(referee, transfer);
    case Goods::item: return move_item(referee, transfer);
  }
}

}  // namespace party
