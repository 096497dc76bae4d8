// The star, and the ranks that stars decide.
#include "games/party/rules/mechanics.hpp"

namespace party {

void place_star(State& state) {
  std::vector<Place> sites;
  for (Place place = 0; place < state.board.size(); ++place) {
    if (state.board[place].star_site && place != state.star) sites.push_back(place);
  }
  if (!sites.empty()) state.star = state.random.pick(sites);
}

void offer_star(Referee& referee) {
  if (referee.mover().coins < referee.content.turn.star_price) return referee.announce(News::too_poor);
  referee.ask(Topic::star);
}

void buy_star(Referee& referee) {
  referee.charge(Cause::star, referee.content.turn.star_price);
  referee.then(Transfer{Cause::star, Goods::stars, nobody, referee.seat()});
  referee.then(Chore{Task::move_star});
  referee.then(Notice{News::star_moves});
}

int rank_of(const State& state, Seat seat) {
  const auto is_ahead = [&](Seat rival) {
    return rival == state.winner || state.players[rival].worth() > state.players[seat].worth();
  };
  return seat == state.winner ? 0 : static_cast<int>(std::ranges::count_if(rivals_of(seat), is_ahead));
}

}  // namespace party
