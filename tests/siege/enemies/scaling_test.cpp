#include "siege/enemies/duel.hpp"

namespace siege {
namespace {

struct Strength {
  float health = 0;
  float damage = 0;
  Tick warning = 0;
};

Strength gnasher_in(const Setup& setup) {
  Scene scene = duel(setup);
  const Enemy& gnasher = set_on_hero(scene, "gnasher", {41.2F, 0});
  EXPECT_TRUE(scene.play_until(EventKind::wind_up, 1));
  const Harm harm = harm_of(turn_of(scene), gnasher, scene.content.attack[gnasher.attack]);
  return {gnasher.health, harm.damage, scene.state.markers.at(0).total};
}

// In the first ten seconds of the first wave, over several seeds.
int arrivals_in(const Setup& setup) {
  int count = 0;
  for (core::Seed seed = 1; seed <= 4; ++seed) {
    Scene scene(setup, seed);
    for (Hero& hero : scene.state.heroes) hero.ready = true;
    scene.play(10 * 60);
    count += scene.seen(EventKind::spawn);
  }
  return count;
}

TEST(Scaling, HealthAndDamageGrowInAStraightLineButWarningsNeverShorten) {
  const Strength first = gnasher_in({.round = 1});
  const Strength second = gnasher_in({.round = 2});
  EXPECT_GT(second.health, first.health);
  EXPECT_GT(second.damage, first.damage);
  for (const int round : {10, 1000}) {
    const Strength later = gnasher_in({.round = round});
    const float steps = core::to_float(round - 1);
    EXPECT_NEAR((later.health - first.health) / steps, second.health - first.health, 0.01F);
    EXPECT_NEAR((later.damage - first.damage) / steps, second.damage - first.damage, 0.01F);
    EXPECT_EQ(later.warning, first.warning);
  }
}

TEST(Scaling, SpawnsComeFasterInLaterRounds) {
  EXPECT_GT(arrivals_in({.round = 20}), 2 * arrivals_in({.round = 5}));
}

TEST(Scaling, EnemyPowerIsHealthTimesDamage) {
  Content content = shipped();
  for (EnemyKind& kind : content.enemy.entries) kind.weight = kind.name == "Gnasher" ? 1 : 0;
  const Strength real = gnasher_in({.round = 7});
  EXPECT_FLOAT_EQ(enemy_power(content, 7), real.health * real.damage);
}

TEST(Scaling, RoundOneThousandRunsSoundlyWithAFullCrowd) {
  Scene scene({.round = 1000});
  scene.order(Ready{});
  std::size_t most = 0;
  for (int tick = 0; tick < 45 * 60; ++tick) {
    scene.hero().immune = 2;
    scene.events.clear();
    scene.play(1, holding(Button::attack, {1, 0}));
    most = std::max(most, scene.state.enemies.size());
  }
  EXPECT_EQ(most, 1000U);
  EXPECT_FALSE(scene.state.village.walls_stand());
  EXPECT_EQ(scene.state.phase, Phase::wave);
  EXPECT_TRUE(Siege::validate(scene.content, scene.state).empty());
}

TEST(MorePlayers, EachRaisesTheSpawnRateButNotTheDamage) {
  const int pair = arrivals_in({.players = 2, .round = 8});
  EXPECT_GT(pair, arrivals_in({.players = 1, .round = 8}));
  EXPECT_GT(arrivals_in({.players = 3, .round = 8}), pair);
  EXPECT_EQ(gnasher_in({.players = 3}).damage, gnasher_in({}).damage);
  EXPECT_EQ(gnasher_in({.players = 3}).health, gnasher_in({}).health);
}

}  // namespace
}  // namespace siege
