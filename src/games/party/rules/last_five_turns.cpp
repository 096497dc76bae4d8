// The last turns double blue and red, and bring duels.
#include "games/party/rules/mechanics.hpp"

namespace party {

bool in_last_turns(const Content& content, const State& state) {
  return state.turn > 0 && state.turns - state.turn < content.turn.last_turns;
}

int space_factor(const Content& content, const State& state) {
  return in_last_turns(content, state) ? content.turn.last_factor : 1;
}

// The rival is settled before the space takes effect, since the Baron may move everyone.
void meet_rival(Referee& referee) {
  State& state = referee.state;
  if (!in_last_turns(referee.content, state)) return;
  std::vector<Seat> met;
  for (const Seat rival : rivals_of(referee.seat())) {
    const Player& player = state.players[rival];
    if (player.place == state.mover().place && player.coins > 0) met.push_back(rival);
  }
  if (!met.empty()) referee.then(Chore{Task::challenge, state.random.pick(met)});
}

void challenge_on_landing(Referee& referee, Seat rival) {
  if (rival == nobody || referee.mover().coins == 0 || referee.state.players[rival].coins == 0) return;
  challenge(referee, rival);
}

void challenge(Referee& referee, Seat rival) {
  referee.announce(News::duel, rival);
  referee.ask(Topic::stake, rival);
}

// Each usual stake that both can cover, and then all that the poorer one has.
Choices stake_choices(const Content& content, const State& state, Seat rival) {
  const std::vector<int>& usual = content.wagers.duel_stakes;
  const int most = std::min({state.mover().coins, state.players[rival].coins, usual.back()});
  Choices all;
  const auto offer = [&](int coins) { all.push_back({{.verb = Verb::stake, .coins = coins}, coins}); };
  for (const int coins : usual) {
    if (coins < most) offer(coins);
  }
  offer(most);
  return all;
}

void stake_duel(Referee& referee, Seat rival, int coins) {
  referee.charge(Cause::duel, coins);
  referee.then(Transfer{Cause::duel, Goods::coins, rival, nobody, coins});
  referee.then(Chore{Task::hold_duel, rival, 2 * coins});
}

}  // namespace party
