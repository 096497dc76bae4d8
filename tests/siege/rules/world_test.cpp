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
  scene.hero().body.position = {6, 0};
  scene.play(60);
  EXPECT_EQ(scene.count("stone"), 3);
}

TEST(Gathering, APotionHealsAndIsNotWastedAtFullHealth) {
  Scene scene;
  scene.empty_field();
  scene.grant("potion_health", 2);
  const int potions = scene.count("potion_health");
  scene.play(1, pressing(Button::potion));
  EXPECT_EQ(scene.count("potion_health"), potions);
  scene.hero().health = 10;
  scene.play(1, pressing(Button::potion));
  EXPECT_EQ(scene.count("potion_health"), potions - 1);
  EXPECT_FLOAT_EQ(scene.hero().health,
                  10 + scene.stats().full_health * scene.content.potion[scene.hero().potion].heals);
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

}  // namespace
}  // namespace siege
