// What must hold of any run: its limits, and its safety against any input or file.
#include "core/pack.hpp"
#include "match/game.hpp"
#include "siege/rules/any_input.hpp"

namespace siege {
namespace {

static_assert(match::Game<Siege>);
static_assert(std::is_trivially_copyable_v<Enemy>);

TEST(Horde, KeepsItsNumberAndNeitherHeroNorWallsFall) {
  Scene scene({.horde = 200});
  scene.play(1200);
  const auto besieges = [](const Enemy& enemy) { return distance_to_walls(enemy.body.position) < 12; };
  EXPECT_EQ(scene.state.enemies.size(), 200U);
  EXPECT_GE(std::ranges::count_if(scene.state.enemies, besieges), 190);
  EXPECT_GT(scene.state.kills, 0);
  EXPECT_TRUE(scene.hero().alive() && scene.state.village.walls_stand());
  EXPECT_FALSE(Siege::ranked(scene.state.setup));
}

TEST(Soundness, DroppingTheCachesChangesNothing) {
  Scene scene({.round = 4});
  scene.hero().immune = count_limit;
  scene.order(Ready{});
  core::Random random;
  for (int check = 0; check < 30; ++check) {
    State reloaded;
    const core::Bytes bytes = core::packed(scene.state);
    std::span<const std::uint8_t> unread = bytes;
    core::unpack(unread, reloaded);
    for (int tick = 0; tick < 120; ++tick) {
      const Input input = any_input(scene, random);
      scene.play(1, input);
      Siege::step(scene.content, reloaded, {&input, 1}, scene.events);
    }
    ASSERT_EQ(core::hash_of(reloaded), core::hash_of(scene.state));
    ASSERT_EQ(faults_of(scene), "");
  }
}

TEST(Soundness, ADamagedStateIsRefusedOrSafeToStep) {
  Scene scene({.players = 2, .horde = 30});
  scene.state.world.nodes.resize(10);
  scene.play(200, pressing(Button::special));
  const core::Bytes sound = core::packed(scene.state);
  core::Random random = core::Random::from(1);
  int refused = 0;
  for (int attempt = 0; attempt < 400; ++attempt) {
    core::Bytes bytes = sound;
    bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<std::uint8_t>(random.next());
    std::span<const std::uint8_t> unread = bytes;
    try {
      core::unpack(unread, scene.state);
      if (!faults_of(scene).empty()) throw core::Error("refused");
    } catch (const core::Error&) {
      ++refused;
      continue;
    }
    scene.play(5, any_input(scene, random));
  }
  EXPECT_GT(refused, 10);
  EXPECT_LT(refused, 390);
}

TEST(Soundness, ValidateNamesTheFault) {
  Scene scene;
  scene.hero().gear.clear();
  EXPECT_NE(faults_of(scene).find("heroes.equipped"), std::string::npos);
}

TEST(Soundness, ContentThatWouldBreakARunIsRefusedAtItsLine) {
  content::Library library = support::built_in_library();
  library.add({"mod", {{"siege/rules/bad.toml", "[attack.bite]\nmove = \"shoot\"\nwind_up = 0\n"}}});
  core::Problems problems;
  Siege::load(library, problems);
  EXPECT_NE(core::to_string(problems).find("bad.toml:3: attack.bite.wind_up"), std::string::npos);
  EXPECT_NE(core::to_string(problems).find("in order to shoot"), std::string::npos);
}

TEST(Soundness, AdaptOpensANewTrade) {
  Scene scene;
  scene.state.village.stations.pop_back();
  Siege::adapt(scene.content, scene.state);
  EXPECT_EQ(scene.state.village.stations.size(), 6U);
}

TEST(Soundness, EveryHeadStartIsAValidState) {
  for (const Ref<HeroClass> hero_class : shipped().class_.refs()) {
    for (const int round : {2, 5, 12, 60, 1000, round_limit}) {
      Scene scene({.class_ = hero_class, .round = round});
      EXPECT_EQ(faults_of(scene), "") << round;
      EXPECT_GT(hero_power(scene.content, scene.hero()),
                hero_power(scene.content, Scene({.class_ = hero_class}).hero()));
    }
  }
}

}  // namespace
}  // namespace siege
