// The class's special, and the abilities that skills teach.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr Tick dash_immunity = 18;
// A push wears off so as to carry a body a ninth of its speed.
constexpr float push_per_metre = 9;
constexpr float gesture_time = 0.2F;

void dash(Hero& hero, float metres) {
  hero.push = hero.body.facing * (metres * push_per_metre);
  hero.immune = std::max(hero.immune, dash_immunity);
  stop_dismantling(hero);
}

Strike ability_strike(Strike strike, const HeroStats& stats) {
  strike.damage *= stats.power;
  if (strike.form == Form::summon) strike.damage *= stats.boosts.factor(Stat::minion_damage);
  return with_traits(strike, stats.boosts);
}

}  // namespace

std::vector<Ref<Ability>> learnt_abilities(const Content& content, const Hero& hero) {
  std::vector<Ref<Ability>> abilities;
  for (const Learned& learned : hero.skills) {
    if (const auto ability = content.skill[learned.skill].ability) abilities.push_back(*ability);
  }
  return abilities;
}

Tick cooldown_of(const Ability& ability, const HeroStats& stats) {
  return ticks_for(ability.cooldown / stats.boosts.factor(Stat::ability_rate));
}

void use_ability(Turn& turn, Hero& hero, const HeroStats& stats, AbilitySlot& slot) {
  const Ability& ability = turn.content.ability[*slot.ability];
  slot.wait = slot.total = cooldown_of(ability, stats);
  hero.body.begin(Doing::special, ticks_for(ability.strike ? ability.strike->recover : gesture_time));
  turn.emit(EventKind::ability, hero, slot.ability->index, ability.strike ? ability.strike->reach : 0);
  if (ability.strike) strike_as(turn, hero, stats, ability_strike(*ability.strike, stats));
  if (ability.dash != 0) dash(hero, ability.dash);
  if (ability.effect) start_effect(turn.content, hero, *ability.effect, 1);
  restore_health(turn, hero, ability.heals * stats.full_health);
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& hero,
                   const SlotAbility& command) {
  if (command.place < 1 || command.place >= std::ssize(hero.abilities))
    return core::Refusal{"refusal.unknown"};
  if (std::ranges::count(learnt_abilities(content, hero), command.ability) == 0) {
    return core::Refusal{"refusal.not_learnt"};
  }
  return refuse_if(hero.abilities[command.place].ability == command.ability, "refusal.equipped");
}

// An ability brought in from outside takes on the longest wait, so changing them is no way round one.
void carry_out(Turn& /*turn*/, Hero& hero, const SlotAbility& command) {
  AbilitySlot& slot = hero.abilities[command.place];
  for (AbilitySlot& other : std::span(hero.abilities).subspan(1)) {
    if (other.ability == command.ability) return std::swap(slot, other);
  }
  slot = std::ranges::max(std::span(hero.abilities).subspan(1), {}, &AbilitySlot::wait);
  slot.ability = command.ability;
}

}  // namespace siege
