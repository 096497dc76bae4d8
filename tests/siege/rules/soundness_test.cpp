// What must hold of any run: its limits, its bots, and its safety against any input or file.
#include <rapidcheck/gtest.h>

#include "core/pack.hpp"
#include "match/game.hpp"
#include "siege/rules/scene.hpp"

namespace siege {
namespace {

static_assert(match::Game<Siege>);
static_assert(match::Bot<Bot, Siege>);
static_assert(std::is_trivially_copyable_v<Enemy>);

std::string faults_of(const Scene& scene) {
  return core::to_string(Siege::validate(scene.content, scene.state));
}

void let_bot_play(Scene& scene, Bot& bot, auto&& finished) {
  while (scene.state.phase != Phase::over && !finished()) scene.play(1, bot.play(scene.content, scene.state));
}

Input any_input(core::Random& random) {
  const auto byte = [&] { return static_cast<std::uint8_t>(random.next()); };
  const auto index = [&] { return static_cast<std::uint16_t>(random.below(30)); };
  const auto number = [&] {
    return random.chance(0.1F) ? static_cast<int>(random.next()) : random.between(-9, 9);
  };
  Input input{static_cast<std::int8_t>(byte()),
              static_cast<std::int8_t>(byte()),
              static_cast<std::int8_t>(byte()),
              static_cast<std::int8_t>(byte()),
              byte(),
              byte()};
  const std::array<Command, 8> commands{
      Ready{},
      Buy{{index()}},
      Learn{{index()}},
      Equip{number()},
      Discard{number()},
      PlaceTurret{{static_cast<std::uint16_t>(index() % 2)}, number(), number()},
      RepairTurret{index()},
      SellTurret{index()}};
  input.command = random.pick(commands);
  return input;
}

TEST(Scaling, EnemiesGrowInAStraightLineAndGearAsALogarithm) {
  const auto health = [](int round) { return Scene({.round = round}).spawn("gnasher", {40, 0}).health; };
  EXPECT_GT(health(11), health(1));
  EXPECT_NEAR(health(21) - health(11), health(11) - health(1), 0.01F);
  const auto power = [](int upgrades) { return gear_power(shipped(), upgrades); };
  EXPECT_GT(power(20), power(10));
  EXPECT_LT(power(20) - power(10), (power(10) - power(0)) / 2);
  EXPECT_LT(Scene({.round = 10}).state.plan.gap, Scene().state.plan.gap);
}

TEST(Scaling, RoundOneThousandFillsACrowdOfAThousandAndStaysSound) {
  Scene scene({.round = 1000});
  scene.hero().immune = count_limit;
  scene.order(Ready{});
  std::size_t most = 0;
  for (int second = 0; second < 32; ++second) {
    scene.play(60, holding(Button::attack, {1, 0}));
    scene.events.clear();
    most = std::max(most, scene.state.enemies.size());
  }
  EXPECT_EQ(most, 1000U);
  EXPECT_EQ(faults_of(scene), "");
}

TEST(Horde, KeepsItsNumberAndNeitherHeroNorWallsFall) {
  Scene scene({.horde = 200});
  Bot bot(core::BotLevel::regular, 0, 1);
  let_bot_play(scene, bot, [&] { return scene.state.tick == 1200; });
  const auto in_view = [](const Enemy& enemy) {
    return sim::contains({{0, 0}, {16, 13}}, enemy.body.position);
  };
  EXPECT_EQ(scene.state.enemies.size(), 200U);
  EXPECT_GE(std::ranges::count_if(scene.state.enemies, in_view), 190);
  EXPECT_GT(scene.state.kills, 0);
  EXPECT_TRUE(scene.hero().alive() && scene.state.village.walls_stand());
  EXPECT_FALSE(Siege::ranked(scene.state.setup));
}

TEST(Bots, AFirstRoundIsThreeToFiveMinutesOfFighting) {
  for (const std::string& hero_class : shipped().class_.ids) {
    Scene scene(hero_class);
    Bot bot(core::BotLevel::regular, 0, 1);
    let_bot_play(scene, bot, [&] { return scene.state.round == 2; });
    EXPECT_EQ(scene.state.round, 2);
    EXPECT_NEAR(core::to_seconds(scene.state.fighting_ticks), 240, 60);
    EXPECT_GT(scene.seen(EventKind::craft), 0);
    EXPECT_GT(scene.seen(EventKind::build), 0);
  }
}

TEST(Bots, ANeglectfulOneNeverBuildsOrBuysAndItsRunEnds) {
  Scene scene({.neglect = true});
  Bot bot(core::BotLevel::novice, 0, 1);
  let_bot_play(scene, bot, [&] { return scene.state.tick > 60 * 60 * 60; });
  EXPECT_EQ(scene.state.phase, Phase::over);
  EXPECT_EQ(scene.seen(EventKind::craft) + scene.seen(EventKind::build), 0);
}

TEST(Soundness, DroppingTheCachesChangesNothing) {
  Scene scene({.round = 4});
  Bot bot(core::BotLevel::expert, 0, 1);
  for (int check = 0; check < 30; ++check) {
    State reloaded;
    const core::Bytes bytes = core::packed(scene.state);
    std::span<const std::uint8_t> unread = bytes;
    core::unpack(unread, reloaded);
    for (int tick = 0; tick < 120; ++tick) {
      const Input input = bot.play(scene.content, scene.state);
      scene.play(1, input);
      Siege::step(scene.content, reloaded, {&input, 1}, scene.events);
    }
    ASSERT_EQ(core::hash_of(reloaded), core::hash_of(scene.state));
    ASSERT_EQ(faults_of(scene), "");
  }
}

RC_GTEST_PROP(Soundness, AnyInputsLeaveAValidStateAndEveryRefusalHasWords, (core::Seed seed)) {
  static const Scene start({.round = 3});
  static const core::Value text = support::built_in_library().merged("siege", content::Section::text);
  Scene scene = start;
  core::Random random = core::Random::from(seed);
  if (random.chance(0.5F)) scene.make_rich();
  scene.hero().body.position = random.in_disc(14);
  scene.spawn(random.pick(scene.content.enemy.ids), random.heading() * 16.0F);
  for (int turn = 0; turn < 60; ++turn) {
    const Input input = any_input(random);
    if (const auto refusal = Siege::refusal(scene.content, scene.state, 0, *input.command)) {
      RC_ASSERT(text.find("text")->find(refusal->reason) != nullptr);
    }
    scene.play(5, input);
  }
  RC_ASSERT(faults_of(scene) == "");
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
    scene.play(5, any_input(random));
  }
  EXPECT_GT(refused, 10);
  EXPECT_LT(refused, 390);
}

TEST(Soundness, ValidateNamesTheFault) {
  Scene scene;
  scene.hero().weapons.clear();
  EXPECT_NE(faults_of(scene).find("heroes.weapons"), std::string::npos);
}

TEST(Soundness, ContentThatWouldBreakARunIsRefusedAtItsLine) {
  content::Library library = support::built_in_library();
  library.add({"mod", {{"siege/rules/bad.toml", "[attack.bite]\nmove = \"shoot\"\nwind_up = 0\n"}}});
  core::Problems problems;
  Siege::load(library, problems);
  EXPECT_NE(core::to_string(problems).find("bad.toml:3: attack.bite.wind_up"), std::string::npos);
  EXPECT_NE(core::to_string(problems).find("in order to shoot"), std::string::npos);
}

TEST(Soundness, AdaptOpensANewTradeAndRefundsLostRanks) {
  Scene scene;
  scene.state.village.stations.pop_back();
  scene.hero().perks = {{named(scene.content.perk, "long_roll"), 5}};
  Siege::adapt(scene.content, scene.state);
  EXPECT_EQ(scene.state.village.stations.size(), 6U);
  EXPECT_EQ(scene.hero().skill_points, 3);
}

}  // namespace
}  // namespace siege
