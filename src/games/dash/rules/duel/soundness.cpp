// The mistakes that lie between cards and their abilities, and those that a damaged save may hold.
#include <fmt/format.h>

#include "games/dash/rules/duel/menu.hpp"

namespace dash {
namespace {

struct CardChecker {
  const Content& content;
  Mismatches& found;

  void insist(bool condition, const std::string& pointer, Ref<Ability> ability,
              std::string_view cause) const {
    if (!condition) found.push_back({pointer, fmt::format("{} {}", content.ability.id(ability), cause)});
  }

  // There is always something that a fighter can do.
  void check_basic(const std::string& pointer, Ref<Ability> which) const {
    const Ability& ability = content.ability[which];
    insist(ability.rings == 0 && ability.red_rings == 0 && ability.when.empty() &&
               ability.aim != Aim::fallen_ally,
           pointer, which, "is an Attack or a Guard, so it must be free and have no condition");
  }

  void check_menu_line(const std::string& pointer, Ref<Ability> which, bool is_limit) const {
    const Ability& ability = content.ability[which];
    insist((ability.red_rings > 0) == is_limit, pointer, which,
           is_limit ? "is a Limit, so it must cost red_rings" : "costs red_rings, as only a Limit may");
    insist(ability.when.empty() || !ability.needs.empty(), pointer, which,
           "has a condition, so it needs a `needs` to tell the player");
  }

  void check_unit(Ref<Unit> unit) const {
    int index = 0;
    for (const Form& form : content.unit[unit].forms) {
      const std::string at = fmt::format("/unit/{}/forms/{}", content.unit.id(unit), index++);
      if (form.attack) check_basic(at + "/attack", *form.attack);
      if (form.limit) check_menu_line(at + "/limit", *form.limit, true);
      for (const Ref<Ability> ability : form.abilities) check_menu_line(at + "/abilities", ability, false);
    }
  }

  bool locks_on(Ref<Ability> ability) const {
    return std::ranges::any_of(content.ability[ability].effects, [](const Effect& effect) {
      return effect.does == Deed::strike && effect.lock_on;
    });
  }

  void check_enemy(Ref<Enemy> enemy) const {
    const std::string at = fmt::format("/enemy/{}/forms", content.enemy.id(enemy));
    bool can_lock_on = false;
    for (const Form& form : content.enemy[enemy].forms) {
      if (form.abilities.empty() && locks_on(form.attack.value_or(content.duel.attack))) can_lock_on = true;
      for (const Ref<Ability> ability : form.abilities) can_lock_on = can_lock_on || locks_on(ability);
    }
    if (content.enemy[enemy].boss && !can_lock_on)
      found.push_back({at, "a boss needs a strike with lock_on among its abilities"});
  }
};

bool is_sound(const Content& content, const Sides& sides, Who actor, const Intent& intent) {
  if (!intent.ability) return !intent.target;
  const Aim aim = content.ability[*intent.ability].aim;
  if (!intent.target) return aim == Aim::nobody;
  return sides.holds(*intent.target) && (intent.target->side != actor.side) == (aim == Aim::foe);
}

bool result_fits_beat(const Duel& duel, const Sides& sides) {
  const bool heroes_stand = !is_down(sides, Side::heroes);
  switch (duel.beat) {
    case Beat::bolting: return duel.result == DuelResult::bolted && sides.fleeing && heroes_stand;
    case Beat::victory: return duel.result == DuelResult::won && heroes_stand;
    case Beat::defeat: return duel.result == DuelResult::lost;
    case Beat::over:
      return duel.result == DuelResult::lost || (duel.result != DuelResult::none && heroes_stand);
    default: return duel.result == DuelResult::none;
  }
}

bool actor_fits_beat(const Content& content, const Duel& duel, const Sides& sides) {
  const Fighter& actor = sides[duel.actor];
  const auto can_change = [&](OrderKind kind) {
    return duel.age >= impact_tick(duel) || (actor.stands() && change_of(content, actor, kind));
  };
  switch (duel.beat) {
    case Beat::choosing:
      return duel.actor == duel.turn && actor.unit && actor.stands() && !is_down(sides, Side::foes);
    case Beat::acting: return duel.action.ability && is_sound(content, sides, duel.actor, duel.action);
    case Beat::exchanging: return can_change(OrderKind::exchange);
    case Beat::transforming: return can_change(OrderKind::transform);
    default: return true;
  }
}

std::string_view flaw_of(const Content& content, const Sides& sides, const Duel& duel) {
  if (!sides.holds(duel.actor) || !sides.holds(duel.turn)) return "it is nobody's turn";
  if (!actor_fits_beat(content, duel, sides)) return "the actor cannot do what it is doing";
  if (!result_fits_beat(duel, sides)) return "the result does not fit what is on stage";
  if (duel.intents.size() != sides.foes.size()) return "the intents are not one for each foe";
  for (const Intent& intent : duel.intents) {
    if (!is_sound(content, sides, {Side::foes}, intent)) return "a foe aims at somebody it cannot";
  }
  for (const Occasion& occasion : duel.occasions) {
    if (!sides.holds(occasion.who) || !sides.holds(occasion.other.value_or(occasion.who)))
      return "a reaction awaits somebody who is not there";
  }
  return {};
}

}  // namespace

void check_cards(const Content& content, Mismatches& found) {
  const CardChecker checker{content, found};
  checker.check_basic("/duel/attack", content.duel.attack);
  checker.check_basic("/duel/guard", content.duel.guard);
  for (const Ref<Unit> unit : content.unit.refs()) checker.check_unit(unit);
  for (const Ref<Enemy> enemy : content.enemy.refs()) checker.check_enemy(enemy);
}

void check(const Duel& duel, core::Check& that) {
  that.within(duel.age, 0, count_limit);
  that.within(duel.length, 0, 10 * core::ticks_per_second);
  that.within(duel.rounds_left, 0, turn_limit);
}

void validate(const Content& content, const Sides& sides, const Duel& duel, core::Problems& problems) {
  const std::string_view flaw = flaw_of(content, sides, duel);
  if (!flaw.empty()) problems.push_back({.cause = fmt::format("duel: {}", flaw)});
}

}  // namespace dash
