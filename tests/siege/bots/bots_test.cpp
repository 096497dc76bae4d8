// Short runs. The targets that take whole campaigns are checked by tools/siege_balance.py.
#include <gtest/gtest.h>

#include <set>

#include "games/siege/bot/bot.hpp"
#include "games/siege/rules/mechanics.hpp"
#include "support/folders.hpp"

namespace siege {
namespace {

using core::BotLevel;

const Content& shipped_content() {
  static const Content content = [] {
    core::Problems problems;
    Content loaded = Siege::load(support::built_in_library(), problems);
    if (!problems.empty()) throw core::Error(problems);
    return loaded;
  }();
  return content;
}

// A bot in every seat. Any command that the rules refuse fails the test.
struct BotRun {
  const Content& content = shipped_content();
  State state;
  std::vector<Bot> bots;
  std::set<EventKind> seen;
  std::set<Work> bought;
  std::set<Seat> struck_by;

  BotRun(BotLevel level, const Setup& setup) : state(Siege::start(content, setup, 1)) {
    for (Seat seat = 0; seat < setup.players; ++seat) bots.emplace_back(level, seat, 1);
  }

  Hero& hero() { return state.heroes.front(); }

  void step() {
    std::vector<Input> inputs;
    for (Bot& bot : bots) {
      const auto seat = static_cast<Seat>(inputs.size());
      const Input& input = inputs.emplace_back(bot.play(content, state));
      const Refused refusal =
          input.command ? Siege::refusal(content, state, seat, *input.command) : std::nullopt;
      if (refusal) ADD_FAILURE() << refusal->reason << " at tick " << state.tick;
    }
    core::Events<Event> events;
    Siege::step(content, state, inputs, events);
    for (const Event& event : events) {
      seen.insert(event.kind);
      if (event.kind == EventKind::craft) bought.insert(content.service.entries[event.index].work);
      if (event.kind == EventKind::hit) struck_by.insert(event.seat);
    }
  }

