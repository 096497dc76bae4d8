// Damage, healing, and the rings that a hit knocks loose.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

constexpr float heaviest_blow = 10'000'000;

// A guard lessens it, a shield takes what it can, and the rest is HP.
int suffer(Fray& fray, float damage, Event blow) {
  Fighter& victim = fray.sides[blow.who];
  if (victim.guarding) damage = damage * core::to_float(100 - fray.content.duel.guarded) / 100;
  const int whole = core::round_to_int(std::clamp(damage, 1.0F, heaviest_blow));
  blow.guarded = victim.guarding;
  blow.absorbed = std::min(whole, victim.shield);
  blow.amount = whole - blow.absorbed;
  const int lost = std::min(blow.amount, victim.hp);
  victim.shield -= blow.absorbed;
  victim.hp -= lost;
  fray.emit(blow);
  return lost;
}

void fall_if_spent(Fray& fray, Who attacker, Who victim) {
  if (fray.sides[victim].stands()) return;
  fray.emit({.kind = EventKind::fell, .who = victim, .by = attacker});
  if (attacker.side != victim.side) fray.occasion(Trigger::felling, attacker, victim);
  fray.occasion(Trigger::falling, victim, attacker);
  for (const Who ally : standing(fray.sides, victim.side)) fray.occasion(Trigger::ally_falling, ally, victim);
}

// The bonuses of a sign and of a critical add rather than multiply.
float strike_damage(const Fray& fray, const Effect& effect, int power, const Event& hit) {
  const Content& content = fray.content;
  const Sides& sides = fray.sides;
  const float force = stat(content, sides, hit.by, Stat::atk, hit.who) * core::to_float(power) / 100;
  const float armour = effect.pierce ? 0.0F : stat(content, sides, hit.who, Stat::def, hit.by);
  float percent = core::to_float(100 + hit.edge * content.duel.advantage);
  if (hit.critical) percent += core::to_float(content.duel.critical);
  if (fray.luck == Luck::average) {
    percent += core::to_float(content.duel.critical * critical_chance(content, sides, hit.by, hit.who)) / 100;
    if (!effect.lock_on) percent *= 1 - core::to_float(dodge_chance(content, sides, hit.by, hit.who)) / 100;
  }
  return std::max(1.0F, force - armour) * percent / 100;
}

bool dodges(Fray& fray, const Effect& effect, Who attacker, Who victim) {
  if (effect.lock_on || fray.luck != Luck::rolled) return false;
  return fray.rolls(core::to_float(dodge_chance(fray.content, fray.sides, attacker, victim)));
}

bool is_critical(Fray& fray, Who attacker, Who victim) {
  if (fray.luck != Luck::rolled) return fray.luck == Luck::critical;
  return fray.rolls(core::to_float(critical_chance(fray.content, fray.sides, attacker, victim)));
}

void shed_rings(Fray& fray, Who attacker, Who victim) {
  if (attacker.side != Side::heroes || victim.side != Side::foes) return;
  const float rate = core::to_float(fray.content.duel.rings_shed) *
                     stat(fray.content, fray.sides, attacker, Stat::shed, victim);
  change_rings(fray, share_of_next(1, fray.sides[attacker].hits_dealt, rate), victim, attacker);
}

}  // namespace

int dodge_chance(const Content& content, const Sides& sides, Who attacker, Who victim) {
  return core::round_to_int(stat(content, sides, /*who=*/victim, Stat::eva, /*rival=*/attacker));
}

int critical_chance(const Content& content, const Sides& sides, Who attacker, Who victim) {
  return core::round_to_int(stat(content, sides, attacker, Stat::cri, victim));
}

void strike(Fray& fray, const Effect& effect, int power, Who attacker, Who victim) {
  if (dodges(fray, effect, attacker, victim)) {
    if (!has(fray.dodgers, victim)) fray.dodgers.add(victim);
    fray.emit({.kind = EventKind::dodged, .who = victim, .by = attacker});
    return fray.occasion(Trigger::dodging, victim, attacker);
  }
  if (!has(fray.stricken, victim)) fray.stricken.add(victim);
  const Event hit{.kind = EventKind::struck,
                  .who = victim,
                  .by = attacker,
                  .edge = edge_of(fray.content, fray.sides[attacker], fray.sides[victim]),
                  .critical = is_critical(fray, attacker, victim),
                  .locked_on = effect.lock_on};
  const int lost = suffer(fray, strike_damage(fray, effect, power, hit), hit);
  shed_rings(fray, attacker, victim);
  if (effect.drain > 0)
    heal(fray, core::to_float(lost) * core::to_float(effect.drain) / 100, attacker, attacker);
  add_capped(fray.sides[attacker].hits_dealt, 1);
  add_capped(fray.sides[victim].hits_taken, 1);
  fray.occasion(Trigger::hitting, attacker, victim);
  if (hit.critical) fray.occasion(Trigger::critical, attacker, victim);
  fray.occasion(Trigger::struck, victim, attacker);
  fall_if_spent(fray, attacker, victim);
}

void wound(Fray& fray, int amount, Who attacker, Who victim) {
  suffer(fray, core::to_float(amount), {.kind = EventKind::wounded, .who = victim, .by = attacker});
  fall_if_spent(fray, attacker, victim);
}

void heal(Fray& fray, float amount, Who healer, Who patient) {
  Fighter& fighter = fray.sides[patient];
  const int offered =
      core::round_to_int(amount * stat(fray.content, fray.sides, patient, Stat::healing) / 100);
  const int gained = std::min(offered, most_hp(fray.content, fray.sides, patient) - fighter.hp);
  if (!fighter.stands() || gained <= 0) return;
  fighter.hp += gained;
  fray.emit({.kind = EventKind::healed, .who = patient, .by = healer, .amount = gained});
}

void change_rings(Fray& fray, int count, Who at, Who by) {
  count = std::max(count, -fray.sides.rings);
  if (count == 0) return;
  if (count > 0) {
    gain_rings(fray.content, fray.sides, count);
  } else {
    fray.sides.rings += count;
  }
  fray.emit({.kind = EventKind::rings_changed, .who = at, .by = by, .amount = count});
}

}  // namespace dash
