// Experience, levels, and the web of skills that they buy.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

bool linked(const Content& content, Ref<Skill> one, Ref<Skill> other) {
  return std::ranges::count(content.skill[one].links, other) > 0 ||
         std::ranges::count(content.skill[other].links, one) > 0;
}

}  // namespace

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

bool knows(const Hero& hero, Ref<Skill> skill) {
  return std::ranges::find(hero.skills, skill, &Learned::skill) != hero.skills.end();
}

bool borders(const Content& content, const Hero& hero, Ref<Skill> skill) {
  return !knows(hero, skill) && std::ranges::any_of(hero.skills, [&](const Learned& learned) {
    return linked(content, learned.skill, skill);
  });
}

// Searches outwards from the goal, so that each skill reached knows its next step towards it.
std::vector<Ref<Skill>> path_to(const Content& content, const Hero& hero, Ref<Skill> goal) {
  std::vector<std::vector<Ref<Skill>>> neighbours(content.skill.size());
  for (const Ref<Skill> skill : content.skill.refs()) {
    for (const Ref<Skill> other : content.skill[skill].links) {
      neighbours[skill.index].push_back(other);
      neighbours[other.index].push_back(skill);
    }
  }
  std::vector<std::optional<Ref<Skill>>> onward(content.skill.size());
  std::vector<Ref<Skill>> reached{goal};
  onward[goal.index] = goal;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    Ref<Skill> skill = reached[next];
    if (knows(hero, skill)) {
      std::vector<Ref<Skill>> path;
      while (skill != goal) path.push_back(skill = *onward[skill.index]);
      return path;
    }
    for (const Ref<Skill> other : neighbours[skill.index]) {
      if (onward[other.index]) continue;
      onward[other.index] = skill;
      reached.push_back(other);
    }
  }
  return {};
}

Refused refusal_of(const Content& content, const State& /*state*/, const Hero& hero, const Learn& command) {
  if (command.skill.index >= content.skill.size()) return core::Refusal{"refusal.unknown"};
  if (knows(hero, command.skill)) return core::Refusal{"refusal.learnt"};
  if (!borders(content, hero, command.skill)) return core::Refusal{"refusal.not_linked"};
  return refuse_if(hero.skill_points == 0, "refusal.no_skill_points");
}

void carry_out(Turn& turn, Hero& hero, const Learn& command) {
  const float full_before = stats_of(turn.content, hero).full_health;
  hero.skills.push_back({command.skill});
  --hero.skill_points;
  heal_hero(turn.content, hero, std::max(0.0F, stats_of(turn.content, hero).full_health - full_before));
  if (const std::optional<Ref<Ability>> ability = turn.content.skill[command.skill].ability) {
    const auto free =
        std::ranges::find_if(hero.abilities, [](const AbilitySlot& slot) { return !slot.ability; });
    if (free != hero.abilities.end()) free->ability = ability;
  }
  turn.emit(EventKind::learn, hero, command.skill.index);
}

}  // namespace siege
