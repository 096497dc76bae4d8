#include "games/siege/bot/errands.hpp"

namespace siege {
namespace {

float worth_of(const Outlook& outlook, const Gear& gear) {
  const Weapon& weapon = outlook.content.weapon[gear.weapon];
  const Strike& strike = weapon.strike;
  const float per_second = weapon_damage(outlook.content, outlook.hero, gear) * core::to_float(strike.count) /
                           (strike.wind_up + strike.recover);
  const bool suits = weapon.style == outlook.content.class_[outlook.hero.class_].style;
  return per_second * (weapon.rare ? 1.3F : 1) * (suits ? 1.5F : 1);
}

float worth_of(const Perk& perk) {
  switch (perk.stat) {
    case Stat::damage: return 30;
    case Stat::haste:
    case Stat::health: return 12;
    case Stat::special_rate: return 2;
    default: return 1;
  }
}

// Spread round the inside of the walls, gates first.
std::optional<Errand> place_turret(const Outlook& outlook) {
  constexpr std::array<glm::ivec2, 12> sites{{{1, -6},
                                              {2, 7},
                                              {10, -1},
                                              {-10, -1},
                                              {-2, 7},
                                              {-2, -2},
                                              {10, 7},
                                              {-10, 7},
                                              {10, -3},
                                              {-10, -3},
                                              {5, 7},
                                              {-5, 7}}};
  const Content& content = outlook.content;
  if (std::ssize(outlook.state.village.turrets) >= content.village.turret_limit) return std::nullopt;
  for (const Ref<TurretKind> kind : content.turret.refs()) {
    if (count_of(outlook.hero, content.turret[kind].kit) == 0) continue;
    for (const glm::ivec2 site : sites) {
      if (site_refusal(content, outlook.state, kind, site)) continue;
      return Errand{site, PlaceTurret{kind, site.x, site.y}};
    }
  }
  return std::nullopt;
}

std::optional<Errand> mend_turret(const Outlook& outlook) {
  for (const Turret& turret : outlook.state.village.turrets) {
    if (turret.condition > 0.5F) continue;
    const Price price = repair_price(outlook.content, outlook.state, turret);
    if (std::ranges::all_of(
            price, [&](const Stack& due) { return count_of(outlook.hero, due.item) >= due.count; })) {
      return Errand{turret.body.position, RepairTurret{turret.id}};
    }
  }
  return std::nullopt;
}

std::optional<Errand> collect_drops(const Outlook& outlook) {
  const Pickup* nearest = nullptr;
  float least = 1e9F;
  for (const Pickup& pickup : outlook.state.pickups) {
    const float gap = core::distance(pickup.position, outlook.position());
    if (gap >= least || (pickup.gear && bag_is_full(outlook.content, outlook.hero))) continue;
    if (gap < outlook.content.heroes.magnet_range) continue;
    if (!pickup.gear && distance_to_walls(pickup.position) > outlook.skill.roams) continue;
    nearest = &pickup;
    least = gap;
  }
  return nearest != nullptr ? std::optional(Errand{nearest->position}) : std::nullopt;
}

std::optional<Errand> work(const Outlook& outlook) {
  if (auto errand = collect_drops(outlook)) return errand;
  if (outlook.state.setup.neglect) return std::nullopt;
  if (auto errand = place_turret(outlook)) return errand;
  if (auto errand = mend_turret(outlook)) return errand;
  return go_shopping(outlook);
}

}  // namespace

Errand choose_errand(const Outlook& outlook) {
  const Vec2 fireside = village_fire.centre + Vec2{0, 1.8F};
  const float to_heal = (1 - outlook.health_share()) / std::max(0.01F, outlook.content.heroes.rest_heals);
  const float to_return = core::length(outlook.position()) / stats_of(outlook.content, outlook.hero).speed;
  const bool has_time = core::to_seconds(break_ticks_left(outlook.state)) > to_heal + to_return + 2 &&
                        core::to_seconds(outlook.state.phase_ticks) < outlook.skill.works_for;
  if (const auto errand = has_time ? work(outlook) : std::nullopt) return *errand;
  if (outlook.health_share() < 0.95F || distance_to_walls(outlook.position()) > 5) return {fireside};
  return {fireside, Ready{}};
}

std::optional<Command> outfit(const Outlook& outlook, core::Random& random) {
  const std::vector<Gear>& weapons = outlook.hero.weapons;
  const auto by_worth = [&](const Gear& gear) { return worth_of(outlook, gear); };
  const auto best = static_cast<int>(std::ranges::max_element(weapons, {}, by_worth) - weapons.begin());
  if (best != 0) return Equip{best};
  if (weapons.size() > 1 && bag_is_full(outlook.content, outlook.hero)) {
    return Discard{static_cast<int>(
        std::ranges::min_element(weapons.begin() + 1, weapons.end(), {}, by_worth) - weapons.begin())};
  }

  if (outlook.hero.skill_points == 0) return std::nullopt;
  const core::Table<Perk>& perks = outlook.content.perk;
  const int chosen = random.weighted(perks.size(), [&](int index) {
    if (!outlook.allows(Learn{perks.ref(index)})) return 0.0F;
    return outlook.skill.plans ? worth_of(perks.entries[index]) : 1.0F;
  });
  return chosen >= 0 ? std::optional<Command>(Learn{perks.ref(chosen)}) : std::nullopt;
}

}  // namespace siege
