#include <set>

#include "siege/rules/market.hpp"

namespace siege {
namespace {

constexpr Vec2 by_the_fire{3.5F, 0};
constexpr Vec2 outside{5, 14};

Scene building_site() {
  Scene scene = market();
  scene.empty_field();
  return scene;
}

float quality(const Scene& scene) {
  return base_quality(scene.content, scene.state.village);
}

TEST(Furniture, TenOrMorePiecesCanBeBoughtAndEachRaisesTheQuality) {
  const std::vector<Ref<Item>> kits = kits_of(FixtureSort::furniture);
  EXPECT_GE(kits.size(), 10U);
  for (const Ref<Item> kit : kits) {
    Scene scene = building_site();
    EXPECT_GT(batch_of(scene, scene.content.item.id(kit)), 0);
    EXPECT_EQ(quality(scene), 0);
    const Id piece = place(scene, kit, by_the_fire);
    EXPECT_GT(quality(scene), 0);
    EXPECT_EQ(scene.order(Sell{piece}), "");
    EXPECT_EQ(quality(scene), 0);
  }
}

TEST(Furniture, GoesOnAnyFreeFloorButOnlyInside) {
  Scene scene = building_site();
  const Ref<Item> kit = kits_of(FixtureSort::furniture).at(0);
  const auto try_at = [&](Vec2 position) {
    scene.hero().body.position = position - Vec2{0, 2};
    return scene.order(Place{kit, Spot::near(position)});
  };
  EXPECT_EQ(try_at(outside), "refusal.inside_only");
  EXPECT_EQ(try_at(village_fire.centre), "refusal.no_room");
  EXPECT_EQ(try_at(scene.content.trade.entries[0].position), "refusal.no_room");
  for (const Vec2 free : {by_the_fire, Vec2{-4.5F, 0.5F}, Vec2{4, 6.5F}}) EXPECT_EQ(try_at(free), "");
  EXPECT_EQ(try_at(by_the_fire), "refusal.no_room");
}

TEST(Furniture, ASecondOfAKindAddsHalfAsMuch) {
  Scene scene = building_site();
  const Ref<Item> kit = kits_of(FixtureSort::furniture).at(0);
  place(scene, kit, by_the_fire);
  const float one = quality(scene);
  place(scene, kit, -by_the_fire);
  EXPECT_FLOAT_EQ(quality(scene), 1.5F * one);
}

// Something that a player would notice, which each boon should raise.
float benefit(Scene scene, Boon boon) {
  const Townsperson& keeper = *scene.station("woodworker").keeper;
  switch (boon) {
    case Boon::resting:
      scene.win_wave();
      scene.hero().body.position = {0, 2};
      scene.hero().health = 1;
      scene.play(60);
      return scene.hero().health;
    case Boon::learning:
      promote_all(scene, "novice");
      for (int batch = 0; batch < 5; ++batch) scene.buy(recipe("plank"));
      return core::to_float(scene.station("woodworker").experience);
    case Boon::shelter:
      scene.spawn("gnasher", keeper.body.position + Vec2{0, 1}).inside = true;
      scene.hero().body.position = {40, 40};
      scene.hit_walls(1e6F);
      EXPECT_TRUE(scene.play_until(EventKind::folk_hurt, 120));
      return -scene.first(EventKind::folk_hurt).amount;
    case Boon::calm:
      scene.hit_walls(1);
      scene.play(600);
      return mood_of(scene.content, scene.state, {}).calm;
    case Boon::cheer:
      scene.station("woodworker").keeper->happiness = 0;
      scene.play(60);
      return keeper.happiness;
    case Boon::daylight: scene.win_wave(); return core::to_float(break_ticks_left(scene.state));
    case Boon::bargains: return -core::to_float(coins_in(scene.price(next_walls(scene))));
  }
  return 0;
}

TEST(Furniture, EachBoonAndYieldDoesWhatItSays) {
  const Scene bare = building_site();
  for (const FurnitureKind& kind : shipped().furniture) {
    SCOPED_TRACE(kind.name);
    Scene scene = bare;
    place(scene, kind.kit, by_the_fire);
    if (kind.boon) {
      EXPECT_GT(benefit(scene, *kind.boon), benefit(bare, *kind.boon));
    }
    const Hero before = scene.hero();
    for (int round = 0; round < 4; ++round) scene.win_round();
    scene.play(120);
    EXPECT_EQ(gains(before, scene.hero()).size(), kind.yields.size());
  }
}

std::vector<Ref<Item>> defence_kits() {
  std::vector<Ref<Item>> kits;
  for (const FixtureSort sort : {FixtureSort::turret, FixtureSort::trap, FixtureSort::explosive}) {
    std::ranges::copy(kits_of(sort), std::back_inserter(kits));
  }
  return kits;
}

// Whether a defence harms or hinders a crowd that stands this far from it, with the hero far away.
bool defends(Scene scene, Id id, float distance) {
  const Vec2 position = fixture(scene, id).body.position;
  scene.hero().body.position = {-50, -50};
  tweak(scene.content.enemy, named(scene.content.enemy, "gnasher")).mass = 5;
  for (int one = 0; one < 6; ++one) scene.spawn_dummy(position + Vec2{0.05F * core::to_float(one), distance});
  for (int tick = 0; tick < 300; ++tick) {
    scene.play(1);
    const auto suffers = [](const Enemy& enemy) {
      return enemy.health < enemy.full_health || is_slowed(enemy);
    };
    if (std::ranges::any_of(scene.state.enemies, suffers)) return true;
  }
  return false;
}

TEST(Defences, FourTurretsFourTrapsAndTwoExplosivesFightWithoutTheHeroWithinTheirPreview) {
  EXPECT_GE(kits_of(FixtureSort::turret).size(), 4U);
  EXPECT_GE(kits_of(FixtureSort::trap).size(), 4U);
  EXPECT_GE(kits_of(FixtureSort::explosive).size(), 2U);
  for (const Ref<Item> kit : defence_kits()) {
    SCOPED_TRACE(shipped().item.id(kit));
    Scene scene = building_site();
    const Design design = design_of(scene.content, kit).value();
    const Id id = place(scene, kit, outside);
    EXPECT_TRUE(defends(scene, id, design.sort == FixtureSort::turret ? design.range * 0.8F : 0.2F));
    EXPECT_FALSE(defends(scene, id, design.range + 3));
  }
}

TEST(Defences, NeedAKitFreeGroundAndAHeroNearby) {
  Scene scene;
  scene.empty_field();
  const Ref<Item> kit = kits_of(FixtureSort::turret).at(0);
  scene.hero().items = {{kit, 1}};
  const auto try_at = [&](Vec2 position) { return scene.order(Place{kit, Spot::near(position)}); };
  EXPECT_EQ(try_at({0, 0}), "refusal.no_room");
  EXPECT_EQ(try_at({4, 9}), "refusal.no_room");
  EXPECT_EQ(try_at({60, 0}), "refusal.outside_grounds");
  EXPECT_EQ(try_at({16, -4}), "refusal.too_far");
  EXPECT_EQ(try_at(by_the_fire), "");
  EXPECT_EQ(try_at(-by_the_fire), "refusal.needs_goods");
}

TEST(Defences, TheVillageKeepsOnlySoMany) {
  for (const FixtureSort sort : {FixtureSort::turret, FixtureSort::trap}) {
    Scene scene = building_site();
    for (int x = -18; x <= 18; x += 2) {
      for (const int y : {-14, -12, 12, 14}) {
        scene.hero().body.position = Vec2(x, y - 2);
        scene.order(Place{kits_of(sort).at(0), Spot::near(Vec2(x, y))});
      }
    }
    EXPECT_EQ(scene.seen(EventKind::placed), allowance_of(scene.content, scene.state.village, sort).limit);
  }
}

TEST(Defences, ImproveThroughTiersThatHitHarder) {
  for (const Ref<Item> kit : kits_of(FixtureSort::turret)) {
    SCOPED_TRACE(shipped().item.id(kit));
    Scene scene = building_site();
    const Id id = place(scene, kit, outside);
    std::vector<float> hits;
    do {
      Scene trial = scene;
      trial.spawn_dummy(outside + Vec2{0, fixture(scene, id).design.range * 0.7F});
      ASSERT_TRUE(trial.play_until(EventKind::hit, 6));
      EXPECT_GT(trial.first(EventKind::hit).amount, hits.empty() ? 0 : hits.back());
      hits.push_back(trial.first(EventKind::hit).amount);
    } while (scene.order(Improve{id}).empty());
    EXPECT_GE(hits.size(), 2U);
  }
}

TEST(Mastery, RankUnlocksStoneIronAndGoldTurrets) {
  Scene scene = building_site();
  const Id id = place(scene, kits_of(FixtureSort::turret).at(0), outside);
  for (int rank = 1; rank < scene.content.rank.size(); ++rank) {
    const Ref<Item> fittings =
        next_tier(scene.content, fixture(scene, id).design)->blueprint->cost.at(0).item;
    const Ref<Service> service = recipe_for(scene.content, fittings).value();
    give(scene.hero(), {fittings, -count_of(scene.hero(), fittings)});
    EXPECT_EQ(scene.order(Improve{id}), "refusal.needs_goods");
    promote_all(scene, scene.content.rank.ids[rank - 1]);
    EXPECT_EQ(scene.buy(service), "refusal.needs_rank");
    promote_all(scene, scene.content.rank.ids[rank]);
    EXPECT_EQ(scene.buy(service), "");
    scene.hero().body.position = outside - Vec2{0, 2};
    EXPECT_EQ(scene.order(Improve{id}), "");
  }
}

TEST(Defences, AWreckedTurretIsSilentUntilRepaired) {
  Scene scene = building_site();
  const Id id = place(scene, kits_of(FixtureSort::turret).at(0), outside);
  EXPECT_EQ(scene.order(Repair{id}), "refusal.undamaged");
  scene.hero().body.position = {0, -5};
  scene.state.village.turrets[0].condition = 0.001F;
  scene.spawn("husk", outside + Vec2{0, 1.5F}).health = 1e5F;
  ASSERT_TRUE(scene.play_until(EventKind::turret_broken, 10));
  scene.state.enemies.clear();
  scene.state.shots.clear();
  EXPECT_FALSE(defends(scene, id, 4));
  EXPECT_EQ(scene.order(Repair{id}), "refusal.too_far");
  scene.hero().body.position = outside - Vec2{0, 2};
  EXPECT_EQ(scene.order(Repair{id}), "");
  EXPECT_TRUE(defends(scene, id, 4));
}

TEST(Defences, ATrapIsUsedUpAndSetAgainByARepair) {
  Scene scene = building_site();
  const Id id = place(scene, kits_of(FixtureSort::trap).at(0), outside);
  tweak(scene.content.enemy, named(scene.content.enemy, "gnasher")).mass = 1000;
  scene.spawn_dummy(outside);
  for (int second = 0; second < 600 && fixture(scene, id).condition > 0; ++second) scene.play(60);
  scene.play(600);
  EXPECT_EQ(scene.seen(EventKind::trap_sprung), scene.content.trap[scene.state.village.traps[0].kind].uses);
  EXPECT_EQ(scene.order(Repair{id}), "");
  EXPECT_TRUE(scene.play_until(EventKind::trap_sprung, 5));
}

TEST(Defences, MoveForFreeAndSellForARefund) {
  for (const Ref<Item> kit : defence_kits()) {
    Scene scene = building_site();
    const Id id = place(scene, kit, outside);
    const Hero before = scene.hero();
    EXPECT_EQ(scene.order(Relocate{id, Spot::near(outside + Vec2{0.5F, 0})}), "");
    EXPECT_EQ(fixture(scene, id).body.position, (outside + Vec2{0.5F, 0}));
    const Price refund = fixture(scene, id).design.blueprint->refund;
    EXPECT_EQ(scene.order(Sell{id}), "");
    EXPECT_FALSE(refund.empty());
    EXPECT_EQ(gains(before, scene.hero()), listed(refund));
    EXPECT_EQ(scene.order(Sell{id}), "refusal.unknown");
  }
}

// Sets off a trap by the south wall, with the hero this far from it.
Scene after_springing(Ref<Item> kit, float hero_distance) {
  constexpr Vec2 by_the_wall{5, 10.5F};
  Scene scene = building_site();
  place(scene, kit, by_the_wall);
  scene.hero().body.position = by_the_wall + Vec2{hero_distance, 0};
  for (int one = 0; one < 6; ++one) scene.spawn_dummy(by_the_wall + Vec2{-0.05F * core::to_float(one), 0.1F});
  scene.play(240);
  EXPECT_GT(scene.seen(EventKind::explosion) + scene.seen(EventKind::trap_sprung), 0);
  return scene;
}

TEST(FriendlyFire, ExplosivesHurtTheBaseAndAHeroInTheirRange) {
  for (const Ref<Item> kit : kits_of(FixtureSort::explosive)) {
    SCOPED_TRACE(shipped().item.id(kit));
    const float range = design_of(shipped(), kit)->range;
    Scene near = after_springing(kit, range - 0.5F);
    EXPECT_LT(near.hero().health, near.stats().full_health);
    EXPECT_LT(near.state.village.health, full_wall_health(near.content, {}));
    EXPECT_EQ(after_springing(kit, range + 2).seen(EventKind::wound), 0);
  }
}

TEST(FriendlyFire, OtherTrapsHurtNeither) {
  for (const Ref<Item> kit : kits_of(FixtureSort::trap)) {
    const Scene scene = after_springing(kit, 0.5F);
    EXPECT_EQ(scene.seen(EventKind::wound) + scene.seen(EventKind::wall_hit), 0) << shipped().item.id(kit);
  }
}

TEST(FriendlyFire, OneExplosionSetsOffTheNextAndHarmsATurret) {
  Scene scene = building_site();
  const Ref<Item> mine = kits_of(FixtureSort::explosive).at(0);
  const Id turret = place(scene, kits_of(FixtureSort::turret).at(0), outside + Vec2{0, 1.5F});
  place(scene, mine, outside);
  place(scene, mine, outside + Vec2{2, 0});
  scene.hero().body.position = {0, -5};
  scene.spawn_dummy(outside - Vec2{0.3F, 0});
  scene.play(240);
  EXPECT_EQ(scene.seen(EventKind::explosion), 2);
  EXPECT_LT(fixture(scene, turret).condition, 1);
}

}  // namespace
}  // namespace siege
