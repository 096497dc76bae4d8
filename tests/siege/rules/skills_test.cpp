#include <set>

#include "siege/rules/trials.hpp"

namespace siege {
namespace {

void learn_up_to(Scene& scene, Ref<Skill> goal) {
  for (const Ref<Skill> skill : path_to(scene.content, scene.hero(), goal)) {
    ++scene.hero().skill_points;
    ASSERT_EQ(scene.order(Learn{skill}), "");
  }
}

bool gives(const Skill& skill, Stat stat) {
  return std::ranges::count(skill.bonuses, stat, &Bonus::stat) > 0;
}

TEST(SkillTree, EveryClassCanLearnAllOfNinetyOrMoreNodesForAPointEach) {
  EXPECT_GE(shipped().skill.size(), 90);
  for (const std::string& hero_class : shipped().class_.ids) {
    Scene scene(hero_class);
    for (const Ref<Skill> skill : scene.content.skill.refs()) learn_up_to(scene, skill);
    EXPECT_EQ(std::ssize(scene.hero().skills), scene.content.skill.size());
    EXPECT_EQ(scene.hero().skill_points, 0);
  }
}

TEST(SkillTree, ANodeNeedsAPointAndALearntNeighbourAndIsLearntOnce) {
  Scene scene("knight");
  const std::vector<Ref<Skill>> path = path_to(
      scene.content, scene.hero(), scene.content.class_[named(scene.content.class_, "wizard")].first_skill);
  scene.hero().skill_points = 0;
  EXPECT_EQ(scene.order(Learn{path.at(0)}), "refusal.no_skill_points");
  scene.hero().skill_points = 5;
  EXPECT_EQ(scene.order(Learn{path.at(1)}), "refusal.not_linked");
  EXPECT_EQ(scene.order(Learn{path.at(0)}), "");
  EXPECT_EQ(scene.order(Learn{path.at(0)}), "refusal.learnt");
  EXPECT_EQ(scene.order(Learn{path.at(1)}), "");
  EXPECT_EQ(scene.hero().skill_points, 3);
}

TEST(SkillTree, EachClassStartsInItsOwnRegionWithAChoiceOfWays) {
  for (const Ref<HeroClass> hero_class : shipped().class_.refs()) {
    Scene scene({.class_ = hero_class});
    ASSERT_EQ(scene.hero().skills.size(), 1U);
    EXPECT_EQ(scene.content.skill[scene.hero().skills[0].skill].region,
              scene.content.class_[hero_class].style);
    const auto is_next = [&](Ref<Skill> skill) { return borders(scene.content, scene.hero(), skill); };
    EXPECT_GE(std::ranges::count_if(scene.content.skill.refs(), is_next), 2);
  }
}

TEST(SkillTree, NineOrMoreNodesGrantAbilitiesAndTwelveOrMoreChangeHowSomethingWorks) {
  std::set<Ref<Ability>> abilities;
  std::set<Stat> traits;
  for (const Skill& skill : shipped().skill) {
    EXPECT_TRUE(skill.ability || !skill.bonuses.empty()) << skill.name;
    if (skill.ability) abilities.insert(*skill.ability);
    for (const Bonus& bonus : skill.bonuses) {
      if (is_trait(bonus.stat)) traits.insert(bonus.stat);
    }
  }
  EXPECT_GE(abilities.size(), 9U);
  EXPECT_GE(traits.size(), 12U);
}

TEST(SkillTree, TheHybridsLieOnTheKnightsSideAndTheMarksmans) {
  for (const auto& [trait, region, family] : {std::tuple{Stat::point_blank, Style::melee, Family::shotgun},
                                              {Stat::skirmisher, Style::ranged, Family::spear},
                                              {Stat::skirmisher, Style::ranged, Family::throwable}}) {
    const std::vector<Ref<Skill>> skills = shipped().skill.refs();
    const auto hybrid = std::ranges::find_if(skills, [&](Ref<Skill> skill) {
      return gives(shipped().skill[skill], trait) && shipped().skill[skill].region == region;
    });
    ASSERT_NE(hybrid, skills.end());
    Arena before(region == Style::melee ? "knight" : "marksman");
    for (Skill& skill : before.content.skill.entries) {
      if (!gives(skill, trait)) skill.bonuses.clear();
    }
    Arena after = before;
    learn_up_to(after, *hybrid);
    EXPECT_GT(blow_with(after, family), 1.1F * blow_with(before, family));
  }
}

TEST(SkillTree, EachNodeAddsJustTheBonusesThatItLists) {
  Scene scene;
  for (const Ref<Skill> goal : scene.content.skill.refs()) {
    for (const Ref<Skill> skill : path_to(scene.content, scene.hero(), goal)) {
      Boosts expected = scene.stats().boosts;
      for (const Bonus& bonus : scene.content.skill[skill].bonuses) expected.add(bonus);
      learn_up_to(scene, skill);
      for (const Stat stat : core::enum_values<Stat>)
        ASSERT_EQ(scene.stats().boosts.amount(stat), expected.amount(stat));
    }
  }
}

TEST(SkillTree, EveryStatRaisesWhatItNames) {
  const Arena arena(Family::sword);
  for (const Stat stat : core::enum_values<Stat>) {
    if (is_trait(stat)) continue;
    EXPECT_GT(trial(Arena(arena).with(stat, 50), stat), trial(arena, stat))
        << core::enum_names<Stat>[static_cast<int>(stat)];
  }
}

// The effect's bonuses are in force, and are gone when its time is up.
void expect_effect(Arena& arena, Ref<Effect> ref) {
  const Effect& effect = arena.content.effect[ref];
  EXPECT_FALSE(effect.bonuses.empty());
  arena.play(core::to_ticks(effect.lasts) - 3);
  for (const Bonus& bonus : effect.bonuses) EXPECT_EQ(arena.stats().boosts.amount(bonus.stat), bonus.amount);
  arena.play(3);
  EXPECT_TRUE(bonus_lines(arena.stats().boosts).empty());
}

// A dummy where `input` aims suffers all that the strike does.
void expect_strike(Arena arena, const Strike& strike, const Input& input) {
  const Vec2 offset{strike.form == Form::slam ? std::max(strike.reach, 1.0F) : 2, 0};
  const Id target = arena.post(offset);
  arena.play(1, input);
  for (int tick = 0; tick < 180 && arena.enemy_with(target).provoked == 0; ++tick) arena.play(1);
  const Enemy& enemy = arena.enemy_with(target);
  EXPECT_GT(enemy.provoked, 0);
  EXPECT_EQ(arena.struck(target), strike.damage > 0);
  if (strike.form == Form::summon) return;
  EXPECT_EQ(is_burning(enemy), strike.burn > 0);
  EXPECT_EQ(is_slowed(enemy), strike.slow > 0);
  EXPECT_EQ(is_exposed(enemy), strike.expose > 0);
}

// A hurt hero who has learnt the way to an ability and nothing else, with it on the first button.
Arena able_to(Ref<Skill> skill) {
  Arena arena;
  for (Skill& each : arena.content.skill.entries) each.bonuses.clear();
  learn_up_to(arena, skill);
  arena.order(SlotAbility{*arena.content.skill[skill].ability, 1});
  arena.hero().health = 1;
  return arena;
}

TEST(SkillTree, EachAbilityStrikesDashesHealsOrStrengthensAsListedAndThenCoolsDown) {
  const Input press = pressing(Button::ability_1, {2, 0});
  for (const Ref<Skill> skill : shipped().skill.refs()) {
    if (!shipped().skill[skill].ability) continue;
    const Ability& ability = shipped().ability[*shipped().skill[skill].ability];
    SCOPED_TRACE(ability.name);
    EXPECT_TRUE(ability.strike || ability.dash != 0 || ability.heals > 0 || ability.effect);
    const Arena ready = able_to(skill);
    if (ability.strike) expect_strike(ready, *ability.strike, press);

    Arena arena = ready;
    arena.play(1, press);
    EXPECT_NEAR(arena.hero().health, 1 + ability.heals * arena.stats().full_health, 0.1F);
    EXPECT_EQ(arena.hero().immune > 0, ability.dash != 0);
    if (ability.effect) expect_effect(arena, *ability.effect);
    arena.play(60);
    EXPECT_NEAR(arena.hero().body.position.x - Arena::middle.x, ability.dash, 0.1F * std::abs(ability.dash));

    arena = ready;
    arena.play(core::to_ticks(ability.cooldown), press);
    EXPECT_EQ(arena.seen(EventKind::ability), 1);
    arena.play(1, press);
    EXPECT_EQ(arena.seen(EventKind::ability), 2);
  }
}

TEST(SkillTree, OnlyLearntAbilitiesGoOnButtonsAndChangingThemSkipsNoCooldown) {
  Arena arena;
  EXPECT_EQ(arena.order(SlotAbility{arena.content.ability.refs().back(), 1}), "refusal.not_learnt");
  for (Skill& each : arena.content.skill.entries) each.bonuses.clear();
  for (const Ref<Skill> skill : arena.content.skill.refs()) learn_up_to(arena, skill);
  const std::vector<Ref<Ability>> learnt = learnt_abilities(arena.content, arena.hero());
  arena.play(1, pressing(Button::ability_1));
  EXPECT_EQ(arena.order(SlotAbility{learnt.at(2), 1}), "");
  EXPECT_EQ(arena.order(SlotAbility{learnt.at(0), 2}), "");
  arena.play(30, pressing(Button::ability_2));
  EXPECT_EQ(arena.seen(EventKind::ability), 1);
}

TEST(Trades, TheAlchemistBrewsEightOrMorePotionsThatEachDoTheirOwnThing) {
  std::set<std::tuple<bool, bool, std::set<Stat>>> different;
  for (const Ref<Potion> ref : shipped().potion.refs()) {
    const Potion& potion = shipped().potion[ref];
    SCOPED_TRACE(shipped().item.id(potion.item));
    Arena arena;
    arena.hero().health = 1;
    arena.hero().items = {{potion.item, 1}};
    EXPECT_EQ(arena.order(SelectPotion{ref}), "");
    if (potion.strike) expect_strike(arena, *potion.strike, pressing(Button::potion, {2, 0}));
    arena.play(1, pressing(Button::potion));
    const float full = arena.stats().full_health;
    EXPECT_NEAR(arena.hero().health, std::min(full, 1 + potion.heals * full), 0.1F);
    EXPECT_NE(arena.order(Drink{ref}), "");
    EXPECT_EQ(count_of(arena.hero(), potion.item), 0);
    std::set<Stat> stats;
    for (const BonusLine& line : bonus_lines(arena.stats().boosts)) stats.insert(line.bonus.stat);
    different.insert({potion.heals > 0, potion.strike.has_value(), stats});
    if (potion.effect) expect_effect(arena, *potion.effect);
  }
  EXPECT_GE(different.size(), 8U);
}

}  // namespace
}  // namespace siege
