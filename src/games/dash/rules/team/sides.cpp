#include "games/dash/rules/team/sides.hpp"

#include "games/dash/rules/team/conditions.hpp"

namespace dash {

const std::vector<Form>& forms_of(const Content& content, const Fighter& fighter) {
  return fighter.unit ? content.unit[*fighter.unit].forms : content.enemy[*fighter.enemy].forms;
}

const Form& form_of(const Content& content, const Fighter& fighter) {
  return forms_of(content, fighter)[fighter.form];
}

Sign sign_of(const Content& content, const Fighter& fighter) {
  return fighter.unit ? content.unit[*fighter.unit].sign : content.enemy[*fighter.enemy].sign;
}

const std::string& name_of(const Content& content, const Fighter& fighter) {
  const std::string& own = form_of(content, fighter).name;
  if (!own.empty()) return own;
  return fighter.unit ? content.unit[*fighter.unit].name : content.enemy[*fighter.enemy].name;
}

int edge_of(const Content& content, const Fighter& fighter, const Fighter& rival) {
  const Sign own = sign_of(content, fighter);
  const Sign theirs = sign_of(content, rival);
  if (own == theirs) return 0;
  return beats(own, theirs) ? 1 : -1;
}

int stacks_of(const Fighter& fighter, Ref<Status> status) {
  const auto borne = std::ranges::find(fighter.statuses, status, &Borne::status);
  return borne == fighter.statuses.end() ? 0 : borne->stacks;
}

bool is_stunned(const Content& content, const Fighter& fighter) {
  return std::ranges::any_of(fighter.statuses,
                             [&](const Borne& borne) { return content.status[borne.status].stuns; });
}

bool is_down(const Sides& sides, Side side) {
  return std::ranges::none_of(sides[side], &Fighter::stands);
}

Sides muster(const Content& content, const std::vector<Ref<Unit>>& grid,
             const std::vector<Ref<Unit>>& support) {
  Sides sides{.support = support};
  sides.heroes.reserve(grid.size());
  for (const Ref<Unit> unit : grid) sides.heroes.push_back({.unit = unit, .hp = count_limit});
  cap_health(content, sides);
  return sides;
}

void face(const Content& content, Sides& sides, const std::vector<Ref<Enemy>>& enemies, int might) {
  sides.foes.clear();
  sides.foes.reserve(enemies.size());
  for (const Ref<Enemy> enemy : enemies)
    sides.foes.push_back({.enemy = enemy, .might = might, .hp = count_limit});
  cap_health(content, sides);
}

int share_of_next(int count, int before, float percent) {
  const std::int64_t rate = core::round_to_int(percent);
  const std::int64_t share = (std::int64_t{before} + count) * rate / 100 - before * rate / 100;
  return static_cast<int>(std::min<std::int64_t>(share, count_limit));
}

void gain_rings(const Content& content, Sides& sides, int count) {
  for (const Who who : standing(sides, Side::heroes)) {
    const float rate = core::to_float(content.duel.ring_healing) * stat(content, sides, who, Stat::healing);
    const int healing = share_of_next(std::max(count, 0), sides.rings_gathered, rate);
    sides[who].hp = std::min(sides[who].hp + healing, most_hp(content, sides, who));
  }
  add_capped(sides.rings, count);
  add_capped(sides.rings_gathered, count);
}

void check(const Borne& borne, core::Check& that) {
  that.within(borne.stacks, 1, stack_limit);
  that.within(borne.turns, 0, turn_limit);
}

void check(const Fighter& fighter, core::Check& that) {
  that.holds(fighter.unit, fighter.unit.has_value() != fighter.enemy.has_value(),
             "a fighter is either a unit or an enemy");
  that.within(fighter.might, 1, most_might);
  that.within(fighter.guard_giver, 0, most_foes - 1);
  for (const int* count :
       {&fighter.form, &fighter.hp, &fighter.shield, &fighter.hits_taken, &fighter.hits_dealt,
        &fighter.guards, &fighter.next_ability, &fighter.steady_turns})
    that.within(*count, 0, count_limit);
}

void check(const Sides& sides, core::Check& that) {
  that.holds(sides.heroes, !sides.heroes.empty() && std::ssize(sides.heroes) <= grid_size, "must be 1 to 3");
  that.at_most(sides.support, grid_size);
  that.at_most(sides.foes, most_foes);
  for (const int* count : {&sides.rings, &sides.red_rings, &sides.round, &sides.escapes,
                           &sides.rings_gathered, &sides.red_rings_gathered, &sides.boosts, &sides.stumbles})
    that.within(*count, 0, count_limit);
}

void validate(const Content& content, const Sides& sides, core::Problems& problems) {
  for (const Who who : everyone(sides)) {
    const Fighter& fighter = sides[who];
    if (fighter.unit.has_value() != (who.side == Side::heroes))
      problems.push_back({.cause = "a fighter is on the wrong side"});
    if (fighter.form >= std::ssize(forms_of(content, fighter)))
      problems.push_back({.cause = "a fighter is in a form that its card lacks"});
    for (const Borne& borne : fighter.statuses) {
      if (std::ranges::count(fighter.statuses, borne.status, &Borne::status) == 1) continue;
      problems.push_back({.cause = "a fighter bears one status twice"});
      break;
    }
  }
}

}  // namespace dash
