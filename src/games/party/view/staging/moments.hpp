// How each kind of moment is performed.
#pragma once

#include "games/party/view/staging/act.hpp"

namespace party::staging {

void perform(Act& act, const RollOff& roll_off);
void perform(Act& act, const Notice& notice);
void perform(Act& act, const Question& question);
void perform(Act& act, const Roll& roll);
void perform(Act& act, const Stride& stride);
void perform(Act& act, const ItemUse& use);
void perform(Act& act, const Transfer& transfer);
void perform(Act& act, const Journey& journey);
void perform(Act& act, const BaronsWheel& wheel);
void perform(Act& act, const Chance& chance);
void perform(Act& act, const ClockStop& clock);
void perform(Act& act, const Bonus& bonus);
void perform(Act& act, const Ceremony& ceremony);

// What those three draw on the canvas.
void draw_wheel(const Theatre& theatre, const BaronsWheel& wheel, float seconds, float share);
void draw_reels(const Theatre& theatre, const State& state, const Chance& chance, float seconds, float share);
void draw_dial(const Theatre& theatre, const Instant& instant, const ClockStop& clock, float seconds);

// Pieces that several moments use.
void spin_dice(Act& act, Seat seat, int count);
void count_steps(Act& act);
void square_up(Act& act, Seat rival);
// Puts everyone on the stage, and returns the middle of its floor.
Vec3 take_stage(Act& act);

}  // namespace party::staging
