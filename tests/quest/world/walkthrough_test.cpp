#include <set>

#include "games/quest/rules/journal.hpp"
#include "quest/world/shipped.hpp"
#include "support/random_fields.hpp"

namespace quest {
namespace {

void expect_a_win(int players) {
  Adventurers party({.players = players});
  int partings = 0;
  const auto has_won = [&] {
    partings += static_cast<int>(
        std::ranges::count(std::exchange(party.events, {}), EventKind::parted, &Event::kind));
    return party.state.outcome == core::Outcome::won;
  };
  ASSERT_TRUE(party.play_until(has_won, minutes(120)));
  const Summary summary = Quest::status(party.state).summary;
  EXPECT_GE(summary.parcels_received, 1);
  EXPECT_EQ(summary.bosses_defeated, 2);
  EXPECT_EQ(partings, 1);
  EXPECT_GE(party.ticks, minutes(40));
  EXPECT_LT(party.state.tally.on_the_road, party.ticks / 2);
}

TEST(Walkthrough, OnePlayerWinsInFortyMinutesOrMoreAndUsesTheMail) {
  expect_a_win(1);
}

TEST(Walkthrough, SoDoTwo) {
  expect_a_win(2);
}

// Both mash their pads, and are held to the ground, the map and their belongings meanwhile.
void run_wild(Adventurers& party, core::Random& random, Tick ticks) {
  static const core::Catalog catalog = core::catalog_of(shipped());
  std::array<Input, 2> inputs;
  for (; ticks > 0 && party.state.outcome == core::Outcome::playing; --ticks) {
    for (Input& input : inputs) {
      input = Quest::held(input);
      if (random.chance(0.03F)) input = {.move = to_stick(random.heading()), .lock = random.chance(0.2F)};
      const int press = random.below(60);
      input.jump = press == 0;
      input.strike = press == 1;
      input.use = press == 2;
      input.act = press == 3 || press == 4;
      if (press > 56) support::randomise(input.command.emplace(), random, catalog);
      const bool is_drastic =
          input.command && (input.command->verb == Verb::reset || input.command->verb >= Verb::join);
      if (is_drastic && random.chance(0.9F)) input.command.reset();
    }
    const std::vector<Belonging> before = party.state.belongings;
    party.tick(inputs);
    ASSERT_GE(party.state.belongings.size(), before.size());
    for (const Who who : both_heroes) {
      const Hero& hero = party.state.hero(who);
      const Stage stage(shipped(), party.state.site(who));
      const Vec2 at = hero.body.at;
      if (hero.task.doing >= Doing::mantling && hero.task.doing != Doing::fallen) continue;
      ASSERT_TRUE(
          at == glm::clamp(at, Vec2(0), stage.layout.size) && stage.layout.clearance_at(at) > -0.5F &&
          hero.body.y > stage.layout.land_at(at) - 0.1F &&
          (!stage.layout.indoors || stage.layout.tile(Layout::cell_at(at)).top() < hero.body.y + step_height))
          << shipped().map.id(hero.map) << " " << at.x << ", " << at.y << " at height " << hero.body.y;
    }
    if (ticks % 100 == 0) {
      ASSERT_EQ(core::to_string(Quest::validate(shipped(), party.state)), "");
    }
  }
}

// Each stretch is played by new bots, so all that they know comes from the state.
void expect_a_win_despite_detours(core::Seed seed) {
  Adventurers party({.players = 2}, seed);
  core::Random random = core::Random::from(seed);
  for (int detours = 0; detours < 60; ++detours) {
    if (party.win(minutes(2) + random.below(minutes(2)))) return;
    ASSERT_NO_FATAL_FAILURE(run_wild(party, random, minutes(1) / 2));
  }
  FAIL() << "stuck in chapter " << party.state.tally.chapter << " on "
         << shipped().map.id(party.state.heroes[0].map);
}

TEST(Walkthrough, ItStillWinsAfterRandomDetoursThatNeverLeaveTheGroundOrLoseAnItem) {
  const char* runs = std::getenv("DUSKWHEEL_DETOURS");
  for (int seed = runs != nullptr ? std::stoi(runs) : 1; seed > 0; --seed) {
    SCOPED_TRACE(seed);
    expect_a_win_despite_detours(seed);
  }
}

TEST(NeverStranded, RandomPlayByTwoStaysOnEveryMap) {
  core::Random random = core::Random::from(3);
  for (const Ref<Map> map : shipped().map.refs()) {
    Adventurers party({.players = 2, .map = map, .chapter = 99});
    ASSERT_NO_FATAL_FAILURE(run_wild(party, random, minutes(1)));
  }
}

TEST(Adventure, EverySideQuestCanBeFinished) {
  Adventurers party({.career = true});
  party.level = core::BotLevel::regular;
  const Errand& last = shipped().quest[shipped().chapters.back()];
  ASSERT_TRUE(party.play_until([&] { return goal_in(last, party.state.flags) == nullptr; }, minutes(120)));
  for (const Ref<Errand> errand : shipped().quest.refs()) {
    const auto is_finished = [&] { return goal_in(shipped().quest[errand], party.state.flags) == nullptr; };
    EXPECT_TRUE(party.play_until(is_finished, minutes(40), errand)) << shipped().quest.id(errand);
  }
}

TEST(Dungeons, TheirSolutionsNeedBothHeroesInAtLeastSixWays) {
  std::set<std::string> ways;
  for (const Map& map : shipped().map) {
    for (const Room& room : map.rooms) {
      for (std::size_t index = 1; index < room.solution.size(); ++index) {
        const Step& step = room.solution[index - 1];
        const Step& next = room.solution[index];
        const auto thing = std::ranges::find(room.things, step.on, &Thing::mark);
        if (step.act == Act::boost || step.act == Act::hand) ways.emplace(core::name_of(step.act));
        if (thing == room.things.end() || thing->keeps || thing->name.empty() || step.who == next.who)
          continue;
        // One holds a switch, and the other makes use of its machine.
        for (const Thing& machine : room.things) {
          if (std::ranges::count(flags_in(machine.when), thing->name) > 0)
            ways.insert(shipped().kind.id(thing->kind) + " " + shipped().kind.id(machine.kind));
        }
      }
    }
  }
  EXPECT_GE(ways.size(), 6U) << testing::PrintToString(ways);
}

}  // namespace
}  // namespace quest
