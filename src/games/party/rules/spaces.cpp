// What happens where a move ends.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

// A loss is negative.
void win_or_lose(Referee& referee, Cause cause, int coins) {
  if (coins > 0) return referee.pay(cause, coins);
  if (coins < 0 && referee.mover().coins > 0) return referee.charge(cause, -coins);
  referee.announce(News::no_luck);
}

void take_effect(Referee& referee, Kind kind) {
  const SpaceRules& spaces = referee.content.spaces;
  State& state = referee.state;
  const int factor = space_factor(referee.content, state);
  switch (kind) {
    case Kind::blue: return win_or_lose(referee, Cause::blue, spaces.blue * factor);
    case Kind::red: return win_or_lose(referee, Cause::red, -spaces.red * factor);
    case Kind::item: return find_item(referee);
    case Kind::bank: return win_or_lose(referee, Cause::bank_pot, state.bank);
    case Kind::battle: return call_battle(referee);
    case Kind::chance: return spin_chance(referee);
    case Kind::baron: return spin_barons_wheel(referee);
    case Kind::happening: return win_or_lose(referee, Cause::happening, state.random.pick(spaces.windfalls));
    case Kind::wish: return offer_wish(referee);
    case Kind::gear_turn: return turn_gear(referee);
    case Kind::clock_stop: return start_hand(referee);
    default: return;
  }
}

Tint tint_of(Kind kind) {
  if (kind == Kind::blue) return Tint::blue;
  return kind == Kind::red || kind == Kind::baron ? Tint::red : Tint::none;
}

}  // namespace

void land(Referee& referee) {
  Player& mover = referee.mover();
  const Kind kind = referee.state.board[mover.place].kind;
  referee.state.go.gait = Gait::forward;
  mover.tint = tint_of(kind);
  if (is_happening(kind)) add_capped(mover.happenings, 1);
  referee.tell(EventKind::landed, referee.seat());
  take_effect(referee, kind);
  if (kind != Kind::gear_turn) meet_rival(referee);
  referee.then(Chore{Task::end_go});
}

}  // namespace party
