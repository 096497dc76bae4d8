// Each trait does what its line in text/bonuses.toml says.
#include <functional>

#include "siege/rules/market.hpp"

namespace siege {
namespace {

// What a bonus multiplies a weapon's first hit by, once `prepare` has been done to both heroes.
float gain_from(Stat stat, Family family, const std::function<void(Arena&)>& prepare, float distance = 2) {
  Arena without(family);
  Arena with = without;
  with.with(stat, 50);
  prepare(without);
  prepare(with);
  return with.blow(distance) / without.blow(distance);
}

float gain_from(Stat stat, Family family, float distance = 2) {
  return gain_from(stat, family, [](Arena& /*arena*/) {}, distance);
}

TEST(SkillTree, PointBlankHelpsOnlyGunsAtCloseRange) {
  EXPECT_FLOAT_EQ(gain_from(Stat::point_blank, Family::rifle), 1.5F);
  EXPECT_FLOAT_EQ(gain_from(Stat::point_blank, Family::shotgun), 1.5F);
  EXPECT_FLOAT_EQ(gain_from(Stat::point_blank, Family::rifle, shipped().traits.point_blank_range + 2), 1);
  EXPECT_FLOAT_EQ(gain_from(Stat::point_blank, Family::bow), 1);
}

TEST(SkillTree, SkirmisherHelpsOnlySpearsAndThrownWeapons) {
  for (const Family family : core::enum_values<Family>) {
    EXPECT_EQ(gain_from(Stat::skirmisher, family) > 1.3F,
              family == Family::spear || family == Family::throwable);
  }
}

// How many of some dummies one attack strikes.
int struck_among(Arena arena, std::initializer_list<Vec2> offsets) {
  std::vector<Id> dummies;
  for (const Vec2 offset : offsets) dummies.push_back(arena.post(offset));
  arena.attack();
  return static_cast<int>(std::ranges::count_if(dummies, [&](Id id) { return arena.struck(id); }));
}

TEST(SkillTree, PierceCarriesAShotThroughMoreEnemies) {
  const std::initializer_list<Vec2> file{{2, 0}, {3.2F, 0}, {4.4F, 0}, {5.6F, 0}, {6.8F, 0}};
  EXPECT_EQ(struck_among(Arena(Family::bow).with(Stat::pierce, 2), file),
            struck_among(Arena(Family::bow), file) + 2);
}

TEST(SkillTree, RicochetLeapsToAnEnemyOffTheLine) {
  const std::initializer_list<Vec2> zigzag{{3, 0}, {3, 2}, {3, 4}};
  EXPECT_EQ(struck_among(Arena(Family::bow), zigzag), 1);
  EXPECT_EQ(struck_among(Arena(Family::bow).with(Stat::ricochet, 1), zigzag), 2);
}

TEST(SkillTree, MultishotLoosesMoreShotsThatEachDoLess) {
  Arena arena(Family::bow);
  EXPECT_LT(arena.with(Stat::multishot, 2).blow(), Arena(Family::bow).blow());
  EXPECT_EQ(arena.seen(EventKind::shot), 3);
}

TEST(SkillTree, CleaveWidensEveryMeleeBlow) {
  const auto ground_covered = [](const Arena& arena) {
    int places = 0;
    for (int x = -2; x <= 8; ++x) {
      for (int y = 1; y <= 6; ++y) places += struck_among(arena, {Vec2(x, y) * 0.6F});
    }
    return places;
  };
  for (const Family family : {Family::sword, Family::spear, Family::hammer}) {
    EXPECT_GT(ground_covered(Arena(family).with(Stat::cleave, 150)), ground_covered(Arena(family)));
  }
}

TEST(SkillTree, EchoRepeatsThatShareOfAttacks) {
  Arena arena(Family::sword);
  arena.with(Stat::echo, 25).post({2, 0});
  while (arena.seen(EventKind::swing) < 200) arena.play(60, holding(Button::attack, {1, 0}));
  EXPECT_NEAR(arena.seen(EventKind::hit), 250, 20);
}

TEST(SkillTree, IgniteBurnsForAShareOfTheBlowEachSecond) {
  Arena arena(Family::sword);
  const Id target = arena.with(Stat::ignite, 20).post({2, 0});
  arena.attack({2, 0}, 600);
  const float blow = arena.hits_on(target).at(0);
  EXPECT_NEAR(total_of(arena, EventKind::hit) - blow, 0.2F * blow * arena.content.heroes.ailment_time,
              0.11F * blow);
}

TEST(SkillTree, ChillSlowsWhatItHits) {
  const auto metres_walked = [](int chill) {
    Arena arena(Family::bow);
    arena.with(Stat::chill, chill).spawn("gnasher", Arena::middle + Vec2{9, 0}).health = 1e5F;
    arena.enemy().full_health = 1e5F;
    arena.play_until(EventKind::hit, 2, holding(Button::attack, {1, 0}));
    arena.play(20);
    const Vec2 from = arena.enemy().body.position;
    arena.play(30);
    return core::distance(from, arena.enemy().body.position);
  };
  EXPECT_NEAR(metres_walked(40), 0.6F * metres_walked(0), 0.05F);
}

TEST(SkillTree, SunderMakesLaterHitsHurtMore) {
  Arena arena(Family::sword);
  const Id target = arena.with(Stat::sunder, 30).post({2, 0});
  arena.play(120, holding(Button::attack, {1, 0}));
  EXPECT_FLOAT_EQ(arena.hits_on(target).at(1), 1.3F * arena.hits_on(target).at(0));
}

TEST(SkillTree, ExecuteFinishesTheNearlyDeadButNeverABoss) {
  const auto dies = [](std::string_view kind, float share) {
    Arena arena(Family::sword);
    Enemy& enemy = arena.with(Stat::execute, 20).spawn(kind, Arena::middle + Vec2{2, 0});
    enemy.full_health = 1e5F;
    enemy.health = share * enemy.full_health;
    arena.attack({2, 0}, 30);
    EXPECT_EQ(arena.seen(EventKind::hit), 1);
    return arena.seen(EventKind::kill) == 1;
  };
  EXPECT_TRUE(dies("gnasher", 0.19F));
  EXPECT_FALSE(dies("gnasher", 0.21F));
  EXPECT_FALSE(dies("gloomaw", 0.19F));
}

TEST(SkillTree, DetonateBurstsTheSlainOnTheirNeighbours) {
  Arena arena(Family::bow);
  const Id slain = arena.with(Stat::detonate, 50).post({4, 0}, 1);
  const Id beside = arena.post({4, 1.5F});
  const Id apart = arena.post({4, -arena.content.traits.burst_radius - 1});
  arena.attack();
  EXPECT_FLOAT_EQ(arena.hits_on(beside).at(0), arena.hits_on(slain).at(0) / 2);
  EXPECT_FALSE(arena.struck(apart));
}

TEST(SkillTree, ThornsAnswerAWound) {
  Arena arena;
  arena.with(Stat::thorns, 7).spawn("gnasher", Arena::middle + Vec2{1.2F, 0});
  ASSERT_TRUE(arena.play_until(EventKind::wound, 5));
  arena.play(20);
  EXPECT_FLOAT_EQ(total_of(arena, EventKind::hit), 7);
}

TEST(SkillTree, FuryGrowsWithLostHealth) {
  EXPECT_FLOAT_EQ(gain_from(Stat::fury, Family::sword), 1);
  EXPECT_FLOAT_EQ(gain_from(Stat::fury, Family::sword, [](Arena& arena) { arena.hero().health /= 2; }),
                  1.25F);
}

TEST(SkillTree, SteadyRewardsStandingStill) {
  EXPECT_FLOAT_EQ(gain_from(Stat::steady, Family::bow), 1.5F);
  Arena arena(Family::bow);
  arena.with(Stat::steady, 50).post({8, 0});
  Input running = moving({1, 0});
  arena.play(10, running);
  running.hold(Button::attack);
  ASSERT_TRUE(arena.play_until(EventKind::hit, 2, running));
  EXPECT_FLOAT_EQ(arena.first(EventKind::hit).amount, Arena(Family::bow).blow());
}

TEST(SkillTree, HomeGuardHelpsOnlyNearTheWalls) {
  EXPECT_FLOAT_EQ(gain_from(Stat::home_guard, Family::sword), 1);
  Arena arena(Family::sword);
  arena.with(Stat::home_guard, 50).hero().body.position = {14, 0};
  arena.spawn_dummy({16, 0});
  arena.attack();
  EXPECT_FLOAT_EQ(total_of(arena, EventKind::hit), 1.5F * Arena(Family::sword).blow());
}

void roll_on_the_spot(Arena& arena) {
  arena.play(1, pressing(Button::dodge));
  arena.play(arena.hero().body.total - 1);
  arena.hero().body.position = Arena::middle;
  arena.hero().velocity = {0, 0};
}

TEST(SkillTree, RiposteRewardsAnAttackSoonAfterARoll) {
  EXPECT_FLOAT_EQ(gain_from(Stat::riposte, Family::sword, roll_on_the_spot), 1.5F);
  const auto roll_and_wait = [](Arena& arena) {
    roll_on_the_spot(arena);
    arena.play(core::to_ticks(arena.content.traits.riposte_time));
  };
  EXPECT_FLOAT_EQ(gain_from(Stat::riposte, Family::sword, roll_and_wait), 1);
}

TEST(SkillTree, TumbleEndsARollWithABurstAndAFullMagazine) {
  Arena arena(Family::rifle);
  arena.with(Stat::tumble, 9).play_until(EventKind::reload, 20, holding(Button::attack, {1, 0}));
  arena.post({0, 1.5F});
  roll_on_the_spot(arena);
  arena.play(15);
  EXPECT_FLOAT_EQ(total_of(arena, EventKind::hit), 9);
  EXPECT_EQ(shots_left(arena.content, arena.hero()), weapon_in_hand(arena.content, arena.hero()).magazine);
}

TEST(SkillTree, SecondWindSavesAHeroOnceAWave) {
  Arena arena;
  const auto survives = [&] {
    arena.hero().health = 0.1F;
    arena.bite();
    return arena.hero().alive();
  };
  arena.with(Stat::second_wind, 30);
  EXPECT_TRUE(survives());
  EXPECT_FLOAT_EQ(arena.hero().health, 0.3F * arena.stats().full_health);
  arena.win_wave();
  arena.empty_field();
  EXPECT_TRUE(survives());
  EXPECT_FALSE(survives());
}

TEST(SkillTree, WardSoftensOneWoundAndThenRecharges) {
  const float usual = Arena().bite();
  Arena arena;
  EXPECT_NEAR(arena.with(Stat::ward, 50).bite(), usual / 2, 0.01F);
  EXPECT_NEAR(arena.bite(), usual, 0.01F);
  arena.play(core::to_ticks(arena.content.traits.ward_time));
  EXPECT_NEAR(arena.bite(), usual / 2, 0.01F);
}

TEST(SkillTree, FlowShortensCooldownsWithEachKill) {
  const auto wait_after_a_kill = [](int flow) {
    Arena arena(Family::sword);
    arena.with(Stat::flow, flow).play(1, pressing(Button::special, {-1, 0}));
    arena.play(40);
    arena.post({2, 0}, 1);
    arena.attack({2, 0}, 30);
    const AbilitySlot& special = arena.hero().abilities[0];
    return core::to_float(special.wait) / core::to_float(special.total);
  };
  EXPECT_NEAR(wait_after_a_kill(25), wait_after_a_kill(0) - 0.25F, 0.01F);
}

TEST(SkillTree, ExtraMinionsJoinEverySummons) {
  const auto minions = [](Arena arena, const Input& input) {
    arena.play(400, input);
    return std::ssize(arena.state.minions);
  };
  for (const auto& [arena, input] : {std::pair{Arena("wizard"), pressing(Button::special)},
                                     {Arena(Family::summoning_staff), holding(Button::attack)}}) {
    EXPECT_EQ(minions(Arena(arena).with(Stat::extra_minions, 2), input), minions(arena, input) + 2);
  }
}

}  // namespace
}  // namespace siege
