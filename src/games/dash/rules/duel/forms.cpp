// Exchanges and transformations.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {

void change_form(Fray& fray, Who who, OrderKind kind) {
  Fighter& fighter = fray.sides[who];
  const std::int64_t most_before = most_hp(fray.content, fray.sides, who);
  fighter.form = change_of(fray.content, fighter, kind)->to;
  const std::int64_t most = most_hp(fray.content, fray.sides, who);
  fighter.hp = static_cast<int>(
      std::clamp<std::int64_t>((fighter.hp * most + most_before / 2) / most_before, 1, most));
  fighter.hits_taken = 0;
  fighter.hits_dealt = 0;
  fighter.guards = 0;
  fighter.next_ability = 0;
  const bool exchanges = kind == OrderKind::exchange;
  (exchanges ? fighter.exchanged : fighter.transformed) = true;
  cap_health(fray.content, fray.sides);
  fray.emit({.kind = exchanges ? EventKind::exchanged : EventKind::transformed, .who = who, .by = who});
  fray.occasion(Trigger::changing, who);
}

std::optional<Who> foe_to_transform(const Content& content, const Sides& sides) {
  for (const Who foe : standing(sides, Side::foes)) {
    const std::optional<Change>& change = form_of(content, sides[foe]).transform;
    if (change && !sides[foe].transformed && hold(content, sides, change->when, {foe})) return foe;
  }
  return std::nullopt;
}

}  // namespace dash
