// The opening roll, and the shape of a turn: a go for each player, then a minigame.
#include <functional>

#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

// No two dice of a roll-off show the same face, so it never has to be repeated.
int unused_face(Referee& referee, const RollOff& roll_off) {
  const auto is_free = [&](int index) {
    return std::ranges::count(roll_off.faces, index + 1) == 0 ? 1.0F : 0.0F;
  };
  return referee.state.random.weighted(referee.content.turn.die, is_free) + 1;
}

void call_up(Referee& referee, Seat seat) {
  referee.state.go = {.seat = seat};
  referee.then(Chore{Task::begin_go});
}

}  // namespace

void run(Referee& referee, RollOff& roll_off, const BySeat<Input>& inputs) {
  State& state = referee.state;
  for (const Seat seat : all_seats) {
    if (!inputs[seat].command) continue;
    roll_off.faces[seat] = unused_face(referee, roll_off);
    referee.tell(EventKind::die_hit, seat, roll_off.faces[seat]);
    if (!waits(roll_off)) state.length = state.age + length_of(referee.content, state, roll_off);
  }
}

void finish(Referee& referee, const RollOff& roll_off) {
  BySeat<Seat> by_face = all_seats;
  std::ranges::stable_sort(by_face, std::greater(), [&](Seat seat) { return roll_off.faces[seat]; });
  if (!roll_off.opening) return crown(referee, by_face.front());
  State& state = referee.state;
  state.order = by_face;
  if (state.star != nowhere) referee.then(Notice{News::star_moves});
  referee.then(Chore{Task::begin_turn});
}

void begin_turn(Referee& referee) {
  State& state = referee.state;
  const Hour before = state.clock.hour;
  if (state.turn > 0) advance_clock(referee.content, state.clock);
  state.turn = std::min(state.turn + 1, state.turns);
  for (Player& player : state.players) player.tint = Tint::none;
  if (state.clock.hour != before) referee.then(Notice{News::hour_change});
  if (state.turns - state.turn + 1 == referee.content.turn.last_turns) {
    referee.then(Notice{News::last_five});
    promise_favour(referee);
  }
  referee.then(Notice{News::new_turn});
  call_up(referee, state.order.front());
}

void begin_go(Referee& referee) {
  referee.announce(News::go);
  deliver_parcel(referee);
  offer_favour(referee);
  referee.ask(Topic::turn);
}

int highest_face(const Content& content, const Player& player) {
  return player.leaden ? content.turn.leaden_die : content.turn.die;
}

void roll_dice(Referee& referee) {
  Go& go = referee.state.go;
  Player& mover = referee.mover();
  Roll roll;
  go.steps = 0;
  for (int die = 0; die < go.dice; ++die) {
    roll.faces.push_back(referee.state.random.between(1, highest_face(referee.content, mover)));
    go.steps += roll.faces.back();
  }
  go.gait = mover.reversed ? Gait::backward : Gait::forward;
  mover.reversed = false;
  mover.leaden = false;
  referee.tell(EventKind::die_hit, go.seat, go.steps);
  referee.then(roll);
  referee.then(Chore{Task::walk});
}

void end_go(Referee& referee) {
  const BySeat<Seat>& order = referee.state.order;
  const auto following = std::ranges::find(order, referee.seat()) + 1;
  if (following != order.end()) return call_up(referee, *following);
  referee.then(Chore{Task::hold_minigame});
  referee.then(Chore{Task::end_turn});
}

void end_turn(Referee& referee) {
  record_history(referee.state);
  if (referee.state.turn >= referee.state.turns) return begin_finale(referee);
  referee.then(Chore{Task::begin_turn});
}

void record_history(State& state) {
  for (Player& player : state.players) player.history.push_back(player.worth());
}

}  // namespace party
