#include "siege/rules/scene.hpp"

namespace siege {
namespace {

// The first blow of a weapon on a dummy, without luck.
float first_blow(std::string_view hero_class, std::string_view weapon) {
  Scene scene(hero_class);
  scene.content.heroes.critical_chance = 0;
  scene.empty_field();
  scene.hero().weapons = {{named(scene.content.weapon, weapon)}};
  scene.hero().body.position = {30, 0};
  scene.spawn_dummy({32, 0});
  scene.play_until(EventKind::hit, 2, holding(Button::attack, {2, 0}));
  return scene.first(EventKind::hit).amount;
}

TEST(Classes, AnyMayUseAnyWeaponAndEachIsBestWithItsOwn) {
  const std::map<std::string, std::string> own{{"marksman", "bow"}, {"knight", "sword"}, {"wizard", "staff"}};
  for (const auto& [master, weapon] : own) {
    EXPECT_EQ(shipped().weapon.id(Scene(master).hero().in_hand().weapon), weapon);
    for (const auto& other : own) {
      if (other.first == master) continue;
      EXPECT_GT(first_blow(other.first, weapon), 0);
      EXPECT_GT(first_blow(master, weapon), first_blow(other.first, weapon));
    }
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
  EXPECT_LT(Scene("knight").stats().speed,
            std::min(Scene("marksman").stats().speed, Scene("wizard").stats().speed));
}

TEST(Classes, TheWizardsMinionsFightAndThenFade) {
  Scene scene("wizard");
  scene.empty_field();
  scene.spawn_dummy({0, 10.5F});
  scene.play(1, pressing(Button::special));
  EXPECT_EQ(scene.state.minions.size(), 3U);
  EXPECT_TRUE(scene.play_until(EventKind::hit, 3));
  scene.play(20 * 60);
  EXPECT_TRUE(scene.state.minions.empty());
}

TEST(Classes, ASpecialWaitsForItsCooldown) {
  Scene scene("knight");
  scene.empty_field();
  scene.hero().body.position = {30, 0};
  scene.spawn_dummy({28, 0});
  scene.spawn_dummy({32, 0});
  scene.play(scene.stats().special_cooldown, pressing(Button::special));
  EXPECT_EQ(scene.seen(EventKind::special), 1);
  EXPECT_EQ(scene.seen(EventKind::hit), 2);
  scene.play(1);
  EXPECT_EQ(scene.seen(EventKind::special), 2);
}

struct Roll {
  float distance;
  float immune_seconds;
};

Roll roll_at(float speed, std::string_view perk = "") {
  Scene scene;
  scene.empty_field();
  scene.content.class_.entries[0].speed = speed;
  if (!perk.empty()) scene.hero().perks = {{named(scene.content.perk, perk), 1}};
  scene.hero().body.position = {30, 0};
  scene.play(1, pressing(Button::dodge, {1, 0}));
  const Tick immune = scene.hero().immune;
  scene.play(scene.hero().body.total - 1);
  return {scene.hero().body.position.x - 30, core::to_seconds(immune)};
}

TEST(Dodge, TwiceTheSpeedRollsTwiceAsFarForHalfTheImmunity) {
  EXPECT_NEAR(roll_at(8).distance, 2 * roll_at(4).distance, 0.01F);
  EXPECT_NEAR(roll_at(8).immune_seconds, roll_at(4).immune_seconds / 2, core::tick_seconds);
  EXPECT_NEAR(roll_at(4).distance, 4 * shipped().heroes.roll_stride, 0.01F);
}

TEST(Dodge, PerksChangeEitherAlone) {
  EXPECT_GT(roll_at(5, "long_roll").distance, roll_at(5).distance);
  EXPECT_EQ(roll_at(5, "long_roll").immune_seconds, roll_at(5).immune_seconds);
  EXPECT_GT(roll_at(5, "ghost_step").immune_seconds, roll_at(5).immune_seconds);
  EXPECT_EQ(roll_at(5, "ghost_step").distance, roll_at(5).distance);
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
  Scene scene("knight");
  scene.empty_field();
  scene.hero().body.position = {30, 0};
  const int coins = scene.count("coin");
  for (int kill = 0; kill < 40; ++kill) {
    scene.spawn_dummy({31.5F, 0}, 1);
    ASSERT_TRUE(scene.play_until(EventKind::kill, 2, holding(Button::attack, {1, 0})));
  }
  scene.play(90);
  EXPECT_EQ(scene.count("coin"),
            coins + 40 * scene.content.enemy[named(scene.content.enemy, "gnasher")].coins);
  EXPECT_GT(scene.count("wood"), 0);
  EXPECT_LT(scene.count("wood"), 40);
  EXPECT_GT(scene.hero().level, 1);
  EXPECT_EQ(scene.hero().skill_points, scene.hero().level - 1);
}

TEST(Perks, CostAPointEachUpToTheirLastRank) {
  Scene scene;
  const Learn learn{named(scene.content.perk, "long_roll")};
  EXPECT_EQ(scene.order(learn), "refusal.no_skill_points");
  scene.hero().skill_points = 3;
  EXPECT_EQ(scene.order(learn), "");
  EXPECT_EQ(scene.order(learn), "");
  EXPECT_EQ(scene.order(learn), "refusal.mastered");
  EXPECT_EQ(scene.hero().skill_points, 1);
}

TEST(Bag, SwapsTwoWeaponsAndHoldsOnlySoMany) {
  Scene scene;
  scene.make_rich();
  for (int made = 0; made < 7; ++made) EXPECT_EQ(scene.buy("craft_staff"), "");
  EXPECT_EQ(scene.buy("craft_staff"), "refusal.bag_full");
  scene.play(1, pressing(Button::swap));
  EXPECT_EQ(scene.content.weapon.id(scene.hero().in_hand().weapon), "staff");
  EXPECT_EQ(scene.order(Discard{0}), "refusal.in_hand");
  EXPECT_EQ(scene.order(Discard{7}), "");
  EXPECT_EQ(scene.buy("craft_staff"), "");
}

TEST(RareWeapons, EachReachesWhatItsPlainCousinCannot) {
  const auto hits_one_at = [](std::string_view weapon, Vec2 offset) {
    Scene scene;
    scene.empty_field();
    scene.hero().weapons = {{named(scene.content.weapon, weapon)}};
    scene.hero().body.position = {30, 0};
    scene.spawn_dummy(Vec2{30, 0} + offset);
    scene.spawn_dummy({38, 0});
    scene.play(1, pressing(Button::attack, {1, 0}));
    scene.play(60);
    return scene.enemy().health < scene.enemy().full_health;
  };
  EXPECT_TRUE(hits_one_at("dawnblade", {-1, 2}));
  EXPECT_FALSE(hits_one_at("sword", {-1, 2}));
  EXPECT_TRUE(hits_one_at("stormstring", {8, 3}));
  EXPECT_FALSE(hits_one_at("bow", {8, 3}));
  EXPECT_TRUE(hits_one_at("ember_staff", {7, 4}));
  EXPECT_FALSE(hits_one_at("staff", {7, 4}));
}

}  // namespace
}  // namespace siege
