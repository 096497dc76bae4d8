// The heroes act in grid order, then the foes do, until a side is down.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

// Each part of a round says whether it began a beat.
bool show_pause(Fray& fray) {
  begin_beat(fray.duel, Beat::pause, fray.content.duel.pause_seconds);
  return true;
}

bool conclude(Fray& fray, DuelResult result, Beat beat, EventKind kind) {
  fray.duel.result = result;
  std::ranges::fill(fray.duel.intents, Intent{});
  begin_beat(fray.duel, beat, fray.content.duel.ending_seconds);
  fray.emit({.kind = kind});
  return true;
}

bool lose(Fray& fray) {
  return conclude(fray, DuelResult::lost, Beat::defeat, EventKind::duel_lost);
}

bool tell_everyone(Fray& fray, Trigger at, DuelPhase next) {
  for (const Who who : everyone(fray.sides)) fray.occasion(at, who);
  fray.duel.next = next;
  return false;
}

bool start_round(Fray& fray) {
  fray.emit({.kind = EventKind::round_began, .amount = fray.sides.round});
  return tell_everyone(fray, Trigger::round_start, DuelPhase::planning);
}

bool plan_round(Fray& fray) {
  for (const Who foe : standing(fray.sides, Side::foes)) plan(fray, foe);
  fray.duel.next = DuelPhase::turn_start;
  return false;
}

bool start_turn(Fray& fray) {
  const Who who = fray.duel.turn;
  for (const Who each : everyone(fray.sides)) {
    Fighter& fighter = fray.sides[each];
    fighter.exchanged = false;
    fighter.transformed = false;
    if (Who{each.side, fighter.guard_giver} == who) fighter.guarding = false;
  }
  fray.duel.next = DuelPhase::action;
  if (!fray.sides[who].stands()) return false;
  fray.emit({.kind = EventKind::turn_began, .who = who, .by = who});
  fray.occasion(Trigger::turn_start, who);
  return false;
}

bool act(Fray& fray) {
  Duel& duel = fray.duel;
  Fighter& fighter = fray.sides[duel.turn];
  const bool stunned = is_stunned(fray.content, fighter);
  if (duel.turn.side == Side::heroes && fighter.stands() && !stunned) {
    begin_beat(duel, Beat::choosing, 0);
    return true;
  }
  duel.next = DuelPhase::turn_end;
  if (!fighter.stands()) return false;
  if (stunned) {
    // The turn that it skips counts too.
    fighter.steady_turns = fray.content.duel.boss_steady_turns + 1;
    fray.emit({.kind = EventKind::stunned, .who = duel.turn, .by = duel.turn});
    return show_pause(fray);
  }
  const Intent intent = std::exchange(duel.intents[duel.turn.slot], {});
  if (intent.ability) begin_action(fray, intent);
  return intent.ability.has_value();
}

bool end_turn(Fray& fray) {
  Duel& duel = fray.duel;
  Fighter& fighter = fray.sides[duel.turn];
  if (fighter.has_encore && !duel.encored && !is_stunned(fray.content, fighter)) {
    fighter.has_encore = false;
    duel.encored = true;
    duel.next = DuelPhase::action;
    if (duel.turn.side == Side::foes) plan(fray, duel.turn);
    return false;
  }
  fray.occasion(Trigger::turn_end, duel.turn);
  duel.next = DuelPhase::handover;
  return false;
}

bool end_round(Fray& fray) {
  Duel& duel = fray.duel;
  if (fray.sides.fleeing) {
    add_capped(duel.rounds_left, -1);
    if (duel.rounds_left == 0) return conclude(fray, DuelResult::bolted, Beat::bolting, EventKind::bolted);
  }
  if (fray.sides.round >= fray.content.duel.last_round) return lose(fray);
  ++fray.sides.round;
  duel.turn = {Side::heroes, 0};
  duel.next = DuelPhase::round_start;
  return false;
}

bool hand_over(Fray& fray) {
  Duel& duel = fray.duel;
  if (!fray.sides[duel.turn].statuses.empty() || fray.sides[duel.turn].steady_turns > 0) {
    wear_off(fray, duel.turn);
    cap_health(fray.content, fray.sides);
  }
  duel.encored = false;
  duel.next = DuelPhase::turn_start;
  if (fray.sides.holds({duel.turn.side, duel.turn.slot + 1})) {
    ++duel.turn.slot;
  } else if (duel.turn.side == Side::heroes) {
    duel.turn = {Side::foes, 0};
  } else {
    return end_round(fray);
  }
  return false;
}

bool play_phase(Fray& fray) {
  switch (fray.duel.next) {
    case DuelPhase::opening: return tell_everyone(fray, Trigger::duel_start, DuelPhase::round_start);
    case DuelPhase::round_start: return start_round(fray);
    case DuelPhase::planning: return plan_round(fray);
    case DuelPhase::turn_start: return start_turn(fray);
    case DuelPhase::action: return act(fray);
    case DuelPhase::turn_end: return end_turn(fray);
    case DuelPhase::handover: break;
  }
  return hand_over(fray);
}

// What cannot wait for its place in the round.
bool interrupt(Fray& fray) {
  Duel& duel = fray.duel;
  if (react(fray)) return show_pause(fray);
  // The fallen keep their statuses until those have had their say.
  for (const Who who : everyone(fray.sides)) {
    if (!fray.sides[who].stands()) clear_traces(fray.sides[who]);
  }
  if (is_down(fray.sides, Side::heroes)) return lose(fray);
  if (is_down(fray.sides, Side::foes))
    return conclude(fray, DuelResult::won, Beat::victory, EventKind::duel_won);
  const std::optional<Who> foe = foe_to_transform(fray.content, fray.sides);
  if (!foe) return false;
  duel.actor = *foe;
  begin_beat(duel, Beat::transforming, fray.content.duel.change_seconds);
  return true;
}

}  // namespace

void begin_beat(Duel& duel, Beat beat, float seconds) {
  duel.beat = beat;
  duel.age = 0;
  duel.length = core::to_ticks(seconds);
}

void begin_action(Fray& fray, const Intent& action) {
  Duel& duel = fray.duel;
  duel.action = action;
  duel.next = DuelPhase::turn_end;
  begin_beat(duel, Beat::acting, fray.content.ability[*action.ability].seconds);
  fray.emit({.kind = EventKind::acted, .who = duel.actor, .by = duel.actor, .ability = action.ability});
}

void proceed(Fray& fray) {
  for (bool showing = false; !showing;) {
    fray.duel.actor = fray.duel.turn;
    showing = interrupt(fray) || play_phase(fray);
  }
}

}  // namespace dash
