// What a hero's class, perks and gear add up to.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// However many perks are stacked.
constexpr float greatest_boost = 20;

float boost(const Content& content, const Hero& hero, Stat stat) {
  float factor = 1;
  for (const Learned& learned : hero.perks) {
    const Perk& perk = content.perk[learned.perk];
    if (perk.stat == stat) factor += perk.bonus * core::to_float(learned.rank);
  }
  return std::min(factor, greatest_boost);
}

}  // namespace

HeroStats stats_of(const Content& content, const Hero& hero) {
  const HeroClass& kind = content.class_[hero.class_];
  const HeroRules& rules = content.heroes;
  const auto boosted = [&](Stat stat) { return boost(content, hero, stat); };
  const float speed = kind.speed * boosted(Stat::speed);
  const float reinforced = rules.upgrade_defence * (gear_power(content, hero.armour_upgrades) - 1);
  return {.full_health = kind.health * boosted(Stat::health),
          .defence = kind.defence + content.armour[hero.armour].defence + reinforced,
          .speed = speed,
          .power = boosted(Stat::damage) * gear_power(content, hero.in_hand().upgrades),
          .haste = boosted(Stat::haste),
          .roll_distance = speed * rules.roll_stride * boosted(Stat::roll_distance),
          .roll_immunity = core::to_ticks(rules.roll_immunity / speed * boosted(Stat::roll_immunity)),
          .special_cooldown = ticks_for(kind.special.cooldown / boosted(Stat::special_rate))};
}

float weapon_damage(const Content& content, const Hero& hero, const Gear& gear) {
  const HeroClass& kind = content.class_[hero.class_];
  const Weapon& weapon = content.weapon[gear.weapon];
  const float knack = weapon.style == kind.style ? 1 + kind.style_bonus : 1;
  return weapon.strike.damage * knack * gear_power(content, gear.upgrades) *
         boost(content, hero, Stat::damage);
}

}  // namespace siege
