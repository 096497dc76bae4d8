// A match is a queue of moments. Each is shown for as long as the rules say, or until it is answered, so the
// view is a function of the moment and its age, and a save can be made in the middle of any of them.
#pragma once

#include "games/party/rules/content.hpp"

namespace party {

// Everyone hits a die at once: for the order of play, or to break a tie at the end.
struct RollOff {
  bool opening = true;
  BySeat<bool> rolling{};  // who takes part
  BySeat<int> faces{};     // 0 while the die spins
};
DW_FIELDS(RollOff, opening, rolling, faces)
void check(const RollOff& roll_off, core::Check& that);

DW_ENUM(News, new_turn,
        hour_change,  // the clock has just changed
        last_five,
        go,            // `seat` is up
        star_moves,    // the star has just moved
        solstice,      // it has just been wished
        tower_asleep,  // a wish space does nothing
        odd_watch, curse,
        foiled,    // `seat`'s ward keeps the Ghost off
        no_luck,   // `seat` misses a prize, or there is nothing to take
        too_poor,  // `seat` passes the star and cannot pay
        battle,
        duel,  // `seat` against `rival`
        finale)

struct Notice {
  News news = News::new_turn;
  Seat seat = nobody;
  Seat rival = nobody;
};
DW_FIELDS(Notice, news, seat, rival)
void check(const Notice& notice, core::Check& that);

DW_ENUM(Topic, turn, path, star, shop, discard, ghost, cart, coach, wish, stake, favour)

// Waits for one of `choices`.
struct Question {
  Topic topic = Topic::turn;
  Seat seat = 0;
  Seat rival = nobody;            // in a duel
  std::optional<Ref<Item>> item;  // that does not fit in the bag
};
DW_FIELDS(Question, topic, seat, rival, item)
void check(const Question& question, core::Check& that);

// The dice have been hit, and show these.
struct Roll {
  std::vector<int> faces;
};
DW_FIELDS(Roll, faces)
void check(const Roll& roll, core::Check& that);

// The mover walks from one place to the next, and is at `to` when it ends.
struct Stride {
  Place from = 0;
  Place to = 0;
};
DW_FIELDS(Stride, from, to)

struct ItemUse {
  Ref<Item> item;
  Seat rival = nobody;
};
DW_FIELDS(ItemUse, item, rival)
void check(const ItemUse& use, core::Check& that);

DW_ENUM(Goods, coins, stars, item)
DW_ENUM(Cause, blue, red, item_space, bank_fee, bank_pot, star, shop, ghost, magpie, chance, baron,
        cart_order, cart_refund, delivery, clock_stop, happening, duel, coach, battle, favour)

// Something changes hands half way through. `nobody` is the town, or whichever visitor the cause names.
struct Transfer {
  Cause cause = Cause::blue;
  Goods goods = Goods::coins;
  Seat from = nobody;
  Seat to = nobody;
  int amount = 1;
  std::optional<Ref<Item>> item;
};
DW_FIELDS(Transfer, cause, goods, from, to, amount, item)
void check(const Transfer& transfer, core::Check& that);

DW_ENUM(Means, gear, coach, lantern, swap, shuffle)

// Players are moved without walking, and are at `to` when it ends. Those who stay have `nowhere`.
struct Journey {
  Means means = Means::gear;
  BySeat<Place> to{nowhere, nowhere, nowhere, nowhere};
};
DW_FIELDS(Journey, means, to)

DW_ENUM(Misfortune, fine, shuffle, curse, share_out, lost_item)

// The Baron spins his wheel, which stops on this.
struct BaronsWheel {
  Misfortune misfortune = Misfortune::fine;
};
DW_FIELDS(BaronsWheel, misfortune)

DW_ENUM(Deal, give_coins, give_star, swap_coins)

// Three reels stop in turn on these.
struct Chance {
  Seat giver = 0;
  Deal deal = Deal::give_coins;
  int amount = 0;
  Seat taker = 1;
};
DW_FIELDS(Chance, giver, deal, amount, taker)
void check(const Chance& chance, core::Check& that);

DW_ENUM(Spin, rising, full, slowing, stopped)

// The mover stops the hand with the `act` button. 0 degrees is down, and 90 is right.
struct ClockStop {
  Spin spin = Spin::rising;
  float angle = 0;
  float speed = 0;  // degrees in a frame of 1/30 s
  float top_speed = 0;
};
DW_FIELDS(ClockStop, spin, angle, speed, top_speed)
void check(const ClockStop& hand, core::Check& that);

DW_ENUM(Purpose, turn, battle, duel, alone)

// State::contest is being played.
struct Playing {
  Purpose purpose = Purpose::turn;
  int pot = 0;
};
DW_FIELDS(Playing, purpose, pot)
void check(const Playing& playing, core::Check& that);

// What a minigame paid. State::contest still holds it.
struct Payout {
  BySeat<int> coins{};
};
DW_FIELDS(Payout, coins)
void check(const Payout& payout, core::Check& that);

DW_ENUM(Award, minigame_coins, peak_coins, happenings)

// A bonus star goes to each winner, after a drum roll of half the moment.
struct Bonus {
  Award award = Award::minigame_coins;
  BySeat<bool> winners{};
};
DW_FIELDS(Bonus, award, winners)

// The podium and the graph, until every seat is `ready`.
struct Ceremony {
  BySeat<bool> ready{};
};
DW_FIELDS(Ceremony, ready)

DW_ENUM(Task, begin_turn, begin_go, walk, land, end_go, end_turn, move_star, challenge, hold_minigame,
        hold_battle, hold_duel, name_winner)

// Decides what comes next. It takes no time, so no view ever sees one.
struct Chore {
  Task task = Task::begin_turn;
  Seat rival = nobody;  // of the mover, in a duel
  int pot = 0;
};
DW_FIELDS(Chore, task, rival, pot)
void check(const Chore& chore, core::Check& that);

using Moment = std::variant<Chore, RollOff, Notice, Question, Roll, Stride, ItemUse, Transfer, Journey,
                            BaronsWheel, Chance, ClockStop, Playing, Payout, Bonus, Ceremony>;

}  // namespace party
