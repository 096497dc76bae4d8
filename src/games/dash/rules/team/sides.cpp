#include "games/dash/rules/team/sides.hpp"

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

Sides muster(const Content& content, const std::vector<Ref<Unit>>& grid,
             const std::vector<Ref<Unit>>& support) {
  Sides sides{.support = support};
  for (const Ref<Unit> unit : grid)
    sides.heroes.push_back({.unit = unit, .hp = content.unit[unit].forms[0].stats.hp});
  return sides;
}

void face(const Content& content, Sides& sides, const std::vector<Ref<Enemy>>& enemies, int might) {
  sides.foes.clear();
  for (const Ref<Enemy> enemy : enemies)
    sides.foes.push_back(
        {.enemy = enemy, .might = might, .hp = content.enemy[enemy].forms[0].stats.hp * might / 100});
}

// PLACEHOLDER: no modifiers yet.
float stat(const Content& content, const Sides& sides, Who who, Stat which) {
  const Stats& s = form_of(content, sides[who]).stats;
  const float might = core::to_float(sides[who].might) / 100;
  const auto f = [](int n) { return core::to_float(n); };
  const std::array<float, 10> all{s.velocity, f(s.boost), s.length, f(s.hp) * might, f(s.atk) * might,
                                  f(s.def),   f(s.cri),   f(s.eva), f(s.att),        0};
  return which <= Stat::magnet ? all[static_cast<int>(which)] : 100;
}

int most_hp(const Content& content, const Sides& sides, Who who) {
  return core::floor_to_int(stat(content, sides, who, Stat::hp));
}

void gain_rings(const Content& /*content*/, Sides& sides, int count) {
  add_capped(sides.rings, count);
  add_capped(sides.rings_gathered, count);
}

void validate(const Content& /*content*/, const Sides& /*sides*/, core::Problems& /*problems*/) {}

}  // namespace dash
