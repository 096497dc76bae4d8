#include "games/party/rules/minigames/quick_chime.hpp"

#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

Tick chime_draw_gap(const QuickChime& rules, Round& round) {
  return draw_ticks(rules.decoy_gap[static_cast<std::size_t>(round.hour)], round.random);
}

void chime_sound(QuickChimePlay& play, ChimeSignal signal, const Frame& frame) {
  play.call = {.signal = signal, .button = frame.round.random.chance(0.5F) ? Button::act : Button::other};
  frame.tell(static_cast<QuickChimeBeat>(signal), nobody, {});
}

void chime_signal(const QuickChime& rules, QuickChimePlay& play, const Frame& frame) {
  if (play.ringing()) return;
  const Tick shown = core::to_ticks(rules.decoy);
  if (play.call && play.call->age >= shown) play.call.reset();
  if (play.age >= play.bell_due) return chime_sound(play, ChimeSignal::bell, frame);
  // A decoy is gone before the bell, so that a press meant for it never wins.
  if (play.age < play.decoy_due || play.age + shown >= play.bell_due) return;
  const auto last = static_cast<int>(frame.round.night() ? ChimeSignal::ghost : ChimeSignal::cowbell);
  chime_sound(play, static_cast<ChimeSignal>(frame.round.random.between(1, last)), frame);
  play.decoy_due = play.age + chime_draw_gap(rules, frame.round);
}

// Pressing both buttons is pressing the wrong one.
void chime_note_press(QuickChimePlay& play, int side, const Input& input) {
  ChimeDuellist& duellist = play.duellists[side];
  if (duellist.deed != ChimeDeed::none) return;
  if (!input.presses(Button::act) && !input.presses(Button::other)) return;
  if (!play.ringing()) {
    duellist.deed = ChimeDeed::too_soon;
    return;
  }
  const bool wrong = input.presses(play.call->button == Button::act ? Button::other : Button::act);
  duellist = {wrong ? ChimeDeed::wrong_button : ChimeDeed::struck, play.call->age};
}

void chime_judge(const QuickChime& rules, QuickChimePlay& play, const Frame& frame) {
  const auto merit = [&](int side) {
    const ChimeDuellist& duellist = play.duellists[side];
    return duellist.fouled() ? -1 : duellist.deed == ChimeDeed::struck ? 1 : 0;
  };
  const bool lapsed = play.ringing() && play.call->age >= core::to_ticks(rules.window);
  if (merit(0) == 0 && merit(1) == 0 && !lapsed) return;
  play.stage = ChimeStage::verdict;
  play.age = 0;
  if (merit(0) == merit(1)) return frame.tell(QuickChimeBeat::drawn, nobody, {});
  play.victor = merit(0) > merit(1) ? 0 : 1;
  const int loser = 1 - play.victor;
  if (merit(play.victor) > 0) return frame.tell(QuickChimeBeat::struck, nobody, {});
  frame.tell(QuickChimeBeat::fouled, frame.round.member(loser), chime_mark_at(loser));
}

void chime_settle(const QuickChime& rules, QuickChimePlay& play, const Frame& frame) {
  if (play.victor != nobody && play.age == core::to_ticks(rules.fall)) {
    const bool crossed = play.duellists[play.victor].deed == ChimeDeed::struck;
    frame.score(frame.round.member(play.victor), 1);
    frame.tell(QuickChimeBeat::felled, frame.round.member(1 - play.victor),
               crossed ? chime_mark_at(play.victor) : Vec3());
  }
  if (play.age < core::to_ticks(rules.verdict)) return;
  if (std::ranges::max(frame.round.scores) >= rules.bouts) {
    frame.round.over = true;
  } else {
    play = begin(rules, frame.round);
  }
}

}  // namespace

void check(const ChimeCall& call, core::Check& that) {
  that.within(call.age, 0, count_limit);
}

void check(const ChimeDuellist& duellist, core::Check& that) {
  that.within(duellist.took, 0, count_limit);
}

void check(const QuickChimePlay& play, core::Check& that) {
  for (const Tick* ticks : {&play.age, &play.bell_due, &play.decoy_due})
    that.within(*ticks, 0, 2 * count_limit);
  that.within(play.victor, nobody, 1);
}

void check(const QuickChime& rules, core::Check& that) {
  that.within(rules.bouts, 1, 9);
  for (const float* seconds : {&rules.pacing, &rules.decoy, &rules.window, &rules.fall}) {
    that.within(*seconds, 0.1, 10);
  }
  that.within(rules.verdict, rules.fall, 10);
  that.all_within(rules.wait, 0.1, 20);
  for (const Vec2& gap : rules.decoy_gap) that.all_within(gap, rules.decoy, 20);
}

Vec3 chime_mark_at(int side) {
  return {side == 0 ? -3.2F : 3.2F, 0, 0};
}

QuickChimePlay begin(const QuickChime& rules, Round& round) {
  QuickChimePlay play;
  play.bell_due = draw_ticks(rules.wait, round.random);
  play.decoy_due = chime_draw_gap(rules, round);
  return play;
}

void step(const QuickChime& rules, QuickChimePlay& play, const Frame& frame) {
  add_capped(play.age, 1);
  if (play.call) add_capped(play.call->age, 1);
  // The slower strike is still timed, for the verdict to show.
  const bool timing = play.stage == ChimeStage::verdict && play.ringing() &&
                      play.age < core::to_ticks(rules.fall) && play.victor != nobody &&
                      play.duellists[play.victor].deed == ChimeDeed::struck;
  if (play.stage == ChimeStage::waiting || timing) {
    for (const int side : {0, 1}) chime_note_press(play, side, frame.inputs[frame.round.member(side)]);
  }
  switch (play.stage) {
    case ChimeStage::pacing:
      if (play.age < core::to_ticks(rules.pacing)) break;
      play.stage = ChimeStage::waiting;
      play.age = 0;
      frame.tell(QuickChimeBeat::hushed, nobody, {});
      break;
    case ChimeStage::waiting:
      chime_judge(rules, play, frame);
      if (play.stage == ChimeStage::waiting) chime_signal(rules, play, frame);
      break;
    case ChimeStage::verdict: chime_settle(rules, play, frame); break;
  }
}

}  // namespace party
