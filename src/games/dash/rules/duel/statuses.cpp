#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

bool is_boss(const Content& content, const Fighter& fighter) {
  return fighter.enemy && content.enemy[*fighter.enemy].boss;
}

void lift_each(Fray& fray, Who lifter, Who bearer, const auto& goes) {
  std::vector<Borne>& statuses = fray.sides[bearer].statuses;
  for (const Borne& borne : statuses) {
    if (goes(borne))
      fray.emit({.kind = EventKind::lifted, .who = bearer, .by = lifter, .status = borne.status});
  }
  std::erase_if(statuses, goes);
}

void take_stacks(Fray& fray, Ref<Status> status, int stacks, Who taker, Who bearer) {
  for (Borne& borne : fray.sides[bearer].statuses) {
    if (borne.status != status) continue;
    borne.stacks -= stacks;
    if (borne.stacks > 0)
      fray.emit({.kind = EventKind::lifted, .who = bearer, .by = taker, .amount = stacks, .status = status});
  }
  lift_each(fray, taker, bearer, [](const Borne& borne) { return borne.stacks <= 0; });
}

}  // namespace

void inflict(Fray& fray, const Effect& effect, int stacks, Who giver, Who bearer) {
  const Ref<Status> which = *effect.status;
  if (stacks < 0) return take_stacks(fray, which, -stacks, giver, bearer);
  const Status& status = fray.content.status[which];
  Fighter& fighter = fray.sides[bearer];
  // No stun lasts the duel, and the heroes' stuns cost a boss one turn, with a rest before the next.
  int turns = status.stuns ? std::max(effect.turns, 1) : effect.turns;
  if (status.stuns && is_boss(fray.content, fighter) && giver.side != bearer.side) {
    if (fighter.steady_turns > 0 || is_stunned(fray.content, fighter))
      return fray.emit({.kind = EventKind::resisted, .who = bearer, .by = giver, .status = which});
    turns = 1;
  }
  if (stacks_of(fighter, which) == 0) fighter.statuses.push_back({which, 0, turns});
  Borne& borne = *std::ranges::find(fighter.statuses, which, &Borne::status);
  borne.stacks = std::min(borne.stacks + stacks, status.most_stacks);
  if (turns >= borne.turns) borne.fresh = bearer == fray.duel.turn && fray.duel.next > DuelPhase::action;
  borne.turns = turns == 0 || borne.turns == 0 ? 0 : std::max(borne.turns, turns);
  fray.emit({.kind = EventKind::inflicted, .who = bearer, .by = giver, .amount = stacks, .status = which});
}

void lift(Fray& fray, std::optional<Ref<Status>> status, Who lifter, Who bearer) {
  const bool is_ally = lifter.side == bearer.side;
  lift_each(fray, lifter, bearer, [&](const Borne& borne) {
    return status ? borne.status == *status : fray.content.status[borne.status].harmful == is_ally;
  });
}

void wear_off(Fray& fray, Who bearer) {
  Fighter& fighter = fray.sides[bearer];
  add_capped(fighter.steady_turns, -1);
  lift_each(fray, bearer, bearer, [](const Borne& borne) { return borne.is_ending(); });
  for (Borne& borne : fighter.statuses) {
    if (borne.turns > 0 && !borne.fresh) --borne.turns;
    borne.fresh = false;
  }
}

void clear_traces(Fighter& fighter) {
  fighter.statuses.clear();
  fighter.shield = 0;
  fighter.steady_turns = 0;
  fighter.guarding = false;
  fighter.has_encore = false;
}

}  // namespace dash
