// Passives, statuses and support cards answer what has just happened.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

struct Answer {
  ReactionId id;
  const Reaction* reaction;
};

// The fallen answer their own fall and nothing else.
bool can_answer(const Sides& sides, const Occasion& occasion) {
  return sides[occasion.who].stands() != (occasion.at == Trigger::falling);
}

// A support card answers for each hero, but only once when the whole team is concerned.
bool concerns_support(const Sides& sides, const Occasion& occasion) {
  if (occasion.who.side != Side::heroes) return false;
  if (occasion.at != Trigger::duel_start && occasion.at != Trigger::round_start) return true;
  const Group heroes = standing(sides, Side::heroes);
  return !heroes.empty() && heroes[0] == occasion.who;
}

std::vector<Answer> answers_to(const Content& content, const Sides& sides, const Occasion& occasion) {
  const Fighter& fighter = sides[occasion.who];
  std::vector<Answer> answers;
  const auto gather = [&](const std::vector<Reaction>& reactions, ReactionId id) {
    for (const Reaction& reaction : reactions) {
      if (reaction.at == occasion.at) answers.push_back({id, &reaction});
      ++id.index;
    }
  };
  if (const auto& own = form_of(content, fighter).passive)
    gather(own->reactions, {.who = occasion.who, .form = fighter.form});
  for (const Borne& borne : fighter.statuses)
    gather(content.status[borne.status].reactions, {.who = occasion.who, .status = borne.status});
  if (concerns_support(sides, occasion)) {
    for (const Ref<Unit> unit : sides.support)
      gather(content.unit[unit].support.reactions, {.support = unit});
  }
  return answers;
}

// One that turns out to do nothing is neither announced nor spent.
void go_off(Fray& fray, const Answer& answer, const Occasion& occasion) {
  const Reaction& reaction = *answer.reaction;
  const Standpoint from{occasion.who, occasion.other};
  if (has(fray.duel.spent, answer.id) || !hold(fray.content, fray.sides, reaction.when, from)) return;
  fray.emit({.kind = EventKind::reacted,
             .who = occasion.who,
             .by = occasion.who,
             .status = answer.id.status,
             .unit = answer.id.support});
  const std::size_t announced = fray.events.size();
  const Attention attention = attention_of(fray);
  carry_out(fray, reaction.effects, from);
  if (fray.events.size() == announced) return fray.events.pop_back();
  revise_intents(fray, attention);
  if (reaction.once) fray.duel.spent.push_back(answer.id);
}

void answer_occasions(Fray& fray) {
  for (const Occasion& occasion : std::exchange(fray.duel.occasions, {})) {
    for (const Answer& answer : answers_to(fray.content, fray.sides, occasion)) {
      if (can_answer(fray.sides, occasion)) go_off(fray, answer, occasion);
    }
  }
}

}  // namespace

bool react(Fray& fray) {
  const std::size_t before = fray.events.size();
  answer_occasions(fray);
  // Of all that reactions do, only a fall is answered in its turn, and there the chain ends.
  std::erase_if(fray.duel.occasions, [](const Occasion& occasion) {
    return occasion.at != Trigger::falling && occasion.at != Trigger::ally_falling;
  });
  answer_occasions(fray);
  fray.duel.occasions.clear();
  return fray.events.size() > before;
}

}  // namespace dash
