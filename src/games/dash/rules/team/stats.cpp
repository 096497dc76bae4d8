// A stat is what the card says, moved by the support grid, by passives and by statuses.
#include "games/dash/rules/team/conditions.hpp"

namespace dash {
namespace {

struct StatRange {
  float least;
  float most;
};

constexpr StatRange range_of(Stat which) {
  switch (which) {
    case Stat::velocity: return {4, 60};
    case Stat::boost: return {100, 400};
    case Stat::length: return {0.5F, 30};
    case Stat::hp: return {1, 10'000'000};
    case Stat::atk:
    case Stat::def:
    case Stat::att: return {0, 10'000'000};
    case Stat::cri:
    case Stat::eva:
    case Stat::swap: return {0, 100};
    case Stat::magnet: return {0, 20};
    default: return {0, 1000};
  }
}

float on_the_card(const Stats& stats, Stat which) {
  switch (which) {
    case Stat::velocity: return stats.velocity;
    case Stat::boost: return core::to_float(stats.boost);
    case Stat::length: return stats.length;
    case Stat::hp: return core::to_float(stats.hp);
    case Stat::atk: return core::to_float(stats.atk);
    case Stat::def: return core::to_float(stats.def);
    case Stat::cri: return core::to_float(stats.cri);
    case Stat::eva: return core::to_float(stats.eva);
    case Stat::att: return core::to_float(stats.att);
    case Stat::magnet: return 0;
    default: return 100;
  }
}

bool reaches(Whom whom, Who owner, Who who) {
  if (whom == Whom::foes) return owner.side != who.side;
  if (whom == Whom::self) return owner == who;
  return owner.side == who.side && (whom == Whom::allies || owner != who);
}

// Sums the modifiers of one stat of one fighter.
struct ModifierSum {
  const Content& content;
  const Sides& sides;
  Who who;
  Stat which;
  std::optional<Who> rival;
  float plus = 0;
  float percent = 0;

  void add(const Modifier& modifier, Who owner, int stacks) {
    const Standpoint from{owner, owner.side == who.side ? rival : who};
    if (!hold(content, sides, modifier.when, from)) return;
    const int count = modifier.per ? reading(content, sides, *modifier.per, from) : 1;
    const float times = core::to_float(stacks) * core::to_float(count);
    plus += modifier.plus * times;
    percent += core::to_float(modifier.percent) * times;
  }

  void add_borne(const std::vector<Modifier>& modifiers, Who owner, int stacks) {
    for (const Modifier& modifier : modifiers) {
      if (modifier.stat == which && reaches(modifier.on, owner, who)) add(modifier, owner, stacks);
    }
  }

  void add_fighter(const Fighter& fighter, Who owner) {
    if (!fighter.stands()) return;
    if (const auto& own = form_of(content, fighter).passive) add_borne(own->modifiers, owner, 1);
    for (const Borne& borne : fighter.statuses)
      add_borne(content.status[borne.status].modifiers, owner, borne.stacks);
  }

  // A support card stands in the shoes of the hero whom it helps, or of the first against a foe.
  void add_support(const Passive& passive) {
    const bool is_foe = who.side == Side::foes;
    for (const Modifier& modifier : passive.modifiers) {
      if (modifier.stat != which || (modifier.on == Whom::foes) != is_foe) continue;
      const Group owners = is_foe ? standing(sides, Side::heroes) : Group(who);
      if (!owners.empty()) add(modifier, owners[0], 1);
    }
  }
};

}  // namespace

int fury(const Content& content, const Sides& sides) {
  const DuelRules& rules = content.duel;
  return std::max(0, std::min(sides.round, rules.last_round) - rules.patient_rounds) * rules.fury;
}

float stat(const Content& content, const Sides& sides, Who who, Stat which, std::optional<Who> rival) {
  ModifierSum sum{content, sides, who, which, rival};
  for (const Ref<Unit> unit : sides.support) sum.add_support(content.unit[unit].support);
  for (const Side side : core::enum_values<Side>) {
    int slot = 0;
    for (const Fighter& fighter : sides[side]) sum.add_fighter(fighter, {side, slot++});
  }
  if (who.side == Side::foes && which == Stat::atk) sum.percent += core::to_float(fury(content, sides));
  if (who.side == Side::foes && which == Stat::velocity)
    sum.percent += core::to_float(sides.escapes) * core::to_float(content.duel.escape_haste);

  const Fighter& fighter = sides[who];
  float value = on_the_card(form_of(content, fighter).stats, which);
  if (which == Stat::hp || which == Stat::atk) value = value * core::to_float(fighter.might) / 100;
  value = std::max(0.0F, value + sum.plus) * std::max(0.0F, 100 + sum.percent) / 100;
  const StatRange range = range_of(which);
  return std::clamp(value, range.least, range.most);
}

int most_hp(const Content& content, const Sides& sides, Who who) {
  return core::floor_to_int(stat(content, sides, who, Stat::hp));
}

int health_percent(const Content& content, const Sides& sides, Who who) {
  if (!sides[who].stands()) return 0;
  const std::int64_t percent = std::int64_t{sides[who].hp} * 100 / most_hp(content, sides, who);
  return static_cast<int>(std::clamp<std::int64_t>(percent, 1, 100));
}

void cap_health(const Content& content, Sides& sides) {
  for (const Who who : everyone(sides)) {
    if (sides[who].stands()) sides[who].hp = std::min(sides[who].hp, most_hp(content, sides, who));
  }
}

}  // namespace dash
