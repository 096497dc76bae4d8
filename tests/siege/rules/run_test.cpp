#include <set>

#include "core/pack.hpp"
#include "siege/rules/market.hpp"

namespace siege {
namespace {

TEST(Rounds, EveryFourthWaveIsABoss) {
  Scene scene;
  for (int index = 0; index < 12; ++index) {
    EXPECT_EQ(scene.state.round, index / 4 + 1);
    EXPECT_EQ(scene.state.wave, index % 4 + 1);
    scene.order(Ready{});
    scene.play(2);
    EXPECT_EQ(boss_of(scene.content, scene.state) != nullptr, index % 4 == 3);
    scene.win_wave();
  }
}

TEST(Rounds, AWaveEndsWhenItsLastEnemyFalls) {
  Scene scene;
  scene.empty_field();
  scene.state.plan.arrivals.clear();
  scene.spawn_dummy({0, 14}, 1);
  scene.play(300);
  EXPECT_EQ(scene.state.phase, Phase::wave);
  scene.hero().body.position = {0, 7};
  ASSERT_TRUE(scene.play_until(EventKind::kill, 2, holding(Button::attack, {0, 5})));
  EXPECT_EQ(scene.state.phase, Phase::break_);
}

TEST(Rounds, StragglersEnrageAfterAMinuteAndThenRunFaster) {
  Scene scene;
  scene.empty_field();
  scene.state.plan.arrivals.clear();
  scene.spawn_dummy({40, 40});
  const auto metres_in_a_second = [&] {
    scene.spawn("gnasher", {0, -16});
    scene.play(60);
    const float run = core::distance(scene.state.enemies.back().body.position, {0, -16});
    scene.state.enemies.pop_back();
    return run;
  };
  const float calm = metres_in_a_second();
  scene.play(59 * 60 - 1);
  EXPECT_FALSE(scene.state.enraged);
  scene.play(1);
  EXPECT_TRUE(scene.state.enraged);
  EXPECT_GT(metres_in_a_second(), calm * 1.1F);
}

TEST(Breaks, ShortenFromNinetySecondsToThirty) {
  const auto seconds = [](int round) {
    Scene scene({.round = round});
    scene.win_wave();
    return break_ticks_left(scene.state) / core::ticks_per_second;
  };
  EXPECT_NEAR(seconds(1), 90, 10);
  EXPECT_LT(seconds(5), seconds(2));
  EXPECT_EQ(seconds(40), 30);
  EXPECT_EQ(seconds(1000), 30);
}

TEST(Breaks, EndWhenTheTimeIsUp) {
  Scene scene;
  scene.play(break_ticks_left(scene.state) - 1);
  EXPECT_EQ(scene.state.phase, Phase::break_);
  scene.play(1);
  EXPECT_EQ(scene.state.phase, Phase::wave);
}

TEST(Breaks, EndEarlyOnlyOnceEveryPlayerIsReady) {
  Scene scene({.players = 2});
  scene.order(Ready{});
  EXPECT_EQ(scene.state.phase, Phase::break_);
  const std::array<Input, 2> inputs{Input{}, Input{.command = Ready{}}};
  Siege::step(scene.content, scene.state, inputs, scene.events);
  EXPECT_EQ(scene.state.phase, Phase::wave);
}

TEST(Breaks, DaylightGivenUpIsABountyOnThatNightsCoins) {
  const auto coins_after = [](float share_waited) {
    Scene scene;
    scene.state.phase_ticks = core::floor_to_int(core::to_float(scene.state.break_ticks - 1) * share_waited);
    scene.order(Ready{});
    Turn turn{scene.content, scene.state, scene.events};
    const Enemy slain = scene.spawn("gnasher", {0, 30});
    scene.content.enemy.entries[slain.kind.index].coins = 1000;
    reward_kill(turn, slain);
    const int coins = scene.state.pickups.at(0).stack.count;
    scene.win_wave();
    EXPECT_EQ(scene.state.plan.bounty, 0);
    return coins;
  };
  EXPECT_EQ(coins_after(1), 1000);
  EXPECT_NEAR(coins_after(0.5F), 1200, 1);
  EXPECT_NEAR(coins_after(0), 1400, 1);
}

TEST(Breaks, DawnBringsInCommonDropsAndLeavesGearAndRareOnes) {
  Scene scene;
  scene.empty_field();
  const Ref<Item> rare = named(scene.content.item, "blight_heart");
  const Gear sword{.id = ++scene.state.last_id, .weapon = plain(Family::sword)};
  Turn turn{scene.content, scene.state, scene.events};
  toss(turn, {.stack = {scene.content.heroes.coin, 7}, .position = {60, 60}});
  toss(turn, {.stack = {rare, 1}, .position = {30, 0}});
  toss(turn, {.gear = sword, .position = {30, 0}});
  const int coins = scene.count("coin");
  scene.play(400);
  EXPECT_EQ(scene.count("coin"), coins);
  scene.win_wave();
  scene.play(core::to_ticks(scene.content.waves.spoils_time));
  EXPECT_EQ(scene.count("coin"), coins + 7);
  EXPECT_EQ(scene.state.pickups.size(), 2);
}

TEST(Breaks, ThePreviewIsWhatComesAndFromWhere) {
  Scene scene({.round = 2});
  scene.win_wave();
  const WavePlan preview = scene.state.plan;
  scene.hero().immune = count_limit;
  scene.order(Ready{});
  while (!scene.state.plan.arrivals.empty()) scene.play(1);

  std::map<int, int> came;
  std::set<Side> roads;
  for (const Event& event : scene.events) {
    if (event.kind != EventKind::spawn) continue;
    ++came[event.index];
    roads.insert(std::ranges::min(core::enum_values<Side>, {}, [&](Side side) {
      return core::distance(event.position, spawn_point(scene.content, scene.state.world, side));
    }));
  }
  EXPECT_EQ(came.size(), preview.arrivals.size());
  for (const Arrivals& arrivals : preview.arrivals) EXPECT_EQ(came[arrivals.kind.index], arrivals.count);
  EXPECT_EQ(roads, std::set(preview.sides.begin(), preview.sides.end()));
}

TEST(OpenAllHours, StationsSkillsAndTheBagWorkInAWaveWhileEnemiesMove) {
  Scene scene = market();
  scene.empty_field();
  scene.hero().skill_points = 1;
  scene.spawn("gnasher", {0, -25});
  EXPECT_EQ(scene.buy(recipe("plank")), "");
  const Id sword = equip(scene, {.weapon = plain(Family::sword)});
  EXPECT_EQ(scene.buy(service_for(Work::upgrade, "blacksmith"), sword), "");
  const Ref<Skill> last = scene.content.skill.refs().back();
  EXPECT_EQ(scene.order(Learn{path_to(scene.content, scene.hero(), last).at(0)}), "");
  EXPECT_EQ(scene.hero().in_hand().id, sword);
  EXPECT_EQ(scene.hero().in_hand().upgrades, 1);
  EXPECT_EQ(scene.hero().skill_points, 0);
  EXPECT_GT(scene.enemy().body.position.y, -24.95F);
}

TEST(RunEnds, NotWithTheBaseOrItsPeople) {
  Scene scene;
  scene.hit_walls(1e6F);
  for (const std::string& trade : scene.content.trade.ids) scene.kill_keeper(trade);
  scene.win_wave();
  EXPECT_EQ(Siege::status(scene.state).outcome, core::Outcome::playing);
  EXPECT_EQ(Siege::status(scene.state).summary.townsfolk_lost, 6);
}

TEST(RunEnds, WithTheHerosDeathAndThenNothingChanges) {
  Scene scene({.round = 3});
  scene.empty_field();
  scene.hero().body.position = {30, 0};
  scene.spawn("gnasher", {31.5F, 0});
  ASSERT_TRUE(scene.play_until(EventKind::run_end, 90));
  EXPECT_EQ(Siege::status(scene.state).outcome, core::Outcome::lost);
  EXPECT_EQ(Siege::status(scene.state).score, 3);
  const core::Hash ended = core::hash_of(scene.state);
  EXPECT_EQ(scene.order(Ready{}), "refusal.fallen");
  EXPECT_EQ(core::hash_of(scene.state), ended);
}

TEST(MorePlayers, MeanMoreLandAndSlowerCheer) {
  Scene one;
  Scene two({.players = 2});
  Scene three({.players = 3});
  EXPECT_LT(one.state.world.half_size, two.state.world.half_size);
  EXPECT_LT(two.state.world.half_size, three.state.world.half_size);
  const auto cheer = [](Scene& scene) {
    scene.station("alchemist").keeper->happiness = 0;
    scene.play(300);
    return scene.station("alchemist").keeper->happiness;
  };
  EXPECT_GT(cheer(one), cheer(two));
  EXPECT_GT(cheer(two), cheer(three));
}

TEST(MorePlayers, AFallenGuestReturnsAtTheNextBreak) {
  Scene scene({.players = 2});
  Turn turn{scene.content, scene.state, scene.events};
  scene.state.heroes[1].ready = true;
  scene.empty_field();
  wound_hero(turn, scene.state.heroes[1], 1e6F, {});
  scene.play(60);
  EXPECT_FALSE(scene.state.heroes[1].alive());
  EXPECT_EQ(scene.state.phase, Phase::wave);
  scene.win_wave();
  EXPECT_TRUE(scene.state.heroes[1].alive());
}

}  // namespace
}  // namespace siege
