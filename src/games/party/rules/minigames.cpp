// Which minigame is played, who is on which side, and what it pays.
#include <functional>

#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

void begin_playing(Referee& referee, Group group, const Sides& sides, Playing playing) {
  State& state = referee.state;
  const Ref<Minigame> game = draw_minigame(referee.content.minigame, state, group);
  state.contest = open_contest(referee.content.minigame, game, sides, state.clock.hour, state.random.next());
  referee.then(playing);
}

// Players who tie split the shares of the places that they cover. Odd coins go to the best.
BySeat<int> split_pot(const Round& round, const BySeat<int>& shares, int pot) {
  BySeat<int> places{};
  for (const Seat seat : all_seats) places[seat] = place_of(round, seat);
  BySeat<int> coins{};
  int left = pot;
  for (const Seat seat : all_seats) {
    if (!round.plays(seat)) continue;
    const auto tied = static_cast<int>(std::ranges::count(places, places[seat]));
    int share = 0;
    for (int place = places[seat]; place < std::min(places[seat] + tied, seat_count); ++place)
      share += shares[place];
    coins[seat] = pot * share / (100 * tied);
    left -= coins[seat];
  }
  for (Seat seat = 0; left > 0; seat = (seat + 1) % seat_count) {
    if (places[seat] != 0) continue;
    ++coins[seat];
    --left;
  }
  return coins;
}

BySeat<int> winnings(const Content& content, const Round& round, const Playing& playing) {
  if (playing.purpose == Purpose::battle) return split_pot(round, content.wagers.battle_shares, playing.pot);
  if (playing.purpose == Purpose::duel) return split_pot(round, {100}, playing.pot);
  BySeat<int> coins{};
  for (const Seat seat : all_seats) coins[seat] = wins(round, seat) ? content.turn.minigame_prize : 0;
  return coins;
}

}  // namespace

Ref<Minigame> draw_minigame(const core::Table<Minigame>& games, State& state, Group group) {
  const auto in_group = [&](Ref<Minigame> game) { return games[game].group() == group; };
  std::vector<Ref<Minigame>> all = games.refs();
  std::erase_if(all, std::not_fn(in_group));
  std::vector<Ref<Minigame>> fresh = all;
  std::erase_if(fresh, [&](Ref<Minigame> game) { return std::ranges::count(state.played, game) > 0; });
  if (fresh.empty()) {
    // The group begins again, but not with the game that ended it.
    fresh = all;
    if (fresh.size() > 1)
      std::erase(fresh, *std::find_if(state.played.rbegin(), state.played.rend(), in_group));
    std::erase_if(state.played, in_group);
  }
  return state.played.emplace_back(state.random.pick(fresh));
}

void hold_minigame(Referee& referee) {
  BySeat<Player>& players = referee.state.players;
  for (Player& player : players) {
    if (player.tint == Tint::none) player.tint = referee.state.random.chance(0.5F) ? Tint::blue : Tint::red;
  }
  const auto blues = std::ranges::count(players, Tint::blue, &Player::tint);
  if (blues == 0 || blues == seat_count) return begin_playing(referee, Group::free_for_all, all_seats, {});
  // A lone player's side is the first.
  const Tint first = blues == 3 ? Tint::red : Tint::blue;
  Sides sides{};
  for (const Seat seat : all_seats) sides[seat] = players[seat].tint == first ? 0 : 1;
  begin_playing(referee, blues == 2 ? Group::two_against_two : Group::one_against_three, sides, {});
}

void call_battle(Referee& referee) {
  State& state = referee.state;
  const int stake = state.random.pick(referee.content.wagers.battle_stakes);
  int pot = 0;
  for (const Player& player : state.players) pot += std::min(stake, player.coins);
  if (pot == 0) return referee.announce(News::no_luck);
  referee.announce(News::battle);
  for (const Seat seat : state.order)
    referee.then(Transfer{Cause::battle, Goods::coins, seat, nobody, stake});
  referee.then(Chore{.task = Task::hold_battle, .pot = pot});
}

void hold_battle(Referee& referee, int pot) {
  add_capped(referee.state.tally.battle, 1);
  begin_playing(referee, Group::free_for_all, all_seats, {Purpose::battle, pot});
}

void hold_duel(Referee& referee, Seat rival, int pot) {
  if (rival == referee.seat()) return;
  add_capped(referee.state.tally.duel, 1);
  Sides sides{benched, benched, benched, benched};
  sides[referee.seat()] = 0;
  sides[rival] = 1;
  begin_playing(referee, Group::duel, sides, {Purpose::duel, pot});
}

void finish(Referee& referee, const Playing& playing) {
  State& state = referee.state;
  const Round& round = state.contest->round;
  const Payout payout{winnings(referee.content, round, playing)};
  const auto first_winner = std::ranges::find_if(all_seats, [&](Seat seat) { return wins(round, seat); });
  // Stakes that come back after a draw are not winnings.
  if (first_winner != all_seats.end()) {
    for (const Seat seat : all_seats) add_capped(state.players[seat].minigame_coins, payout.coins[seat]);
    if (playing.purpose == Purpose::alone) state.winner = *first_winner;
  }
  referee.then(payout);
}

// A minigame on its own stays on show when the match is over.
void finish(Referee& referee, const Payout& /*payout*/) {
  if (!referee.state.agenda.empty()) referee.state.contest.reset();
}

}  // namespace party
