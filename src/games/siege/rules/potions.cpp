// Potions, and the effects that they and abilities leave on a hero.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// It would be thrown away on an effect that has most of its time to run.
bool is_fresh(const Hero& hero, Ref<Effect> effect) {
  const auto found = std::ranges::find(hero.effects, effect, &ActiveEffect::effect);
  return found != hero.effects.end() && found->left > found->total / 2;
}

}  // namespace

void start_effect(const Content& content, Hero& hero, Ref<Effect> effect, float factor) {
  const Tick ticks = ticks_for(content.effect[effect].lasts * factor);
  std::erase_if(hero.effects, [&](const ActiveEffect& active) { return active.effect == effect; });
  hero.effects.push_back({effect, ticks, ticks});
}

void step_effects(Hero& hero) {
  for (ActiveEffect& active : hero.effects) count_down(active.left);
  std::erase_if(hero.effects, [](const ActiveEffect& active) { return active.left == 0; });
}

std::optional<Ref<Potion>> next_potion(const Content& content, const Hero& hero) {
  for (int step = 1; step < content.potion.size(); ++step) {
    const Ref<Potion> potion = content.potion.ref((hero.potion.index + step) % content.potion.size());
    if (count_of(hero, content.potion[potion].item) > 0) return potion;
  }
  return std::nullopt;
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& /*hero*/,
                   const SelectPotion& command) {
  return refuse_if(command.potion.index >= content.potion.size(), "refusal.unknown");
}

void carry_out(Turn& /*turn*/, Hero& hero, const SelectPotion& command) {
  hero.potion = command.potion;
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& hero, const Drink& command) {
  if (command.potion.index >= content.potion.size()) return core::Refusal{"refusal.unknown"};
  const Potion& potion = content.potion[command.potion];
  if (const Refused why = refusal_to_pay(content, hero, {{potion.item, 1}})) return why;
  if (potion.heals > 0 && hero.potion_wait > 0) {
    return core::Refusal{"refusal.potion_wait", core::ceil_to_int(core::to_seconds(hero.potion_wait))};
  }
  if (potion.strike || (potion.heals > 0 && hero.health < stats_of(content, hero).full_health)) {
    return std::nullopt;
  }
  if (!potion.effect) return core::Refusal{"refusal.unhurt"};
  return refuse_if(is_fresh(hero, *potion.effect), "refusal.still_working");
}

void carry_out(Turn& turn, Hero& hero, const Drink& command) {
  const Potion& potion = turn.content.potion[command.potion];
  const HeroStats stats = stats_of(turn.content, hero);
  const float strength = stats.boosts.factor(Stat::potion_power);
  give(hero, {potion.item, -1});
  if (potion.effect) start_effect(turn.content, hero, *potion.effect, strength);
  if (potion.heals > 0) hero.potion_wait = core::to_ticks(turn.content.heroes.potion_cooldown);
  turn.emit(EventKind::potion, hero, command.potion.index,
            heal_hero(turn.content, hero, stats.full_health * potion.heals * strength));
  if (potion.strike) {
    Strike strike = *potion.strike;
    strike.damage *= stats.power * strength;
    strike_as(turn, hero, stats, strike);
  }
  // The button falls back on the first potion, which heals, and never on one that the player did not choose.
  if (hero.potion == command.potion && count_of(hero, potion.item) == 0) hero.potion = {};
}

}  // namespace siege
