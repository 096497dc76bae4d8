#include "games/party/rules/prospects.hpp"

namespace party {

bool has_moved(const State& state, Seat seat) {
  return std::ranges::find(state.order, seat) < std::ranges::find(state.order, state.go.seat);
}

std::vector<float> odds_of(int dice, int faces) {
  std::vector<float> odds{1};
  for (int die = 0; die < dice; ++die) {
    std::vector<float> more(odds.size() + faces);
    for (std::size_t total = 0; total < odds.size(); ++total) {
      for (int face = 1; face <= faces; ++face) more[total + face] += odds[total] / core::to_float(faces);
    }
    odds = std::move(more);
  }
  return odds;
}

NextMove next_move(const Content& content, const State& state, Seat seat) {
  const Player& player = state.players[seat];
  return {.from = player.place,
          .hour = hour_after(content, state.clock, has_moved(state, seat) ? 1 : 0),
          .gait = player.reversed ? Gait::backward : Gait::forward,
          .has_key = carries(content, player, Power::gate_key),
          .dice = seat == state.go.seat ? state.go.dice : 1,
          .faces = highest_face(content, player)};
}

Route route_to_star(const State& state, const NextMove& move) {
  const std::vector<Walker> firsts = ways_on(state.board, move.hour, {move.from, move.gait});
  return route_to(state.board, move.hour, firsts, state.star, move.has_key);
}

float chance_of_star(const State& state, const NextMove& move) {
  const std::vector<float> odds = odds_of(move.dice, move.faces);
  float chance = 0;
  for (int total = route_to_star(state, move).steps; total < std::ssize(odds); ++total) chance += odds[total];
  return chance;
}

int steps_to_star_by(const Content& content, const State& state, Walker way, Hour later) {
  const Board& board = state.board;
  const bool has_key = carries(content, state.mover(), Power::gate_key);
  const int direct = route_to(board, state.clock.hour, {way}, state.star, has_key).steps;
  if (direct <= state.go.steps) return direct;
  NextMove onward{.hour = later, .has_key = has_key && board[way.place].kind != Kind::gate};
  int fewest = unreachable;
  for (const Place ending : endings(board, state.clock.hour, way, state.go.steps, has_key)) {
    onward.from = ending;
    fewest = std::min(fewest, state.go.steps + route_to_star(state, onward).steps);
  }
  return fewest;
}

bool would_forfeit_star(const Content& content, const State& state, int price) {
  const int coins = state.mover().coins;
  if (coins < content.turn.star_price || coins - price >= content.turn.star_price) return false;
  const int distance = steps_to(state.board, state.clock.hour, state.star, false)[state.mover().place];
  return distance <= state.go.steps + content.turn.die;
}

}  // namespace party
