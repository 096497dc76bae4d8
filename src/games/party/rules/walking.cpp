// A move, stride by stride: junctions, gates, and whatever is met in passing.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

std::vector<Walker> movers_ways(const State& state) {
  return ways_on(state.board, state.clock.hour, {state.mover().place, state.go.gait});
}

void pass(Referee& referee, const Node& node) {
  switch (node.kind) {
    case Kind::bank:
      if (referee.state.go.steps > 0) referee.charge(Cause::bank_fee, referee.content.spaces.bank_fee);
      break;
    case Kind::shop: referee.ask(Topic::shop); break;
    case Kind::ghost: referee.ask(Topic::ghost); break;
    case Kind::cart: pass_cart(referee); break;
    case Kind::coach: pass_coach(referee); break;
    default: break;
  }
}

}  // namespace

void walk(Referee& referee) {
  if (referee.state.go.steps == 0) return referee.then(Chore{Task::land});
  Choices open = path_choices(referee.content, referee.state);
  std::erase_if(open, [](const Choice& choice) { return choice.refusal.has_value(); });
  if (open.size() > 1) return referee.ask(Topic::path);
  take_path(referee, open.front().command.place);
}

Choices path_choices(const Content& content, const State& state) {
  const bool has_key = carries(content, state.mover(), Power::gate_key);
  Choices all;
  for (const Walker way : movers_ways(state)) {
    all.push_back({{.verb = Verb::go, .place = way.place}});
    require(all.back(), has_key || state.board[way.place].kind != Kind::gate, "refusal.locked");
  }
  return all;
}

void take_path(Referee& referee, Place place) {
  State& state = referee.state;
  const std::vector<Walker> ways = movers_ways(state);
  state.go.gait = std::ranges::find(ways, place, &Walker::place)->gait;
  if (state.board[place].kind == Kind::gate) {
    referee.spend(referee.seat(), Power::gate_key);
    referee.tell(EventKind::gate_opened, referee.seat(), place);
  }
  referee.then(Stride{state.mover().place, place});
}

void finish(Referee& referee, const Stride& stride) {
  State& state = referee.state;
  const Node& node = state.board[stride.to];
  referee.mover().place = stride.to;
  if (is_space(node.kind)) {
    state.go.steps = std::max(state.go.steps - 1, 0);
    referee.tell(EventKind::stepped, referee.seat(), state.go.steps);
  }
  if (stride.to == state.star) offer_star(referee);
  pass(referee, node);
  referee.then(Chore{Task::walk});
}

void finish(Referee& referee, const Journey& journey) {
  for (const Seat seat : all_seats) {
    if (journey.to[seat] != nowhere) referee.state.players[seat].place = journey.to[seat];
  }
  if (journey.means == Means::lantern) offer_star(referee);
}

}  // namespace party
