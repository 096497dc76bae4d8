#include "games/siege/bot/bot.hpp"
#include "online/siege/common.hpp"

namespace siege {
namespace {

// A guest in seat 1, whose moment of immunity has passed.
struct Visit : Scene {
  explicit Visit(const Setup& setup = for_three) : Scene(setup) {
    arrive(*this, 1);
    guest().immune = 0;
  }

  Hero& guest() { return state.heroes[1]; }
  bool wound_guest(float damage) {
    Turn turn{content, state, events};
    return wound_hero(turn, guest(), damage, {0, 0});
  }
  void begin_night() {
    state.break_ticks = 0;
    empty_field();
  }
};

TEST(Rejoining, AGuestAppearsByTheFireAndIsSafeForAMoment) {
  Visit visit;
  visit.guest().body.position = {40, 40};
  leave(visit, 1);
  EXPECT_EQ(visit.first(EventKind::hero_leaves).position, Vec2(40, 40));
  arrive(visit, 1);
  arrive(visit, 1);
  EXPECT_EQ(visit.seen(EventKind::hero_arrives), 2);
  EXPECT_LT(core::distance(visit.guest().body.position, village_fire.centre), 5);
  EXPECT_FALSE(visit.wound_guest(10));
  visit.play(core::to_ticks(visit.content.heroes.arrival_immunity));
  EXPECT_TRUE(visit.wound_guest(10));
}

TEST(Rejoining, LeavingNeitherHealsNorReadiesAnything) {
  Visit visit;
  visit.begin_night();
  visit.wound_guest(30);
  visit.guest().potion_wait = 500;
  visit.guest().second_wind_spent = true;
  const float health = visit.guest().health;
  leave(visit, 1);
  visit.play(600);
  arrive(visit, 1);
  EXPECT_EQ(visit.guest().potion_wait, 499);
  EXPECT_TRUE(visit.guest().second_wind_spent);

  leave(visit, 1);
  for (int wave = 0; wave < 2 * waves_per_round; ++wave) win_a_wave(visit);
  arrive(visit, 1);
  EXPECT_EQ(visit.guest().health, health);
  EXPECT_FALSE(visit.guest().second_wind_spent);
}

TEST(Rejoining, AFallenGuestIsBackNoSoonerThanIfTheyHadStayed) {
  Visit visit;
  visit.begin_night();
  visit.wound_guest(1e6F);
  EXPECT_EQ(Siege::refusal(visit.content, visit.state, 1, Attend{false}), std::nullopt);
  leave(visit, 1);
  arrive(visit, 1);
  EXPECT_FALSE(visit.guest().alive());
  leave(visit, 1);
  win_a_wave(visit);
  EXPECT_FALSE(visit.guest().alive());
  arrive(visit, 1);
  EXPECT_TRUE(visit.guest().in_play());
  EXPECT_LT(visit.guest().health, 0.6F * stats_of(visit.content, visit.guest()).full_health);
}

TEST(Rejoining, NothingHuntsOrPaysAnAbsentHeroAndItsMinionsGo) {
  Visit visit({.players = 2, .guests = true, .class2 = named(shipped().class_, "wizard")});
  visit.begin_night();
  visit.guest().body.position = {30, 30};
  const std::array inputs{Input{}, pressing(Button::special)};
  Siege::step(visit.content, visit.state, inputs, visit.events);
  ASSERT_THAT(visit.state.minions, testing::Not(testing::IsEmpty()));
  leave(visit, 1);
  EXPECT_THAT(visit.state.minions, testing::IsEmpty());

  const core::Hash as_left = core::hash_of(visit.guest());
  Turn turn{visit.content, visit.state, visit.events};
  const Enemy& enemy = visit.spawn("gnasher", {30.5F, 30});
  EXPECT_NE(choose_target(visit.content, visit.state, enemy).goal, Goal::hero);
  EXPECT_FALSE(visit.wound_guest(10));
  reward_kill(turn, enemy);
  visit.play(120);
  EXPECT_GT(visit.hero().xp, 0);
  EXPECT_THAT(visit.state.pickups, testing::Not(testing::IsEmpty()));
  EXPECT_EQ(core::hash_of(visit.guest()), as_left);
  EXPECT_EQ(Bot(core::BotLevel::expert, 1, 1).play(visit.content, visit.state), Input{});
}

TEST(Rejoining, ABreakWaitsOnlyForThoseWhoCanAnswer) {
  for (const bool falls : {false, true}) {
    Visit visit;
    visit.order(Ready{});
    EXPECT_EQ(visit.state.phase, Phase::break_);
    if (falls) visit.wound_guest(1e6F);
    command_from(visit, 1, Attend{falls});
    EXPECT_EQ(visit.state.phase, Phase::wave);
  }
}

TEST(Rejoining, TheComingWaveFollowsThePlayersPresent) {
  Scene scene({.players = 3, .round = 4, .guests = true});
  const Scene alone({.round = 4});
  const int for_one = enemies_left(scene.state);
  EXPECT_EQ(for_one, enemies_left(alone.state));
  arrive(scene, 1);
  arrive(scene, 2);
  const float share = 1 + 2 * scene.content.waves.budget_per_guest;
  EXPECT_NEAR(core::to_float(enemies_left(scene.state)) / core::to_float(for_one), share, 0.25F);
  EXPECT_NEAR(alone.state.plan.gap / scene.state.plan.gap, share, 0.01F);
  for (int time = 0; time < 20; ++time) {
    leave(scene, 2);
    leave(scene, 1);
    EXPECT_EQ(enemies_left(scene.state), for_one);
    arrive(scene, 1);
    arrive(scene, 2);
  }
}

TEST(Rejoining, InMidWaveABossKeepsItsShareOfHealthAndNobodyVanishes) {
  Scene scene(for_three);
  scene.empty_field();
  const auto boss = std::ranges::find_if(scene.content.enemy, &EnemyKind::boss);
  scene.spawn(scene.content.enemy.ids[boss - scene.content.enemy.begin()], {40, 40}).health *= 0.9F;
  const float grunt = scene.spawn("gnasher", {-40, 40}).health;
  const float for_one = scene.enemy().full_health;
  arrive(scene, 1);
  EXPECT_FLOAT_EQ(scene.enemy().full_health, for_one * (1 + scene.content.waves.boss_health_per_guest));
  EXPECT_FLOAT_EQ(scene.enemy().health / scene.enemy().full_health, 0.9F);
  leave(scene, 1);
  EXPECT_FLOAT_EQ(scene.enemy().health, for_one * 0.9F);
  EXPECT_EQ(scene.state.enemies.at(1).health, grunt);
}

TEST(Rejoining, AGuestWhoMissedRoundsCatchesUpButStaysBelowPar) {
  Scene scene(for_three);
  const Hero& guest = scene.state.heroes[1];
  const float at_first = hero_power(scene.content, guest);
  while (scene.state.round < 6) win_a_wave(scene);
  const Scene par({.players = 3, .round = 6});
  scene.hero().level = par.state.heroes[0].level;
  arrive(scene, 1);
  EXPECT_GT(guest.level, 10);
  EXPECT_LT(guest.level, scene.hero().level);
  EXPECT_EQ(guest.skill_points, guest.level - 1);
  EXPECT_GT(hero_power(scene.content, guest), 2 * at_first);
  EXPECT_LT(hero_power(scene.content, guest), hero_power(par.content, par.state.heroes[1]));
  EXPECT_EQ(faults_of(scene), "");

  const float caught_up = hero_power(scene.content, guest);
  leave(scene, 1);
  arrive(scene, 1);
  EXPECT_EQ(hero_power(scene.content, guest), caught_up);

  scene.hero().level = 3;
  arrive(scene, 2);
  EXPECT_EQ(scene.state.heroes[2].level, 3);
}

// Whoever is away sends nonsense, and the others fight.
TEST(Rejoining, AnyComingsAndGoingsKeepTheStateValidAndTheAbsentUnchanged) {
  int waves = 0;
  for (core::Seed seed = 1; seed <= 8; ++seed) {
    SCOPED_TRACE(seed);
    core::Random random = core::Random::from(seed, 9);
    Scene scene({.players = 3, .round = seed == 8 ? 1000 : random.between(1, 6), .guests = true}, seed);
    std::array bots{Bot(core::BotLevel::expert, 0, seed), Bot(core::BotLevel::novice, 1, seed),
                    Bot(core::BotLevel::regular, 2, seed)};
    for (int tick = 0; tick < 4000; ++tick) {
      scene.hero().immune = 2;
      scene.state.break_ticks = std::min(scene.state.break_ticks, 120);
      if (tick % 900 == 899) win_a_wave(scene);
      std::array<Input, seat_limit> inputs{};
      std::array<std::optional<core::Hash>, seat_limit> absent{};
      for (Seat seat = 0; seat < seat_limit; ++seat) {
        const Hero& hero = scene.state.heroes[seat];
        inputs[seat] = hero.present ? bots[seat].play(scene.content, scene.state) : Input{};
        if (random.chance(0.02F)) inputs[seat] = any_input(scene, random, seat);
        if (random.chance(0.006F)) inputs[seat].command = Attend{random.chance(0.5F)};
        if (!hero.present && inputs[seat].command != Command(Attend{true}))
          absent[seat] = core::hash_of(hero);
      }
      Siege::step(scene.content, scene.state, inputs, scene.events);
      for (Seat seat = 0; seat < seat_limit; ++seat) {
        const core::Hash now = core::hash_of(scene.state.heroes[seat]);
        ASSERT_EQ(absent[seat].value_or(now), now) << "seat " << seat << ", tick " << tick;
      }
      ASSERT_EQ(tick % 100 == 0 ? faults_of(scene) : "", "") << tick;
    }
    EXPECT_GT(scene.seen(EventKind::hero_leaves), 3);
    waves += scene.seen(EventKind::wave_end);
  }
  EXPECT_GT(waves, 20);
}

}  // namespace
}  // namespace siege
