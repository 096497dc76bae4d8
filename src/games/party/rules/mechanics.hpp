// What the files of the mechanics call in one another. Only the rules include this.
//
// A moment may have a `run`, for each tick that it is on, and a `finish`, for when it has left the agenda.
// A question has a function that lists its choices, and one that takes the answer.
#pragma once

#include "games/party/rules/referee.hpp"

namespace party {

// agenda.cpp
void play_moment(Referee& referee, const BySeat<Input>& inputs);
// Brings on the first moment of the agenda that has something to show.
void open_next_moment(Referee& referee);

// pace.cpp
// Whether the moment goes on until somebody acts.
bool waits(const Moment& moment);
Tick length_of(const Content& content, const State& state, const Moment& moment);

// questions.cpp
bool is_worth_asking(const Content& content, const State& state, const Question& question);
void answer(Referee& referee, const Question& question, const Command& command);

// transfers.cpp
// Cuts the transfer down to what its giver has. False if that leaves nothing.
bool fit_to_giver(const State& state, Transfer& transfer);
void hand_over(Referee& referee, Transfer transfer);

// turn_order.cpp
void run(Referee& referee, RollOff& roll_off, const BySeat<Input>& inputs);
void finish(Referee& referee, const RollOff& roll_off);
void begin_turn(Referee& referee);
void begin_go(Referee& referee);
void roll_dice(Referee& referee);
void end_go(Referee& referee);
void end_turn(Referee& referee);
void record_history(State& state);

// walking.cpp
void walk(Referee& referee);
Choices path_choices(const Content& content, const State& state);
void take_path(Referee& referee, Place place);
void finish(Referee& referee, const Stride& stride);
void finish(Referee& referee, const Journey& journey);

// spaces.cpp
void land(Referee& referee);

// chance.cpp
void spin_chance(Referee& referee);
void finish(Referee& referee, const Chance& chance);

// baron.cpp
void spin_barons_wheel(Referee& referee);
void finish(Referee& referee, const BaronsWheel& wheel);

// stars.cpp
void place_star(State& state);
void offer_star(Referee& referee);
void buy_star(Referee& referee);

// items.cpp
Choices turn_choices(const Content& content, const State& state);
void use_item(Referee& referee, Ref<Item> item, Seat rival);
void finish(Referee& referee, const ItemUse& use);
void find_item(Referee& referee);
Choices shop_choices(const Content& content, const State& state);
void buy_item(Referee& referee, Ref<Item> item);
Choices discard_choices(const State& state);

// ghost.cpp
Choices ghost_choices(const Content& content, const State& state);
void send_ghost(Referee& referee, const Command& command);

// last_five_turns.cpp
void meet_rival(Referee& referee);
void challenge_on_landing(Referee& referee, Seat rival);
void challenge(Referee& referee, Seat rival);
Choices stake_choices(const Content& content, const State& state, Seat rival);
void stake_duel(Referee& referee, Seat rival, int coins);

// favour.cpp
void promise_favour(Referee& referee);
void offer_favour(Referee& referee);
Choices favour_choices(const Content& content);
void grant_favour(Referee& referee, const Command& command);

// minigames.cpp
Ref<Minigame> draw_minigame(const core::Table<Minigame>& games, State& state, Group group);
void call_battle(Referee& referee);
void hold_minigame(Referee& referee);
void hold_battle(Referee& referee, int pot);
void hold_duel(Referee& referee, Seat rival, int pot);
void finish(Referee& referee, const Playing& playing);
void finish(Referee& referee, const Payout& payout);

// finale.cpp
void begin_finale(Referee& referee);
void name_winner(Referee& referee);
void crown(Referee& referee, Seat winner);

// day_night.cpp
void advance_clock(const Content& content, Clock& clock);
void offer_wish(Referee& referee);
void wish_solstice(Referee& referee);

// visitors.cpp
void pass_cart(Referee& referee);
Choices cart_choices(const Content& content, const State& state);
void place_order(Referee& referee, Ref<Item> item);
void deliver_parcel(Referee& referee);
void pass_coach(Referee& referee);
void ride_coach(Referee& referee);

// turning_gear.cpp
void turn_gear(Referee& referee);

// clock_stop.cpp
void start_hand(Referee& referee);
void run(Referee& referee, ClockStop& hand, const BySeat<Input>& inputs);
void finish(Referee& referee, const ClockStop& hand);

}  // namespace party
