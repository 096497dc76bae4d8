// Bonus stars, a roll-off for a tie, and the ceremony.
#include "games/party/rules/mechanics.hpp"

namespace party {

int merit(const Player& player, Award award) {
  switch (award) {
    case Award::minigame_coins: return player.minigame_coins;
    case Award::peak_coins: return player.peak_coins;
    case Award::happenings: break;
  }
  return player.happenings;
}

int best_merit(const State& state, Award award) {
  int best = 0;
  for (const Player& player : state.players) best = std::max(best, merit(player, award));
  return best;
}

void begin_finale(Referee& referee) {
  const BySeat<Player>& players = referee.state.players;
  referee.then(Notice{News::finale});
  for (const Award award : core::enum_values<Award>) {
    const int best = best_merit(referee.state, award);
    if (best == 0) continue;
    Bonus bonus{award};
    for (const Seat seat : all_seats) bonus.winners[seat] = merit(players[seat], award) == best;
    referee.then(bonus);
  }
  referee.then(Chore{Task::name_winner});
}

void name_winner(Referee& referee) {
  record_history(referee.state);
  RollOff tie{.opening = false};
  for (const Seat seat : all_seats) tie.rolling[seat] = rank_of(referee.state, seat) == 0;
  if (std::ranges::count(tie.rolling, true) > 1) return referee.then(tie);
  crown(referee, static_cast<Seat>(std::ranges::find(tie.rolling, true) - tie.rolling.begin()));
}

void crown(Referee& referee, Seat winner) {
  referee.state.winner = winner;
  referee.then(Ceremony{});
}

}  // namespace party
