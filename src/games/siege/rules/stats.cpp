// What a hero's class, skills, effects and gear add up to.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// By Slot, and null where there is nothing.
using Loadout = std::array<const Gear*, core::enum_names<Slot>.size()>;

// No bonus takes a strike farther than a Shot may fly.
constexpr float longest_reach = 40;

Loadout loadout_of(const Hero& hero) {
  Loadout loadout{};
  for (const Slot slot : core::enum_values<Slot>) loadout[static_cast<int>(slot)] = hero.in(slot);
  return loadout;
}

std::span<const Gear* const> armour_in(const Loadout& loadout) {
  return std::span(loadout).subspan(static_cast<int>(Slot::head));
}

bool counts_towards(const Content& content, const Gear* piece, Ref<ArmourSet> set) {
  return piece != nullptr && !piece->broken() && content.armour[*piece->armour].set == set;
}

int count_set(const Content& content, const Loadout& loadout, Ref<ArmourSet> set) {
  return static_cast<int>(std::ranges::count_if(
      armour_in(loadout), [&](const Gear* piece) { return counts_towards(content, piece, set); }));
}

void add_all(Boosts& boosts, std::span<const Bonus> bonuses) {
  for (const Bonus& bonus : bonuses) boosts.add(bonus);
}

// A broken piece loses its bonuses but keeps its penalties.
void add_piece(const Content& content, Boosts& boosts, const Gear& piece) {
  for (const Bonus& bonus : own_bonuses(content, piece)) {
    if (!piece.broken() || bonus.amount < 0) boosts.add(bonus);
  }
}

Boosts add_up(const Content& content, const Hero& hero, const Loadout& loadout) {
  Boosts boosts;
  for (const Learned& learned : hero.skills) add_all(boosts, content.skill[learned.skill].bonuses);
  for (const ActiveEffect& active : hero.effects) add_all(boosts, content.effect[active.effect].bonuses);
  add_piece(content, boosts, *loadout.front());
  for (const Gear* piece : armour_in(loadout)) {
    if (piece != nullptr) add_piece(content, boosts, *piece);
  }
  for (int index = 0; index < content.armour_set.size(); ++index) {
    const int worn = count_set(content, loadout, content.armour_set.ref(index));
    if (worn >= 2) add_all(boosts, content.armour_set.entries[index].two);
    if (worn >= 3) add_all(boosts, content.armour_set.entries[index].three);
  }
  return boosts;
}

float weapon_power(const Content& content, const Gear& piece) {
  const float whole = content.weapon_tier[piece.tier].power * gear_power(content, piece.upgrades);
  return piece.broken() ? whole * content.gear.broken_damage : whole;
}

// What only this sort of weapon gains, in this class's hands.
float knack(const Content& content, const HeroClass& kind, const Weapon& weapon, const Boosts& boosts) {
  constexpr std::array by_style{Stat::melee_damage, Stat::ranged_damage, Stat::magic_damage};
  const Style style = style_of(weapon.family);
  float factor = boosts.factor(by_style[static_cast<int>(style)]);
  if (style == kind.style) factor += kind.style_bonus;
  if (weapon.family == Family::spear || weapon.family == Family::throwable) {
    factor += boosts.share(Stat::skirmisher);
  }
  if (weapon.strike.form == Form::summon) factor *= boosts.factor(Stat::minion_damage);
  if (weapon.strike.form == Form::shoot && boosts.has(Stat::multishot)) {
    factor *= 1 - content.traits.multishot_cost;
  }
  return factor;
}

HeroStats stats_from(const Content& content, const Hero& hero, const Loadout& loadout) {
  const HeroClass& kind = content.class_[hero.class_];
  const HeroRules& rules = content.heroes;
  const Gear& held = *loadout.front();
  const Weapon& weapon = content.weapon[*held.weapon];
  const Boosts boosts = add_up(content, hero, loadout);

  float defence = kind.defence + core::to_float(boosts.amount(Stat::defence));
  for (const Gear* piece : armour_in(loadout)) defence += piece != nullptr ? defence_of(content, *piece) : 0;
  const float speed = kind.speed * boosts.factor(Stat::speed);
  const float might = weapon_power(content, held) * boosts.factor(Stat::damage);
  return {.boosts = boosts,
          .full_health = kind.health * boosts.factor(Stat::health),
          .defence = std::max(0.0F, defence),
          .speed = speed,
          .weapon_damage = weapon.strike.damage * might * knack(content, kind, weapon, boosts),
          .power = might * boosts.factor(Stat::ability_damage),
          .haste = boosts.factor(Stat::haste),
          .reach = std::min(weapon.strike.reach * boosts.factor(Stat::reach), longest_reach),
          .critical_chance = critical_chance_of(content, boosts),
          .critical_damage = critical_damage_of(content, boosts),
          .roll_distance = speed * rules.roll_stride * boosts.factor(Stat::roll_distance),
          .roll_immunity = core::to_ticks(rules.roll_immunity / speed * boosts.factor(Stat::roll_immunity))};
}

}  // namespace

float critical_chance_of(const Content& content, const Boosts& boosts) {
  return core::saturate(content.heroes.critical_chance +
                        core::to_float(boosts.amount(Stat::critical_chance)) / 100);
}

float critical_damage_of(const Content& content, const Boosts& boosts) {
  return std::max(1.0F, content.heroes.critical_damage + boosts.factor(Stat::critical_damage) - 1);
}

Boosts boosts_of(const Content& content, const Hero& hero) {
  return add_up(content, hero, loadout_of(hero));
}

HeroStats stats_of(const Content& content, const Hero& hero) {
  return stats_from(content, hero, loadout_of(hero));
}

HeroStats stats_with(const Content& content, const Hero& hero, const Gear& piece) {
  Loadout loadout = loadout_of(hero);
  loadout[static_cast<int>(slot_for(content, piece))] = &piece;
  return stats_from(content, hero, loadout);
}

int pieces_worn(const Content& content, const Hero& hero, Ref<ArmourSet> set) {
  return count_set(content, loadout_of(hero), set);
}

}  // namespace siege
