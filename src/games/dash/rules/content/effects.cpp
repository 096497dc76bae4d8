#include "games/dash/rules/content/effects.hpp"

namespace dash {
namespace {

constexpr int longest_trait_list = 12;

void check_list(const auto& list, core::Check& that) {
  that.at_most(list, longest_trait_list);
}

void check_reading(const auto& reading, core::Check& that) {
  that.holds(reading.on, reading.on != Whom::random_foe, "only an effect can be on a random_foe");
  that.holds(reading.of, reading.of != Measure::stacks || reading.status, "stacks needs a status to count");
  that.holds(reading.status, reading.of == Measure::stacks || !reading.status,
             "only of = \"stacks\" takes a status");
}

bool hurts_its_target(const Effect& effect) {
  return effect.does == Deed::strike && effect.on == Whom::target;
}

}  // namespace

void check(const Gauge& gauge, core::Check& that) {
  check_reading(gauge, that);
}

void check(const Condition& condition, core::Check& that) {
  check_reading(condition, that);
  that.holds(condition.of, condition.at_least || condition.at_most, "a condition needs at_least or at_most");
  if (condition.at_least && condition.at_most) {
    that.holds(condition.at_most, *condition.at_least <= *condition.at_most,
               "is below at_least, so the condition could never hold");
  }
}

void check(const Effect& effect, core::Check& that) {
  const bool may_take = effect.does == Deed::rings || effect.does == Deed::inflict;
  that.within(effect.power, may_take ? -power_limit : 0, power_limit);
  that.within(effect.extra, -power_limit, power_limit);
  that.within(effect.hits, 1, 20);
  that.within(effect.drain, 0, 1000);
  that.within(effect.turns, 0, turn_limit);
  that.within(effect.chance, 0, 100);
  that.holds(effect.per, !effect.per || effect.extra != 0, "does nothing without an extra");
  that.holds(effect.extra, effect.per || effect.extra == 0, "needs a per to count");
  that.holds(effect.does, effect.does != Deed::inflict || effect.status, "inflict needs a status");
  that.holds(effect.does, effect.does != Deed::summon || effect.enemy, "summon needs an enemy");
  that.holds(effect.status, !effect.status || effect.does == Deed::inflict || effect.does == Deed::lift,
             "only inflict and lift take a status: add an effect of its own for it");
  that.holds(effect.enemy, !effect.enemy || effect.does == Deed::summon, "only summon takes an enemy");
  check_list(effect.when, that);
}

void check(const Modifier& modifier, core::Check& that) {
  that.within(modifier.plus, -power_limit, power_limit);
  that.within(modifier.percent, -1000, 10'000);
  that.holds(modifier.on,
             has(std::array{Whom::self, Whom::allies, Whom::other_allies, Whom::foes}, modifier.on),
             "a modifier is on self, allies, other_allies or foes");
  // Health is a share of the most HP, so this also keeps `stat` from calling itself for ever.
  that.holds(modifier.stat, modifier.stat != Stat::hp || (!modifier.per && modifier.when.empty()),
             "a modifier of hp can have no when and no per");
  check_list(modifier.when, that);
}

void check(const Reaction& reaction, core::Check& that) {
  that.not_empty(reaction.effects);
  check_list(reaction.effects, that);
  check_list(reaction.when, that);
}

void check(const Passive& passive, core::Check& that) {
  that.not_empty(passive.name);
  that.not_empty(passive.about);
  check_list(passive.modifiers, that);
  check_list(passive.reactions, that);
}

void check(const Status& status, core::Check& that) {
  that.not_empty(status.name);
  that.within(status.most_stacks, 1, stack_limit);
  check_list(status.modifiers, that);
  check_list(status.reactions, that);
}

void check(const Ability& ability, core::Check& that) {
  that.not_empty(ability.name);
  that.within(ability.rings, 0, 999);
  that.within(ability.red_rings, 0, 9);
  that.within(ability.seconds, 0.2, 6);
  that.holds(ability.aim,
             ability.aim != Aim::nobody || std::ranges::none_of(ability.effects, hurts_its_target),
             "aims at nobody, so each strike needs an on, such as \"foes\"");
  check_list(ability.effects, that);
  check_list(ability.when, that);
}

}  // namespace dash
