// Gear and bonuses, put into words and figures for a player to compare.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

float seconds_per_attack(const Weapon& weapon, const HeroStats& stats) {
  const float attack = weapon.strike.wind_up + weapon.strike.recover;
  if (weapon.magazine == 0) return attack / stats.haste;
  // The reload runs from the last shot, and so overlaps its recovery.
  const float pause = std::max(0.0F, weapon.reload - weapon.strike.recover);
  return (attack + pause / core::to_float(weapon.magazine)) / stats.haste;
}

GearFigures weapon_figures(const Content& content, const Weapon& weapon, const HeroStats& stats) {
  const Strike strike = weapon_strike(content, weapon, stats);
  GearFigures figures{.damage = strike.damage,
                      .hits = strike.count,
                      .rate = 1 / seconds_per_attack(weapon, stats),
                      .reach = strike.reach};
  float echoes = 1 + core::saturate(stats.boosts.share(Stat::echo));
  if (strike.form == Form::summon) {
    const Strike& bite = content.minion[*strike.minion].strike;
    figures.rate = 1 / (bite.wind_up + bite.recover);
    echoes = 1;
  }
  if (strike.form == Form::shoot && content.shot[*strike.shot].returns) figures.hits *= 2;
  const float luck = 1 + stats.critical_chance * (stats.critical_damage - 1);
  figures.damage_per_second =
      strike.damage * (core::to_float(figures.hits) * figures.rate * echoes * luck + strike.burn);
  return figures;
}

float power_of(const Content& content, const Gear& held, const HeroStats& stats) {
  return weapon_figures(content, content.weapon[*held.weapon], stats).damage_per_second * stats.full_health /
         wound_share(stats.defence);
}

}  // namespace

float hero_power(const Content& content, const Hero& hero) {
  return power_of(content, hero.in_hand(), stats_of(content, hero));
}

GearFigures figures_of(const Content& content, const Hero& hero, const Gear& piece) {
  const HeroStats stats = stats_with(content, hero, piece);
  GearFigures figures;
  if (piece.weapon) figures = weapon_figures(content, content.weapon[*piece.weapon], stats);
  figures.defence = defence_of(content, piece);
  const float uses = uses_of(content, piece, stats.boosts);
  figures.full_durability = core::ceil_to_int(uses);
  figures.durability = core::ceil_to_int(uses * piece.condition);
  figures.power = power_of(content, piece.weapon ? piece : hero.in_hand(), stats);
  return figures;
}

const core::ModelId& gear_model(const Content& content, const Gear& piece) {
  return piece.weapon ? content.weapon[*piece.weapon].model : content.armour[*piece.armour].model;
}

std::vector<BonusLine> bonus_lines(std::span<const Bonus> bonuses) {
  std::vector<BonusLine> lines;
  for (const Bonus& bonus : bonuses) {
    const std::string sign = bonus.amount > 0 && !is_trait(bonus.stat) ? "+" : "";
    lines.push_back({.bonus = bonus,
                     .key = std::string("bonus.").append(core::name_of(bonus.stat)),
                     .amount = sign + std::to_string(bonus.amount),
                     .penalty = bonus.amount < 0});
  }
  return lines;
}

std::vector<BonusLine> bonus_lines(const Content& content, const Gear& piece) {
  std::vector<BonusLine> lines = bonus_lines(own_bonuses(content, piece));
  for (BonusLine& line : lines) line.active = line.penalty || !piece.broken();
  return lines;
}

std::vector<BonusLine> bonus_lines(const Content& content, const Hero& hero, Ref<ArmourSet> set) {
  std::vector<BonusLine> lines;
  const auto list = [&](const Bonuses& bonuses, int pieces) {
    for (BonusLine& line : bonus_lines(bonuses)) {
      line.pieces = pieces;
      line.active = pieces_worn(content, hero, set) >= pieces;
      lines.push_back(std::move(line));
    }
  };
  list(content.armour_set[set].two, 2);
  list(content.armour_set[set].three, 3);
  return lines;
}

std::vector<BonusLine> bonus_lines(const Content& content, const Potion& potion) {
  return potion.effect ? bonus_lines(content.effect[*potion.effect].bonuses) : std::vector<BonusLine>{};
}

std::vector<BonusLine> bonus_lines(const Boosts& boosts) {
  Bonuses totals;
  for (const Stat stat : core::enum_values<Stat>) {
    if (boosts.amount(stat) != 0) totals.push_back({stat, boosts.amount(stat)});
  }
  return bonus_lines(totals);
}

}  // namespace siege
