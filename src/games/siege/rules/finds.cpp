// Which weapons and armour turn up, and how good they are by the round.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Half of finds are a tier behind.
Ref<WeaponTier> found_tier(Turn& turn) {
  const int best = best_tier_found(turn.content, turn.state).index;
  return turn.content.weapon_tier.ref(std::max(0, best - turn.state.loot_random.below(2)));
}

int found_upgrades(Turn& turn) {
  return turn.state.loot_random.between(0, most_upgrades_found(turn.content, turn.state));
}

bool owns(const Hero& hero, Ref<Weapon> weapon) {
  return std::ranges::any_of(hero.gear, [&](const Gear& piece) { return piece.weapon == weapon; });
}

// One that the hero has is less likely, and the rest of a set that they wear is likelier.
Ref<Armour> choose_armour(Turn& turn, const Hero& hero) {
  constexpr float owned_weight = 0.3F;
  constexpr float set_weight = 2;
  const core::Table<Armour>& table = turn.content.armour;
  return table.ref(turn.state.loot_random.weighted(table.size(), [&](int index) {
    const Armour& armour = table.entries[index];
    if (!armour.set) return 0.0F;
    const auto same = [&](const Gear& piece) { return piece.armour == table.ref(index); };
    if (std::ranges::any_of(hero.gear, same)) return owned_weight;
    return 1 + set_weight * core::to_float(pieces_worn(turn.content, hero, *armour.set));
  }));
}

Ref<Weapon> choose_weapon(Turn& turn, const Hero& hero, bool rare) {
  constexpr float owned_weight = 0.15F;
  const Content& content = turn.content;
  return content.weapon.ref(turn.state.loot_random.weighted(content.weapon.size(), [&](int index) {
    const Weapon& weapon = content.weapon.entries[index];
    if (weapon.rare != rare) return 0.0F;
    const bool suits = style_of(weapon.family) == content.class_[hero.class_].style;
    // There are so few rare weapons that the right one must be likelier still.
    const float liking = rare ? core::square(content.gear.own_style_weight) : content.gear.own_style_weight;
    return (suits ? liking : 1) * (owns(hero, content.weapon.ref(index)) ? owned_weight : 1);
  }));
}

}  // namespace

Ref<WeaponTier> best_tier_found(const Content& content, const State& state) {
  int tier = 0;
  while (tier + 1 < content.weapon_tier.size() &&
         content.weapon_tier.entries[tier + 1].from_round <= state.round) {
    ++tier;
  }
  return content.weapon_tier.ref(tier);
}

int most_upgrades_found(const Content& content, const State& state) {
  return core::round_to_int(round_gain(state, content.gear.upgrades_gain) - 1);
}

Gear found_weapon(Turn& turn, const Hero& hero) {
  const Ref<Weapon> weapon = choose_weapon(turn, hero, false);
  const Ref<WeaponTier> tier = found_tier(turn);
  return make_weapon(turn, weapon, tier, found_upgrades(turn));
}

Gear found_armour(Turn& turn, const Hero& hero) {
  const Ref<Armour> armour = choose_armour(turn, hero);
  return make_armour(turn, armour, turn.content.gear.attributes_rolled, found_upgrades(turn));
}

Gear boss_weapon(Turn& turn, const Hero& hero) {
  return make_weapon(turn, choose_weapon(turn, hero, true), best_tier_found(turn.content, turn.state),
                     most_upgrades_found(turn.content, turn.state) + 1);
}

Gear boss_armour(Turn& turn, const Hero& hero) {
  return make_armour(turn, choose_armour(turn, hero), turn.content.gear.attributes_rolled + 1,
                     most_upgrades_found(turn.content, turn.state) + 1);
}

}  // namespace siege
