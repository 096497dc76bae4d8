#include "games/dash/rules/team/conditions.hpp"

namespace dash {
namespace {

Group those_who(const Sides& sides, Side side, bool stand) {
  Group group;
  const std::vector<Fighter>& fighters = sides[side];
  for (int slot = 0; slot < std::ssize(fighters); ++slot) {
    if (fighters[slot].stands() == stand) group.add({side, slot});
  }
  return group;
}

int measure(const Content& content, const Sides& sides, const Gauge& gauge, Who who, const Standpoint& from) {
  const Fighter& fighter = sides[who];
  switch (gauge.of) {
    case Measure::health: return health_percent(content, sides, who);
    case Measure::rings: return sides.rings;
    case Measure::red_rings: return sides.red_rings;
    case Measure::round: return sides.round;
    case Measure::allies: return standing(sides, who.side).size();
    case Measure::fallen: return fallen(sides, who.side).size();
    case Measure::foes: return standing(sides, other(who.side)).size();
    case Measure::hits_taken: return fighter.hits_taken;
    case Measure::hits_dealt: return fighter.hits_dealt;
    case Measure::guards: return fighter.guards;
    case Measure::stacks: return stacks_of(fighter, *gauge.status);
    case Measure::advantage:
      // Nobody has an edge on itself, so `self` asks about the target.
      return edge_of(content, sides[from.owner], sides[who == from.owner ? from.target.value_or(who) : who]);
    case Measure::fleeing: return sides.fleeing ? 1 : 0;
    case Measure::boosts: return sides.boosts;
    case Measure::stumbles: return sides.stumbles;
  }
  return 0;
}

}  // namespace

Group everyone(const Sides& sides) {
  Group group;
  for (const Side side : core::enum_values<Side>) {
    for (int slot = 0; slot < std::ssize(sides[side]); ++slot) group.add({side, slot});
  }
  return group;
}

Group standing(const Sides& sides, Side side) {
  return those_who(sides, side, true);
}

Group fallen(const Sides& sides, Side side) {
  return those_who(sides, side, false);
}

Group weakest(const Content& content, const Sides& sides, const Group& group) {
  if (group.empty()) return {};
  return Group(
      *std::ranges::min_element(group, {}, [&](Who who) { return health_percent(content, sides, who); }));
}

Group meant(const Content& content, const Sides& sides, Whom whom, const Standpoint& from) {
  const Side own = from.owner.side;
  switch (whom) {
    case Whom::target: return Group(from.target.value_or(from.owner));
    case Whom::self: return Group(from.owner);
    case Whom::allies: return standing(sides, own);
    case Whom::other_allies: return standing(sides, own).where([&](Who who) { return who != from.owner; });
    case Whom::fallen_allies: return fallen(sides, own);
    case Whom::weakest_ally: return weakest(content, sides, standing(sides, own));
    case Whom::foes:
    case Whom::random_foe: return standing(sides, other(own));
    case Whom::other_foes:
      return standing(sides, other(own)).where([&](Who who) { return who != from.target; });
    case Whom::weakest_foe: return weakest(content, sides, standing(sides, other(own)));
  }
  return {};
}

int reading(const Content& content, const Sides& sides, const Gauge& gauge, const Standpoint& from) {
  const Group group = meant(content, sides, gauge.on, from);
  int highest = group.empty() ? 0 : -count_limit;
  for (const Who who : group) highest = std::max(highest, measure(content, sides, gauge, who, from));
  return highest;
}

bool hold(const Content& content, const Sides& sides, const Conditions& conditions, const Standpoint& from) {
  return std::ranges::all_of(conditions, [&](const Condition& condition) {
    return std::ranges::any_of(meant(content, sides, condition.on, from), [&](Who who) {
      const int value = measure(content, sides, {condition.of, condition.on, condition.status}, who, from);
      return value >= condition.at_least.value_or(value) && value <= condition.at_most.value_or(value);
    });
  });
}

}  // namespace dash
