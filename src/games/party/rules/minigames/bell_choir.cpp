#include "games/party/rules/minigames/bell_choir.hpp"

namespace party {
namespace {

void choir_enter(BellChoirPlay& play, ChoirStage stage) {
  play.stage = stage;
  play.age = 0;
  play.rung = 0;
}

void choir_open_verse(const BellChoir& rules, BellChoirPlay& play, const Round& round) {
  play.length = (round.night() ? rules.by_night : rules.by_day)[play.verse];
  for (ChoirRinger& ringer : play.ringers) ringer.given = 0;
  choir_enter(play, ChoirStage::listening);
}

bool choir_note_due(const ChoirPace& pace, const BellChoirPlay& play) {
  return play.rung < play.length && play.age >= pace.until(play.rung);
}

void choir_ring(Flick bell, const Frame& frame) {
  frame.tell(static_cast<BellChoirBeat>(bell), nobody, choir_bell_at(bell));
}

void choir_listen(const BellChoir& rules, BellChoirPlay& play, const Frame& frame) {
  if (choir_note_due(rules.listening, play)) choir_ring(play.tune[play.rung++], frame);
  if (play.age < rules.listening.whole(play.length)) return;
  choir_enter(play, ChoirStage::answering);
  frame.tell(BellChoirBeat::invited, nobody, {});
}

// The beats say nothing of which bell was chosen, so that nobody can copy.
void choir_take_note(BellChoirPlay& play, Seat seat, std::optional<Flick> flick, const Frame& frame) {
  ChoirRinger& ringer = play.ringers[seat];
  if (ringer.given >= play.length) return;
  if (flick) {
    ringer.notes[ringer.given++] = *flick;
    ringer.last = play.age;
    frame.tell(ringer.given == play.length ? BellChoirBeat::finished : BellChoirBeat::noted, seat,
               choir_stall_at(seat));
  } else if (ringer.given > 0 && frame.inputs[seat].presses(Button::other)) {
    --ringer.given;
    frame.tell(BellChoirBeat::taken_back, seat, choir_stall_at(seat));
  }
}

void choir_give_bonuses(const BellChoir& rules, const BellChoirPlay& play, const Frame& frame) {
  const Hour hour = frame.round.hour;
  for (const Seat seat : all_seats) {
    if (!play.flawless(seat, hour)) continue;
    const int bonus = rules.bonus[std::ranges::count_if(all_seats, [&](Seat rival) {
      return play.flawless(rival, hour) && play.ringers[rival].last < play.ringers[seat].last;
    })];
    frame.score(seat, bonus);
    frame.tell(BellChoirBeat::flawless, seat, choir_stall_at(seat), bonus);
  }
}

void choir_mark(const BellChoir& rules, BellChoirPlay& play, const Frame& frame) {
  if (choir_note_due(rules.marking, play)) {
    const int index = play.rung++;
    choir_ring(play.wanted(index, frame.round.hour), frame);
    for (const Seat seat : all_seats) {
      if (play.right(seat, index, frame.round.hour)) {
        frame.score(seat, 1);
      } else if (index < play.ringers[seat].given) {
        frame.tell(BellChoirBeat::missed, seat, choir_stall_at(seat));
      }
    }
  }
  if (play.age == rules.marking.until(play.length)) choir_give_bonuses(rules, play, frame);
  if (play.age < rules.marking.whole(play.length)) return;
  if (play.verse + 1 == choir_verses) {
    frame.round.over = true;
    return;
  }
  ++play.verse;
  choir_open_verse(rules, play, frame.round);
}

}  // namespace

bool BellChoirPlay::flawless(Seat seat, Hour hour) const {
  for (int index = 0; index < length; ++index) {
    if (!right(seat, index, hour)) return false;
  }
  return true;
}

void check(const ChoirRinger& ringer, core::Check& that) {
  that.within(ringer.given, 0, choir_most_notes);
  that.within(ringer.last, 0, count_limit);
}

void check(const BellChoirPlay& play, core::Check& that) {
  that.within(play.verse, 0, choir_verses - 1);
  that.within(play.length, 1, choir_most_notes);
  that.within(play.age, 0, count_limit);
  that.within(play.rung, 0, choir_most_notes);
}

void check(const ChoirPace& pace, core::Check& that) {
  for (const float* seconds : {&pace.lead, &pace.note}) that.within(*seconds, 0.05, 5);
  that.within(pace.rest, 0, 5);
}

void check(const BellChoir& rules, core::Check& that) {
  that.all_within(rules.by_day, 1, choir_most_notes);
  that.all_within(rules.by_night, 1, choir_most_notes);
  that.all_within(rules.bonus, 0, 100);
}

Vec3 choir_bell_at(Flick bell) {
  const Vec2 way = stick_of(bell);
  return {3.1F * way.x, 4.3F - 2.35F * way.y, -2};
}

Vec3 choir_stall_at(Seat seat) {
  return {4.7F * (core::to_float(seat) - 1.5F), 0, 1.6F};
}

BellChoirPlay begin(const BellChoir& rules, Round& round) {
  BellChoirPlay play;
  // No bell rings twice running, which would be hard to count.
  int bell = round.random.below(4);
  for (Flick& note : play.tune) {
    bell = (bell + round.random.between(1, 3)) % 4;
    note = static_cast<Flick>(bell);
  }
  choir_open_verse(rules, play, round);
  return play;
}

void step(const BellChoir& rules, BellChoirPlay& play, const Frame& frame) {
  add_capped(play.age, 1);
  for (const Seat seat : all_seats) {
    std::optional<Flick>& held = play.ringers[seat].held;
    const std::optional<Flick> now = flick_of(frame.inputs[seat].move(), held);
    if (play.stage == ChoirStage::answering) {
      choir_take_note(play, seat, now == held ? std::nullopt : now, frame);
    }
    // A first note that comes a moment early is kept for the answer.
    held = play.stage == ChoirStage::answering ? now : std::nullopt;
  }
  const auto done = [&](const ChoirRinger& ringer) { return ringer.given >= play.length; };
  switch (play.stage) {
    case ChoirStage::listening: choir_listen(rules, play, frame); break;
    case ChoirStage::answering:
      if (std::ranges::all_of(play.ringers, done) || play.age >= rules.answering.whole(play.length)) {
        choir_enter(play, ChoirStage::marking);
      }
      break;
    case ChoirStage::marking: choir_mark(rules, play, frame); break;
  }
}

}  // namespace party
