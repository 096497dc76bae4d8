// One piece of gear: how it is rolled, what it gives, and how it wears out.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// A reroll never gives back the modifier that it had, unless no other fits.
void roll_modifier(Turn& turn, Gear& piece) {
  const core::Table<Modifier>& modifiers = turn.content.modifier;
  const Family family = turn.content.weapon[*piece.weapon].family;
  const int chosen = turn.state.loot_random.weighted(modifiers.size(), [&](int index) {
    const Modifier& modifier = modifiers.entries[index];
    const bool fits = modifier.families.empty() || std::ranges::count(modifier.families, family) > 0;
    return fits && piece.modifier != modifiers.ref(index) ? modifier.weight : 0;
  });
  if (chosen >= 0) piece.modifier = modifiers.ref(chosen);
}

void roll_attributes(Turn& turn, Gear& piece, int count) {
  const GearRules& rules = turn.content.gear;
  core::Random& random = turn.state.loot_random;
  piece.attributes.clear();
  for (int rolled = 0; rolled < count; ++rolled) {
    const int chosen = random.weighted(static_cast<int>(rules.attributes.size()), [&](int index) {
      return std::ranges::count(piece.attributes, rules.attributes[index].stat, &Bonus::stat) > 0 ? 0.0F
                                                                                                  : 1.0F;
    });
    if (chosen < 0) return;
    const Attribute& attribute = rules.attributes[chosen];
    const float amount = core::to_float(random.between(attribute.least, attribute.most));
    const int grown = core::round_to_int(amount * round_gain(turn.state, rules.attribute_gain));
    piece.attributes.push_back({attribute.stat, std::min(grown, greatest_bonus)});
  }
}

}  // namespace

Gear make_weapon(Turn& turn, Ref<Weapon> weapon, Ref<WeaponTier> tier, int upgrades) {
  Gear piece{.id = turn.new_id(), .weapon = weapon, .tier = tier, .upgrades = upgrades};
  roll_modifier(turn, piece);
  return piece;
}

Gear make_armour(Turn& turn, Ref<Armour> armour, int attributes, int upgrades) {
  Gear piece{.id = turn.new_id(), .armour = armour, .upgrades = upgrades};
  roll_attributes(turn, piece, attributes);
  return piece;
}

void reroll(Turn& turn, Gear& piece) {
  add_capped(piece.rerolls, 1);
  if (piece.weapon) return roll_modifier(turn, piece);
  roll_attributes(turn, piece,
                  std::max(static_cast<int>(piece.attributes.size()), turn.content.gear.attributes_rolled));
}

std::span<const Bonus> own_bonuses(const Content& content, const Gear& piece) {
  return piece.modifier ? content.modifier[*piece.modifier].bonuses : piece.attributes;
}

float defence_of(const Content& content, const Gear& piece) {
  if (!piece.armour || piece.broken()) return 0;
  return content.armour[*piece.armour].defence +
         content.gear.upgrade_defence * (gear_power(content, piece.upgrades) - 1);
}

// Quick and slow weapons last for the same time in a fight.
float uses_of(const Content& content, const Gear& piece, const Boosts& boosts) {
  const float care = boosts.factor(Stat::durability);
  if (piece.armour) return content.gear.armour_life * care;
  const Strike& strike = content.weapon[*piece.weapon].strike;
  return content.gear.weapon_life * content.weapon_tier[piece.tier].durability * care /
         (strike.wind_up + strike.recover);
}

void wear_down(Turn& turn, Hero& hero, Slot slot, const Boosts& boosts) {
  Gear* piece = hero.piece(hero.id_in(slot));
  if (piece == nullptr || piece->broken() || turn.state.setup.horde > 0) return;
  piece->condition = core::saturate(piece->condition - 1 / uses_of(turn.content, *piece, boosts));
  if (piece->broken()) turn.emit(EventKind::gear_broken, hero, *piece, static_cast<std::uint16_t>(slot));
}

}  // namespace siege
