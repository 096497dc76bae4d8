// The Baron's wheel of misfortune.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

bool would_bite(const State& state, Misfortune misfortune) {
  const auto anyone_differs_in = [&](auto field) {
    return std::ranges::count(state.players, state.mover().*field, field) < seat_count;
  };
  switch (misfortune) {
    case Misfortune::fine: return state.mover().coins > 0;
    case Misfortune::shuffle: return anyone_differs_in(&Player::place);
    case Misfortune::share_out: return anyone_differs_in(&Player::coins);
    case Misfortune::lost_item: return !state.mover().bag.empty();
    case Misfortune::curse: break;
  }
  return true;
}

// Everyone takes the place of the next in a random ring, so nobody keeps their own.
void shuffle_places(Referee& referee) {
  BySeat<Seat> ring = all_seats;
  referee.state.random.shuffle(ring);
  Journey journey{Means::shuffle};
  for (int index = 0; index < seat_count; ++index) {
    journey.to[ring[index]] = referee.state.players[ring[(index + 1) % seat_count]].place;
  }
  referee.then(journey);
}

// The Baron keeps what will not divide.
void share_out_coins(Referee& referee) {
  const BySeat<Player>& players = referee.state.players;
  int total = 0;
  for (const Player& player : players) total += player.coins;
  const int share = total / seat_count;
  for (const Seat seat : all_seats) {
    const int excess = players[seat].coins - share;
    if (excess > 0) referee.then(Transfer{Cause::baron, Goods::coins, seat, nobody, excess});
  }
  for (const Seat seat : all_seats) {
    const int lack = share - players[seat].coins;
    if (lack > 0) referee.then(Transfer{Cause::baron, Goods::coins, nobody, seat, lack});
  }
}

void seize_item(Referee& referee) {
  if (referee.mover().bag.empty()) return;
  const Ref<Item> item = referee.state.random.pick(referee.mover().bag);
  referee.then(Transfer{Cause::baron, Goods::item, referee.seat(), nobody, 1, item});
}

}  // namespace

void spin_barons_wheel(Referee& referee) {
  constexpr auto& wheel = core::enum_values<Misfortune>;
  const int drawn = referee.state.random.weighted(static_cast<int>(wheel.size()), [&](int index) {
    const bool possible = would_bite(referee.state, wheel[index]);
    return possible ? number_for(referee.content.spaces.misfortunes, wheel[index]) : 0;
  });
  if (drawn < 0) return referee.announce(News::no_luck);
  referee.then(BaronsWheel{wheel[drawn]});
}

void finish(Referee& referee, const BaronsWheel& wheel) {
  switch (wheel.misfortune) {
    case Misfortune::fine:
      return referee.charge(Cause::baron, referee.state.random.pick(referee.content.spaces.fines));
    case Misfortune::shuffle: return shuffle_places(referee);
    case Misfortune::curse:
      for (Player& player : referee.state.players) player.reversed = true;
      return referee.announce(News::curse);
    case Misfortune::share_out: return share_out_coins(referee);
    case Misfortune::lost_item: return seize_item(referee);
  }
}

}  // namespace party
