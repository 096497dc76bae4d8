// A save outlives the absence of a mod whose things it holds.
#include "match/saving.hpp"
#include "siege/rules/any_input.hpp"

namespace siege {
namespace {

using Rules = match::Rulebook<Siege>;

const Rules& unmodded() {
  static const Rules rules(shipped());
  return rules;
}

template <class T>
Ref<T> add_entry(core::Table<T>& table, T entry) {
  table.ids.emplace_back("from_the_mod");
  table.entries.push_back(std::move(entry));
  return table.refs().back();
}

// A hero who wields, wears and knows a mod's things, and carries a plain axe from before them.
struct ModdedRun : Arena {
  Id axe = carry(*this, {.weapon = plain(Family::axe)});
  Ref<Weapon> weapon = add_entry(content.weapon, content.weapon[plain(Family::hammer)]);
  Ref<Modifier> modifier = add_entry(content.modifier, {.name = "Odd", .bonuses = {{Stat::speed, 9}}});
  Ref<Armour> armour = add_entry(content.armour, {.name = "Hat", .slot = Slot::head});
  Ref<Skill> skill = add_entry(content.skill, {.links = {hero().skills[0].skill},
                                               .ability = add_entry(content.ability, {.heals = 0.5F})});
  Id held = wield({.weapon = weapon, .modifier = modifier, .upgrades = 3});
  Id worn = equip(*this, {.armour = armour});

  ModdedRun() {
    hero().skill_points = 1;
    EXPECT_EQ(order(Learn{skill}), "");
  }

  // Saves, plays without the mod, saves again, and loads with it.
  void go_without(std::initializer_list<Input> inputs) {
    const Rules modded(content);
    auto without =
        match::load_state(unmodded(), match::save_state(match::Match(modded, state, 0)), 0, modded.stamp);
    EXPECT_EQ(without.match.state().heroes[0].skills.size(), 1U);
    for (const Input& input : inputs) without.match.step({&input, 1});
    EXPECT_EQ(core::to_string(Siege::validate(shipped(), without.match.state())), "");
    const core::Value saved = match::save_state(without.match, without.dormant);
    state = match::load_state(modded, saved, 0, unmodded().stamp).match.state();
  }

  void expect_all_back() {
    EXPECT_EQ(hero().piece(held)->weapon, weapon);
    EXPECT_EQ(hero().piece(held)->modifier, modifier);
    EXPECT_EQ(hero().piece(held)->upgrades, 3);
    EXPECT_EQ(hero().piece(worn)->armour, armour);
    EXPECT_TRUE(knows(hero(), skill));
  }
};

TEST(MissingMod, ItsWeaponArmourModifierAndSkillAllComeBack) {
  ModdedRun run;
  run.go_without({pressing(Button::ability_1), pressing(Button::attack), {}});
  run.expect_all_back();
}

TEST(MissingMod, TheyComeBackThoughTheBagHasShifted) {
  ModdedRun run;
  run.go_without({{.command = Discard{run.axe}}});
  run.expect_all_back();
}

TEST(MissingMod, NoOtherPieceTurnsIntoOneThatWasThrownAway) {
  ModdedRun run;
  run.order(Discard{run.worn});
  const Id other = equip(run, {.weapon = Ref<Weapon>{}, .modifier = Ref<Modifier>{}});
  run.go_without({{.command = Discard{run.held}}});
  EXPECT_EQ(run.hero().piece(other)->weapon, Ref<Weapon>{});
  EXPECT_EQ(run.hero().piece(other)->modifier, Ref<Modifier>{});
}

}  // namespace
}  // namespace siege
