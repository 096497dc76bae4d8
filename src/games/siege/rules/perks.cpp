// Experience, levels, and what skill points buy.
#include "games/siege/rules/mechanics.hpp"

namespace siege {

int xp_to_next_level(const Content& content, int level) {
  const float growth = core::power(content.heroes.level_xp_growth, core::to_float(level - 1));
  return core::round_to_int(core::to_float(content.heroes.first_level_xp) * std::min(growth, 1e9F));
}

void gain_xp(Turn& turn, Hero& hero, int xp) {
  add_capped(hero.xp, xp);
  while (hero.level < level_limit && hero.xp >= xp_to_next_level(turn.content, hero.level)) {
    hero.xp -= xp_to_next_level(turn.content, hero.level);
    ++hero.level;
    add_capped(hero.skill_points, 1);
    turn.emit(EventKind::level, hero, hero.class_.index, core::to_float(hero.level));
  }
}

int rank_of(const Hero& hero, Ref<Perk> perk) {
  const auto found = std::ranges::find(hero.perks, perk, &Learned::perk);
  return found == hero.perks.end() ? 0 : found->rank;
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& hero, const Learn& command) {
  if (command.perk.index >= content.perk.size()) return core::Refusal{"refusal.unknown"};
  if (rank_of(hero, command.perk) >= content.perk[command.perk].ranks)
    return core::Refusal{"refusal.mastered"};
  if (hero.skill_points == 0) return core::Refusal{"refusal.no_skill_points"};
  return std::nullopt;
}

void carry_out(Turn& turn, Hero& hero, const Learn& command) {
  const float full_before = stats_of(turn.content, hero).full_health;
  auto found = std::ranges::find(hero.perks, command.perk, &Learned::perk);
  if (found == hero.perks.end()) found = hero.perks.insert(found, {command.perk, 0});
  ++found->rank;
  --hero.skill_points;
  heal_hero(turn.content, hero, stats_of(turn.content, hero).full_health - full_before);
  turn.emit(EventKind::learn, hero, command.perk.index, core::to_float(found->rank));
}

}  // namespace siege
