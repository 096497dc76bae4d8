#include "games/dash/rules/content/cards.hpp"

#include <fmt/format.h>

namespace dash {
namespace {

constexpr int most_forms = 8;
constexpr int most_menu_abilities = 4;

void check_forms(const std::vector<Form>& forms, core::Check& that) {
  const int count = static_cast<int>(forms.size());
  that.holds(forms, count >= 1 && count <= most_forms, "must list 1 to 8 forms");
  std::vector<int> reached;
  if (count > 0) reached.push_back(0);
  for (std::size_t visited = 0; visited < reached.size(); ++visited) {
    const int from = reached[visited];
    for (const auto* change : {&forms[from].exchange, &forms[from].transform}) {
      if (!*change) continue;
      const int to = (*change)->to;
      const bool exists = to >= 0 && to < count;
      that.holds(forms, exists,
                 fmt::format("form {} changes to form {}, but the forms are 0 to {}", from, to, count - 1));
      that.holds(forms, to != from, fmt::format("form {} changes to itself", from));
      if (exists && !has(reached, to)) reached.push_back(to);
    }
  }
  for (int form = 0; form < count; ++form)
    that.holds(forms, has(reached, form), fmt::format("no exchange or transform leads to form {}", form));
}

}  // namespace

void check(const Stats& stats, core::Check& that) {
  that.within(stats.velocity, 5, 40);
  that.within(stats.boost, 100, 300);
  that.within(stats.length, 0.5, 15);
  that.within(stats.hp, 1, power_limit);
  that.within(stats.atk, 0, 10'000);
  that.within(stats.def, 0, 10'000);
  that.within(stats.cri, 0, 100);
  that.within(stats.eva, 0, 100);
  that.within(stats.att, 0, power_limit);
}

void check(const Change& change, core::Check& that) {
  that.within(change.rings, 0, 999);
}

void check(const Form& form, core::Check& that) {
  that.holds(form.models, !form.models.empty() && form.models.size() <= 3, "must list 1 to 3 models");
  that.within(form.scale, 0.1, 5);
  that.at_most(form.abilities, 16);
}

void check(const Unit& unit, core::Check& that) {
  that.not_empty(unit.name);
  that.within(unit.price, 0, 1'000'000);
  for (const Type type : core::enum_values<Type>) {
    that.holds(unit.types, std::ranges::count(unit.types, type) <= 1,
               fmt::format("lists {} twice", core::name_of(type)));
  }
  check_forms(unit.forms, that);
  for (int index = 0; index < std::ssize(unit.forms); ++index) {
    const Form& form = unit.forms[index];
    that.holds(unit.forms, form.limit.has_value(), fmt::format("form {} needs a limit", index));
    that.holds(unit.forms, std::ssize(form.abilities) <= most_menu_abilities,
               fmt::format("form {} has more than the 4 abilities that fit the menu", index));
    for (const auto* change : {&form.exchange, &form.transform}) {
      that.holds(
          unit.forms, !*change || (*change)->when.empty() || !(*change)->about.empty(),
          fmt::format("form {} changes on a condition, which needs an about to tell the player", index));
    }
  }
}

void check(const Enemy& enemy, core::Check& that) {
  that.not_empty(enemy.name);
  that.within(enemy.rank, 0, 1000);
  that.holds(enemy.shots, enemy.boss || enemy.shots.empty(), "only a boss fires at the runner");
  check_forms(enemy.forms, that);
  for (const Form& form : enemy.forms) {
    that.holds(enemy.forms, !form.exchange, "an enemy can transform, but not exchange");
    that.holds(enemy.forms, !form.limit, "an enemy has no limit: list the move among its abilities");
  }
}

void check(const DuelRules& rules, core::Check& that) {
  for (const int* percent : {&rules.advantage, &rules.guarded, &rules.escape_healing, &rules.escape_haste})
    that.within(*percent, 0, 100);
  for (const int* amount : {&rules.critical, &rules.ring_healing, &rules.rings_shed, &rules.fury})
    that.within(*amount, 0, 1000);
  for (const int* count : {&rules.rounds_to_bolt, &rules.boss_steady_turns})
    that.within(*count, 1, turn_limit);
  for (const int* round : {&rules.patient_rounds, &rules.last_round}) that.within(*round, 1, 1000);
  for (const float* seconds :
       {&rules.entrance_seconds, &rules.change_seconds, &rules.pause_seconds, &rules.ending_seconds})
    that.within(*seconds, 0.1, 10);
}

}  // namespace dash