  // For an hour at most.
  void play_until(const auto& done) {
    while (!done() && state.phase != Phase::over && state.tick < 3600 * core::ticks_per_second) step();
  }
  void play_to_round(int round) {
    play_until([&] { return state.round == round; });
  }
  void play_the_break() {
    play_until([&] { return state.phase == Phase::wave; });
  }
  void make_rich() {
    for (const Ref<Item> item : content.item.refs()) {
      if (!design_of(content, item)) give(hero(), {item, 100'000});
    }
    for (Station& station : state.village.stations)
      station.experience = content.rank.entries.back().experience;
  }
};

TEST(Bots, AFirstRoundIsThreeToFiveMinutesOfFighting) {
  for (const Ref<HeroClass> hero_class : shipped_content().class_.refs()) {
    for (const BotLevel level : core::enum_values<BotLevel>) {
      SCOPED_TRACE(shipped_content().class_.id(hero_class) + " " + std::string(core::name_of(level)));
      BotRun run(level, {.class_ = hero_class});
      run.play_to_round(2);
      EXPECT_EQ(run.state.round, 2);
      EXPECT_NEAR(core::to_seconds(run.state.fighting_ticks), 240, 60);
    }
  }
}

TEST(Bots, AnExpertUsesEachSystemInItsFirstRounds) {
  BotRun run(BotLevel::expert, {});
  run.play_to_round(5);
  for (const EventKind kind :
       {EventKind::ability, EventKind::dodge, EventKind::potion, EventKind::learn, EventKind::equip,
        EventKind::dismantled, EventKind::gather, EventKind::walls_raised}) {
    EXPECT_TRUE(run.seen.contains(kind)) << core::name_of(kind);
  }
  EXPECT_TRUE(run.bought.contains(Work::make));
  EXPECT_TRUE(run.bought.contains(Work::upgrade));
  EXPECT_GT(run.state.village.turrets.size(), 1U);
  EXPECT_FALSE(run.state.village.traps.empty());
  EXPECT_FALSE(run.state.village.furniture.empty());
}

TEST(Bots, ARichOneReforgesRerollsAndImproves) {
  BotRun run(BotLevel::expert, {});
  run.make_rich();
  run.play_to_round(2);
  EXPECT_TRUE(run.bought.contains(Work::reforge));
  EXPECT_TRUE(run.bought.contains(Work::reroll));
  EXPECT_TRUE(run.seen.contains(EventKind::improved));
}

TEST(Bots, OneRebuildsFallenWallsAndRepairsWhatIsBroken) {
  BotRun run(BotLevel::regular, {.round = 3});
  run.make_rich();
  run.state.village.health = 0;
  run.state.village.turrets.at(0).condition = 0;
  for (Gear& piece : run.hero().gear) piece.condition = 0;
  run.play_the_break();
  EXPECT_TRUE(run.state.village.walls_stand());
  EXPECT_GT(run.state.village.turrets.at(0).condition, 0);
  EXPECT_FALSE(run.hero().in_hand().broken());
}

TEST(Bots, OneGathersAndRefinesToRepairTheWalls) {
  BotRun run(BotLevel::regular, {});
  const float battered = run.state.village.health / 3;
  run.state.village.health = battered;
  run.play_the_break();
  EXPECT_TRUE(run.bought.contains(Work::repair_walls));
  EXPECT_GT(run.state.village.health, battered);
}

TEST(Bots, OneWinsAWaveWithAnyWeapon) {
  std::set<Family> families;
  for (const Ref<Weapon> weapon : shipped_content().weapon.refs()) {
    if (!families.insert(shipped_content().weapon[weapon].family).second) continue;
    BotRun run(BotLevel::regular, {.neglect = true});
    run.hero().piece(run.hero().id_in(Slot::hand))->weapon = weapon;
    run.play_until([&] { return run.state.wave == 2; });
    EXPECT_EQ(run.state.wave, 2) << shipped_content().weapon.id(weapon);
  }
  EXPECT_EQ(families.size(), core::enum_values<Family>.size());
}

TEST(Bots, ANeglectfulOneNeverBuildsOrUsesAStation) {
  BotRun run(BotLevel::expert, {.neglect = true});
  run.make_rich();
  run.play_to_round(2);
  EXPECT_EQ(run.state.round, 2);
  for (const EventKind kind : {EventKind::craft, EventKind::placed, EventKind::mended, EventKind::improved}) {
    EXPECT_FALSE(run.seen.contains(kind)) << core::name_of(kind);
  }
}

TEST(Bots, GuestsFightAndNeverKeepTheHostWaiting) {
  BotRun run(BotLevel::regular, {.players = 3});
  run.hero().ready = true;
  run.play_the_break();
  EXPECT_LT(run.state.tick, core::ticks_per_second);
  run.play_until([&] { return run.state.wave == 2; });
  for (Seat seat = 0; seat < 3; ++seat) EXPECT_TRUE(run.struck_by.contains(seat)) << seat;
}

TEST(Bots, ANovicesRunEnds) {
  BotRun run(BotLevel::novice, {.round = 5});
  run.play_until([] { return false; });
  EXPECT_EQ(run.state.phase, Phase::over);
}

TEST(Newcomer, TheFirstWaveHasAllComeInThirtyFiveSeconds) {
  const Content& content = shipped_content();
  for (core::Seed seed = 1; seed <= 5; ++seed) {
    State state = Siege::start(content, {}, seed);
    const Input idle;
    core::Events<Event> events;
    while (state.fighting_ticks < core::to_ticks(35)) Siege::step(content, state, {&idle, 1}, events);
    EXPECT_TRUE(state.plan.arrivals.empty()) << seed;
  }
}

TEST(Newcomer, TheFirstWaveIsSmallAndUndefendedWallsOutlastSeventyFiveSeconds) {
  const Content& content = shipped_content();
  constexpr int seeds = 10;
  int enemies = 0;
  for (core::Seed seed = 1; seed <= seeds; ++seed) {
    State state = Siege::start(content, {}, seed);
    EXPECT_EQ(state.break_ticks, core::to_ticks(60));
    enemies += enemies_left(state);
    const Input idle;
    core::Events<Event> events;
    while (state.fighting_ticks < core::to_ticks(75) && state.village.walls_stand()) {
      Siege::step(content, state, {&idle, 1}, events);
    }
    EXPECT_TRUE(state.village.walls_stand()) << seed;
  }
  EXPECT_NEAR(core::to_float(enemies) / seeds, 30, 4);
}

}  // namespace
}  // namespace siege
