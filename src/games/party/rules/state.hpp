#pragma once

#include "games/party/rules/board/movement.hpp"
#include "games/party/rules/minigames/contest.hpp"
#include "games/party/rules/moment.hpp"

namespace party {

constexpr int bag_slots = 3;
// Odd Watches cannot stretch a match beyond this.
constexpr int turn_limit = 200;

// What the parcel cart still owes a player.
struct Order {
  Ref<Item> item;
  int left = 0;
};
DW_FIELDS(Order, item, left)
void check(const Order& order, core::Check& that);

struct Worth {
  int stars = 0;
  int coins = 0;
  auto operator<=>(const Worth&) const = default;
};
DW_FIELDS(Worth, stars, coins)
void check(const Worth& worth, core::Check& that);

// The side that a player's last space puts them on.
DW_ENUM(Tint, none, blue, red)

struct Player {
  Ref<Character> character;
  bool person = false;
  std::optional<core::BotLevel> level;
  Place place = 0;
  int coins = 0;
  int stars = 0;
  std::vector<Ref<Item>> bag;
  bool reversed = false;  // for their next move
  bool leaden = false;    // for their next roll
  std::optional<Order> order;
  Tint tint = Tint::none;
  int minigame_coins = 0;
  int peak_coins = 0;
  int happenings = 0;
  std::vector<Worth> history;  // at the start, after each turn, and after the bonus stars

  Worth worth() const { return {stars, coins}; }
  bool bag_full() const { return std::ssize(bag) >= bag_slots; }
};
DW_FIELDS(Player, character, person, level, place, coins, stars, bag, reversed, leaden, order, tint,
          minigame_coins, peak_coins, happenings, history)
void check(const Player& player, core::Check& that);

struct Clock {
  Hour hour = Hour::day;
  int turn = 1;  // of this day or night
  int length = 3;
  int next_length = 3;
  int asleep = 0;  // changes of the hour until the tower grants another wish
};
DW_FIELDS(Clock, hour, turn, length, next_length, asleep)
void check(const Clock& clock, core::Check& that);

// One player's part of a turn.
struct Go {
  Seat seat = 0;
  bool used_item = false;
  int dice = 1;
  int steps = 0;  // still to walk
  Gait gait = Gait::forward;
};
DW_FIELDS(Go, seat, used_item, dice, steps, gait)
void check(const Go& go, core::Check& that);

// How often each has happened.
struct Tally {
  int solstice = 0;
  int delivery = 0;
  int coach = 0;
  int ghost = 0;
  int gear = 0;
  int clock_stop = 0;
  int duel = 0;
  int battle = 0;
};
DW_FIELDS(Tally, solstice, delivery, coach, ghost, gear, clock_stop, duel, battle)
void check(const Tally& tally, core::Check& that);

struct State {
  Board board;  // a copy, so that a save outlives the file that its board came from
  BySeat<Player> players;
  BySeat<Seat> order = all_seats;
  int turn = 0;  // from 1, once the order is set
  int turns = 20;
  Clock clock;
  Go go;
  Place star = nowhere;
  int bank = 0;
  bool watch_found = false;
  Seat favoured = nobody;  // to whom the owl owes a favour, as their go begins
  std::optional<Contest> contest;
  std::vector<Ref<Minigame>> played;  // since their groups were last used up, in order

  std::vector<Moment> agenda;  // the first is on now; empty when the match is over
  Tick age = 0;                // of that moment
  Tick length = 0;             // or 0 while it waits for someone

  Seat winner = nobody;
  Tally tally;
  core::Random random;

  // The moment that is on now, if it is an M.
  template <class M>
  const M* now() const {
    return agenda.empty() ? nullptr : std::get_if<M>(&agenda.front());
  }
  const Player& mover() const { return players[go.seat]; }
};
DW_FIELDS(State, board, players, order, turn, turns, clock, go, star, bank, watch_found, favoured, contest,
          played, agenda, age, length, winner, tally, random)
void check(const State& state, core::Check& that);

}  // namespace party
