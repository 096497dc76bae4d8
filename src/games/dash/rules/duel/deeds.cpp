// Carries out the effects of an ability or a reaction.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

void revive(Fray& fray, int percent, Who healer, Who patient) {
  Fighter& fighter = fray.sides[patient];
  clear_traces(fighter);
  fighter.hp = 1;  // so that its own passive counts towards its most HP
  const std::int64_t most = most_hp(fray.content, fray.sides, patient);
  fighter.hp = static_cast<int>(std::clamp<std::int64_t>(most * percent / 100, 1, most));
  fray.emit({.kind = EventKind::revived, .who = patient, .by = healer, .amount = fighter.hp});
}

void give_shield(Fray& fray, int amount, Who giver, Who bearer) {
  add_capped(fray.sides[bearer].shield, amount);
  fray.emit({.kind = EventKind::shielded, .who = bearer, .by = giver, .amount = amount});
}

void give_guard(Fray& fray, Who giver, Who bearer) {
  Fighter& fighter = fray.sides[bearer];
  fighter.guarding = true;
  fighter.guard_giver = giver.side == bearer.side ? giver.slot : bearer.slot;
  add_capped(fighter.guards, 1);
  fray.emit({.kind = EventKind::guarded, .who = bearer, .by = giver});
  fray.occasion(Trigger::guarding, bearer);
}

void delay_bolting(Fray& fray, int rounds, Who by) {
  if (!fray.sides.fleeing) return;
  fray.duel.rounds_left = std::min(fray.duel.rounds_left + rounds, turn_limit);
  fray.emit({.kind = EventKind::delayed, .who = by, .by = by, .amount = rounds});
}

// A newcomer has no intent, so it first acts in the next round.
void summon(Fray& fray, Ref<Enemy> enemy, int count, Who summoner) {
  Sides& sides = fray.sides;
  const int might = sides[summoner].might;
  for (; count > 0 && has_room_to_summon(sides); --count) {
    if (fallen(sides, Side::foes).empty()) sides.foes.push_back({.enemy = enemy});
    const Who place = fallen(sides, Side::foes)[0];
    sides[place] = {.enemy = enemy, .might = might, .hp = count_limit};
    cap_health(fray.content, sides);
    fray.duel.intents.resize(sides.foes.size());
    fray.duel.intents[place.slot] = {};
    std::erase_if(fray.duel.spent, [&](const ReactionId& id) { return !id.support && id.who == place; });
    fray.emit({.kind = EventKind::summoned, .who = place, .by = summoner});
  }
}

void grant_encore(Fray& fray, Who who) {
  if (fray.sides[who].has_encore || (who == fray.duel.turn && fray.duel.encored)) return;
  fray.sides[who].has_encore = true;
  fray.emit({.kind = EventKind::encored, .who = who, .by = who});
}

void do_deed(Fray& fray, const Effect& effect, int power, Who owner, Who who) {
  switch (effect.does) {
    case Deed::strike: return strike(fray, effect, power, owner, who);
    case Deed::wound: return wound(fray, power, owner, who);
    case Deed::heal:
      return heal(fray, core::to_float(most_hp(fray.content, fray.sides, who)) * core::to_float(power) / 100,
                  owner, who);
    case Deed::revive: return revive(fray, power, owner, who);
    case Deed::shield: return give_shield(fray, power, owner, who);
    case Deed::inflict: return inflict(fray, effect, power, owner, who);
    case Deed::lift: return lift(fray, effect.status, owner, who);
    case Deed::rings: return change_rings(fray, power, who, owner);
    case Deed::delay: return delay_bolting(fray, power, owner);
    case Deed::summon: return summon(fray, *effect.enemy, power, owner);
    case Deed::again: return grant_encore(fray, owner);
    case Deed::guard: return give_guard(fray, owner, who);
  }
}

// The others happen once, whomever they are `on`.
bool is_personal(Deed deed) {
  return deed != Deed::rings && deed != Deed::delay && deed != Deed::summon && deed != Deed::again;
}

// Whoever dodges every hit of an ability is spared the rest of it too.
bool can_touch(const Fray& fray, const Effect& effect, Who who) {
  if (is_personal(effect.does) && fray.sides[who].stands() == (effect.does == Deed::revive)) return false;
  const bool got_away = has(fray.dodgers, who) && !has(fray.stricken, who);
  const bool takes_rings = effect.does == Deed::rings && effect.on == Whom::target;
  return !got_away || effect.lock_on || effect.does == Deed::strike ||
         !(is_personal(effect.does) || takes_rings);
}

int power_of(const Fray& fray, const Effect& effect, const Standpoint& from) {
  const std::int64_t count = effect.per ? reading(fray.content, fray.sides, *effect.per, from) : 0;
  const int least = effect.does == Deed::rings || effect.does == Deed::inflict ? -power_limit : 0;
  return static_cast<int>(std::clamp<std::int64_t>(effect.power + count * effect.extra, least, power_limit));
}

Group recipients(Fray& fray, const Effect& effect, const Standpoint& from) {
  if (!is_personal(effect.does)) return Group(from.target.value_or(from.owner));
  const Group group = meant(fray.content, fray.sides, effect.on, from);
  if (effect.on != Whom::random_foe || group.empty()) return group;
  if (fray.random_pick) return Group(*fray.random_pick);
  return Group(group[fray.duel.random.below(group.size())]);
}

void apply_to(Fray& fray, const Effect& effect, const Standpoint& from, Who who) {
  // Where nobody was chosen, each recipient is the target of the effect's `when` and `per`.
  const Standpoint seen{from.owner, from.target.value_or(who)};
  if (!can_touch(fray, effect, who) || !hold(fray.content, fray.sides, effect.when, seen)) return;
  if (!(fray.forecasting() ? effect.chance > 0 : fray.rolls(core::to_float(effect.chance)))) return;
  const int power = power_of(fray, effect, seen);
  if (power != 0) do_deed(fray, effect, power, from.owner, who);
}

}  // namespace

bool has_room_to_summon(const Sides& sides) {
  return standing(sides, Side::foes).size() < most_foes;
}

void carry_out(Fray& fray, const std::vector<Effect>& effects, const Standpoint& from) {
  fray.dodgers = {};
  fray.stricken = {};
  for (const Effect& effect : effects) {
    for (int hit = 0; hit < effect.hits; ++hit) {
      for (const Who who : recipients(fray, effect, from)) apply_to(fray, effect, from, who);
    }
  }
  cap_health(fray.content, fray.sides);
}

}  // namespace dash
