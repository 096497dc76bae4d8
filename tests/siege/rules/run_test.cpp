#include <set>

#include "core/pack.hpp"
#include "games/siege/rules/terrain.hpp"
#include "siege/rules/scene.hpp"

namespace siege {
namespace {

TEST(WorldGeneration, TheSeedDecidesTheWorld) {
  EXPECT_EQ(core::hash_of(Scene({}, 5).state.world), core::hash_of(Scene({}, 5).state.world));
  EXPECT_NE(core::hash_of(Scene({}, 5).state.world.nodes), core::hash_of(Scene({}, 6).state.world.nodes));
}

TEST(WorldGeneration, HasWaterAndEveryResourceWithTheRareOnesFartherOut) {
  for (core::Seed seed = 1; seed <= 8; ++seed) {
    const Scene scene({}, seed);
    std::map<std::string, float> nearest;
    for (const Node& node : scene.state.world.nodes) {
      float& least = nearest.try_emplace(scene.content.resource.id(node.kind), 1e9F).first->second;
      least = std::min(least, distance_to_walls(node.position));
    }
    EXPECT_FALSE(scene.state.world.water.empty());
    EXPECT_GT(scene.state.world.nodes.size(), 650U);
    EXPECT_EQ(std::ssize(nearest), scene.content.resource.size());
    EXPECT_LT(nearest["iron_vein"], nearest["gold_vein"]);
    EXPECT_LT(nearest["gold_vein"], nearest["titanium_vein"]);
  }
}

// Floods the ground on which a hero fits, in steps of an eighth of a metre.
TEST(WorldGeneration, EveryNodeCanBeWalkedTo) {
  constexpr float scale = 8;
  const Scene scene({}, 3);
  sim::Grid<char> reached(scene.state.world.half_size * 8, 0);
  std::vector<sim::Cell> frontier{reached.cell_at({0, 0})};
  while (!frontier.empty()) {
    const sim::Cell cell = frontier.back();
    frontier.pop_back();
    const Vec2 place = reached.centre_of(cell) / scale;
    if (reached[cell] != 0 || clear_of_scenery(scene.state, {place, hero_radius}) != place) continue;
    reached[cell] = 1;
    frontier.insert(frontier.end(), {cell + sim::Cell{1, 0}, cell - sim::Cell{1, 0}, cell + sim::Cell{0, 1},
                                     cell - sim::Cell{0, 1}});
  }
  for (const Node& node : scene.state.world.nodes) {
    bool beside = false;
    const float reach = scene.content.resource[node.kind].radius + 0.7F;
    reached.for_cells(node.position * scale, reach * scale,
                      [&](sim::Cell cell) { beside |= reached[cell] != 0; });
    EXPECT_TRUE(beside) << node.position.x << ", " << node.position.y;
  }
}

TEST(WorldGeneration, ResourcesRegrowWhenARoundEnds) {
  Scene scene;
  Node& tree = scene.state.world.nodes.back();
  tree.left = 0;
  scene.win_wave();
  EXPECT_EQ(tree.left, 0);
  scene.win_round();
  EXPECT_EQ(tree.left, scene.content.resource[tree.kind].strikes);
}

Scene beside_a(std::string_view resource, Vec2 position, std::string_view hero_class = "marksman") {
  Scene scene(hero_class);
  scene.state.world.water.clear();
  scene.state.world.nodes = {{named(scene.content.resource, resource), 4, position}};
  scene.hero().body.position = position - Vec2{1.4F, 0};
  return scene;
}

TEST(Gathering, HoldingTheButtonYieldsEachMaterialUntilTheNodeIsSpent) {
  for (const auto& [resource, item] :
       {std::pair{"oak", "wood"}, {"rock", "stone"}, {"iron_vein", "iron_ore"}, {"herb_bush", "herb"}}) {
    Scene scene = beside_a(resource, {16, 0});
    scene.play(300, holding(Button::gather));
    EXPECT_GE(scene.count(item), 4) << resource;
    EXPECT_EQ(scene.seen(EventKind::gather), 4);
    EXPECT_EQ(scene.seen(EventKind::deplete), 1);
  }
}

TEST(Gathering, ASwordStrokeGathersToo) {
  Scene scene = beside_a("oak", {16, 0}, "knight");
  scene.play(1, pressing(Button::attack, {1, 0}));
  scene.play(90);
  EXPECT_GE(scene.count("wood"), 1);
}

TEST(Gathering, FarNodesYieldMore) {
  Scene near = beside_a("oak", {16, 0});
  Scene far = beside_a("oak", {65, 0});
  near.play(300, holding(Button::gather));
  far.play(300, holding(Button::gather));
  EXPECT_GT(far.count("wood"), near.count("wood"));
}

TEST(Gathering, DropsWaitUntilAHeroComesNear) {
  Scene scene;
  scene.state.pickups.push_back(
      {.id = ++scene.state.last_id, .stack = {named(scene.content.item, "stone"), 3}, .position = {8, 0}});
  scene.play(60);
  EXPECT_EQ(scene.count("stone"), 0);
  scene.hero().body.position = {5, 0};
  scene.play(60);
  EXPECT_EQ(scene.count("stone"), 3);
}

TEST(Gathering, APotionHealsAndIsNotWastedAtFullHealth) {
  Scene scene;
  scene.empty_field();
  const int potions = scene.count("potion_health");
  scene.play(1, pressing(Button::potion));
  EXPECT_EQ(scene.count("potion_health"), potions);
  scene.hero().health = 10;
  scene.play(1, pressing(Button::potion));
  EXPECT_EQ(scene.count("potion_health"), potions - 1);
  EXPECT_FLOAT_EQ(scene.hero().health, 10 + scene.stats().full_health / 2);
  scene.play(core::to_ticks(scene.content.heroes.potion_cooldown) - 1, pressing(Button::potion));
  EXPECT_EQ(scene.count("potion_health"), potions - 1);
  scene.play(1);
  EXPECT_EQ(scene.count("potion_health"), potions - 2);
}

TEST(Gathering, TheFireHealsOnlyNearbyAndInABreak) {
  const auto healed = [](Vec2 position, bool in_wave) {
    Scene scene;
    if (in_wave) scene.empty_field();
    scene.hero().body.position = position;
    scene.hero().health = 10;
    scene.play(120);
    return scene.hero().health > 10;
  };
  EXPECT_TRUE(healed({0, 2}, false));
  EXPECT_FALSE(healed({0, 7}, false));
  EXPECT_FALSE(healed({0, 2}, true));
}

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
  EXPECT_GT(metres_in_a_second(), calm * 1.3F);
}

TEST(Breaks, ShortenFromNinetySecondsToThirty) {
  const auto seconds = [](int round) {
    Scene scene({.round = round});
    scene.win_wave();
    return break_ticks_left(scene.state) / core::ticks_per_second;
  };
  EXPECT_EQ(seconds(1), 90);
  EXPECT_LT(seconds(5), seconds(2));
  EXPECT_EQ(seconds(20), 30);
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

TEST(OpenAllHours, StationsPerksAndTheBagWorkInAWaveWhileEnemiesMove) {
  Scene scene;
  scene.empty_field();
  scene.make_rich();
  scene.hero().skill_points = 1;
  scene.spawn("gnasher", {0, -25});
  EXPECT_EQ(scene.buy("craft_sword"), "");
  EXPECT_EQ(scene.order(Equip{1}), "");
  EXPECT_EQ(scene.buy("upgrade_weapon"), "");
  EXPECT_EQ(scene.order(Learn{}), "");
  EXPECT_EQ(scene.hero().in_hand().weapon, named(scene.content.weapon, "sword"));
  EXPECT_EQ(scene.hero().in_hand().upgrades, 1);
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

TEST(MorePlayers, MeanMoreEnemiesTougherBossesAndMoreLandButNoHarderBlows) {
  Scene one;
  Scene two({.players = 2});
  Scene three({.players = 3});
  EXPECT_LT(one.state.world.half_size, two.state.world.half_size);
  EXPECT_LT(two.state.world.half_size, three.state.world.half_size);
  EXPECT_GT(one.state.plan.gap, three.state.plan.gap * 1.5F);
  const auto bite = [](Scene& scene) {
    const Turn turn{scene.content, scene.state, scene.events};
    return harm_of(turn, {}, scene.content.attack[named(scene.content.attack, "bite")]).damage;
  };
  EXPECT_EQ(bite(one), bite(three));
  EXPECT_LT(one.spawn("gloomaw", {60, 0}).health, two.spawn("gloomaw", {60, 0}).health);
  one.play(300);
  three.play(300);
  EXPECT_GT(one.station("alchemist").keeper->happiness, three.station("alchemist").keeper->happiness);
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
