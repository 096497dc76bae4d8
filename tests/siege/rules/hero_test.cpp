#include "siege/rules/market.hpp"

namespace siege {
namespace {

TEST(Classes, AnyMayUseAnyWeaponAndEachIsBestWithItsOwnStyle) {
  const std::map<Style, std::string> masters{
      {Style::ranged, "marksman"}, {Style::melee, "knight"}, {Style::magic, "wizard"}};
  for (const Family family : core::enum_values<Family>) {
    std::map<Style, float> blows;
    for (const auto& [style, hero_class] : masters) {
      Arena arena(hero_class);
      arena.wield({.weapon = plain(family)});
      blows[style] = arena.blow();
    }
    SCOPED_TRACE(shipped().weapon.id(plain(family)));
    for (const auto& [style, blow] : blows) {
      EXPECT_GT(blow, 0);
      EXPECT_EQ(blow < blows[style_of(family)], style != style_of(family));
    }
  }
}

TEST(Classes, EachStartsWithBasicArmourAndAPlainWeaponOfItsStyle) {
  for (const std::string& hero_class : shipped().class_.ids) {
    Scene scene(hero_class);
    const Weapon& weapon = weapon_in_hand(scene.content, scene.hero());
    EXPECT_EQ(style_of(weapon.family), scene.content.class_[scene.hero().class_].style);
    EXPECT_FALSE(weapon.rare || scene.hero().in_hand().modifier);
    ASSERT_NE(scene.hero().in(Slot::body), nullptr);
    EXPECT_FALSE(scene.content.armour[*piece_in(scene, Slot::body).armour].set);
    EXPECT_TRUE(piece_in(scene, Slot::body).attributes.empty());
  }
}

TEST(Classes, TheKnightIsToughestAndSlowestAndTheWizardFrailest) {
  const auto bites_to_fall = [](std::string_view hero_class) {
    Scene scene(hero_class);
    scene.empty_field();
    scene.hero().body.position = {30, 0};
    scene.spawn("gnasher", {31.5F, 0});
    scene.play_until(EventKind::run_end, 120);
    return scene.seen(EventKind::wound);
  };
  EXPECT_GT(bites_to_fall("knight"), bites_to_fall("marksman"));
  EXPECT_GT(bites_to_fall("marksman"), bites_to_fall("wizard"));
  EXPECT_GT(Scene("knight").stats().full_health, Scene("marksman").stats().full_health);
  EXPECT_GT(Scene("knight").stats().defence, Scene("marksman").stats().defence);
  EXPECT_LT(Scene("knight").stats().speed,
            std::min(Scene("marksman").stats().speed, Scene("wizard").stats().speed));
}

TEST(Classes, TheWizardsMinionsFightAndThenFade) {
  Arena arena("wizard");
  arena.dummy({4, 0});
  arena.play(1, pressing(Button::special));
  ASSERT_TRUE(arena.play_until(EventKind::hit, 4));
  arena.play(core::to_ticks(arena.content.minion[arena.state.minions.at(0).kind].lasts));
  EXPECT_TRUE(arena.state.minions.empty());
}

TEST(Classes, ASpecialWaitsForItsCooldown) {
  for (const std::string& hero_class : shipped().class_.ids) {
    Arena arena(hero_class);
    const Ability& special = arena.content.ability[arena.content.class_[arena.hero().class_].special];
    arena.play(core::to_ticks(special.cooldown), pressing(Button::special));
    EXPECT_EQ(arena.seen(EventKind::ability), 1);
    arena.play(1);
    EXPECT_EQ(arena.seen(EventKind::ability), 2);
  }
}

struct Roll {
  float distance;
  float immune_seconds;
};

Roll roll_at(float speed, const Bonuses& bonuses = {}) {
  Arena arena;
  tweak(arena.content.class_, arena.hero().class_).speed = speed;
  arena.birthright() = bonuses;
  arena.play(1, pressing(Button::dodge, {1, 0}));
  const Tick immune = arena.hero().immune;
  arena.play(arena.hero().body.total - 1);
  return {arena.hero().body.position.x - Arena::middle.x, core::to_seconds(immune)};
}

TEST(Dodge, TwiceTheSpeedRollsTwiceAsFarForHalfTheImmunity) {
  EXPECT_NEAR(roll_at(8).distance, 2 * roll_at(4).distance, 0.01F);
  EXPECT_NEAR(roll_at(8).immune_seconds, roll_at(4).immune_seconds / 2, core::tick_seconds);
  EXPECT_NEAR(roll_at(4).distance, 4 * shipped().heroes.roll_stride, 0.01F);
}

TEST(Dodge, PerksChangeEitherAlone) {
  EXPECT_GT(roll_at(5, {{Stat::roll_distance, 30}}).distance, roll_at(5).distance);
  EXPECT_EQ(roll_at(5, {{Stat::roll_distance, 30}}).immune_seconds, roll_at(5).immune_seconds);
  EXPECT_GT(roll_at(5, {{Stat::roll_immunity, 30}}).immune_seconds, roll_at(5).immune_seconds);
  EXPECT_EQ(roll_at(5, {{Stat::roll_immunity, 30}}).distance, roll_at(5).distance);
}

TEST(Dodge, ARollPassesThroughABlow) {
  for (const bool rolls : {false, true}) {
    Scene scene;
    scene.empty_field();
    scene.hero().body.position = {30, 0};
    scene.spawn("gnasher", {31.2F, 0});
    ASSERT_TRUE(scene.play_until(EventKind::wind_up, 2));
    scene.play(scene.state.markers.at(0).total - 2);
    scene.play(3, rolls ? pressing(Button::dodge, {1, 0}) : Input{});
    EXPECT_EQ(scene.seen(EventKind::wound), rolls ? 0 : 1);
    EXPECT_EQ(scene.seen(EventKind::evade), rolls ? 1 : 0);
  }
}

TEST(Dodge, OnlyOneThatGoesThroughABlowRechargesTheSpecial) {
  for (const bool in_time : {false, true}) {
    Scene scene;
    scene.empty_field();
    scene.hero().body.position = {30, 0};
    scene.spawn("gnasher", {31.2F, 0});
    ASSERT_TRUE(scene.play_until(EventKind::wind_up, 2));
    scene.play(in_time ? scene.state.markers.at(0).total - 2 : 1);
    scene.hero().abilities.front().wait = 600;
    scene.play(3, pressing(Button::dodge, {1, 0}));
    const Tick recharged = 597 - scene.hero().abilities.front().wait;
    EXPECT_EQ(recharged > 0, in_time);
    EXPECT_EQ(recharged, in_time ? core::to_ticks(scene.content.heroes.evade_recharge) : 0);
  }
}

TEST(Dodge, APressIsRememberedForSixTicks) {
  for (const int early : {5, 6}) {
    Scene scene;
    scene.hero().roll_wait = early + 1;
    scene.play(1, pressing(Button::dodge));
    scene.play(20);
    EXPECT_EQ(scene.seen(EventKind::dodge), early == 5 ? 1 : 0);
  }
}

TEST(KillRewards, KillsGiveCoinsSkillPointsAndSomeMaterials) {
  constexpr int kills = 60;
  Arena arena("knight");
  const Hero before = arena.hero();
  for (int kill = 0; kill < kills; ++kill) {
    arena.dummy({1.5F, 0}, 1);
    ASSERT_TRUE(arena.play_until(EventKind::kill, 2, holding(Button::attack, {1, 0})));
  }
  arena.play(90);
  const EnemyKind& gnasher = arena.content.enemy[named(arena.content.enemy, "gnasher")];
  std::map<std::string, int> gained = gains(before, arena.hero());
  EXPECT_EQ(gained["coin"], kills * gnasher.coins);
  const Drop& material = gnasher.drops.at(0);
  EXPECT_GT(gained[arena.content.item.id(material.item)], 0);
  EXPECT_LT(gained[arena.content.item.id(material.item)], kills * material.count);
  EXPECT_GT(arena.hero().level, 1);
  EXPECT_EQ(arena.hero().skill_points - before.skill_points, arena.hero().level - 1);
}

}  // namespace
}  // namespace siege
