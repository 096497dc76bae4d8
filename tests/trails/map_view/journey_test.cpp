#include "games/trails/view/feats.hpp"
#include "games/trails/view/presentation.hpp"
#include "support/named_in_code.hpp"
#include "trails/map_view/traveller.hpp"

namespace trails {
namespace {

const ui::Assets& trails_assets() {
  return support::collection().game("trails")->assets();
}

TEST(TrailsJourney, LeadsFromTheTitleThroughAStageAndContinuesAfterQuit) {
  Traveller player(Device::pad);
  player.start_game();
  player.wait(2);
  for (int presses = 0; player.screen() == "tale"; ++presses) {
    ASSERT_LT(presses, 6);
    player.press(MenuKey::accept);
    player.wait(2);
  }
  ASSERT_EQ(player.screen(), "map");
  player.press(MenuKey::accept);
  player.wait(2);
  ASSERT_EQ(player.stage_in_play(), "first_light");
  for (int ticks = 0; ticks < 7200 && player.state("/progress/records") == core::Value(core::Value::Array{});
       ++ticks)
    player.let_a_bot_play(1);
  const State cleared = player.now();
  ASSERT_NE(cleared.now<Tally>(), nullptr);
  player.wait(240);
  player.choose("Continue to map");
  player.wait(2);
  const std::string score = "\n" + std::to_string(cleared.now<Tally>()->score.total) + "\nWorld score";
  EXPECT_THAT(player.text(), HasSubstr("\n0\nWorld score"));
  player.wait(150);
  EXPECT_THAT(player.text(), AllOf(HasSubstr(score), HasSubstr("Cleared")));
  player.hold("pad:dpright");
  player.wait(30);
  player.save_and_quit();
  player.relaunch();
  player.choose("Continue");
  player.wait(2);
  EXPECT_EQ(player.screen(), "map");
  EXPECT_THAT(player.text(), AllOf(HasSubstr(score), HasSubstr("Thorny Lane")));
}

TEST(Tales, AnyHandsSkipOne) {
  for (const Device hands : {Device::keyboard, Device::pad, Device::mouse}) {
    Traveller player(hands, {640, 360});
    player.choose("Trails");
    player.wait(20);
    EXPECT_THAT(player.layout_faults(), IsEmpty());
    player.choose("Set out");
    player.wait(2);
    player.choose("Skip", MenuKey::extra);
    player.wait(2);
    EXPECT_EQ(player.screen(), "map");
  }
}

TEST(Tales, EveryLineFitsAndTheLastGivesTheTotals) {
  Career career = Career().clear(the_forest, true).clear(the_tower, false).on("midnight_cuckoo");
  std::string last;
  for (const Tale tale : {Tale{the_forest}, Tale{the_forest, true}, Tale{the_tower}, Tale{the_tower, true}}) {
    career.state.activity = tale;
    Traveller player(career, Device::keyboard, {640, 360});
    for (const std::string& line : lines_of(shipped().content, tale)) {
      player.wait(150);
      last = player.text();
      EXPECT_THAT(last, HasSubstr(line));
      EXPECT_THAT(player.layout_faults(), IsEmpty());
      player.press(MenuKey::accept);
    }
  }
  EXPECT_THAT(last,
              AllOf(HasSubstr("The End"), HasSubstr("60\nStages cleared"), HasSubstr("300000\nTotal score")));
}

TEST(Trophies, EachOfTrailsHasItsOwnFeat) {
  const Content& content = shipped().content;
  std::set<std::string> earned;
  // Beyond those that have been earned so far.
  const auto expect = [&](Career career, std::string_view stage, Tally tally,
                          const std::set<std::string>& wanted) {
    tally.play.stage = stage_named(stage);
    career.state.activity = tally;
    ui::Requests requests;
    honour(content, {}, career.state, {EventKind::cleared}, requests);
    std::set<std::string> fresh;
    for (const std::string& trophy : requests.trophies) {
      if (earned.insert(trophy).second) fresh.insert(trophy);
    }
    EXPECT_EQ(fresh, wanted);
    EXPECT_EQ(requests.records.size(), trails_assets().look.poster.records.size());
  };
  const auto run = [](const Attempt& attempt) { return Tally{.play = {.attempt = attempt}}; };
  Attempt thorough;
  thorough.life.embers = content.layout(stage_named("first_light")).count(Part::ember);
  thorough.life.piece = true;
  expect({}, "first_light", run({.deaths = 19}), {"first_lamp"});
  expect({}, "first_light", run({.deaths = 20}), {"stubborn"});
  expect({}, "first_light", {.stars = {true, true}, .before = Record{}}, {});
  expect({}, "first_light", {.stars = {true, true, true}, .before = Record{.time = 1}}, {"gilded", "outrun"});
  expect({}, "first_light", run(thorough), {"every_ember", "first_piece"});
  expect({}, "bogwallow", run({.deaths = 1}), {"giant_killer"});
  expect({}, "bogwallow", {}, {"untouched"});
  expect(Career().clear(the_forest, false), "snuffwing", {}, {"way_out"});
  expect(Career().clear(the_forest, true), "snuffwing", {},
         {"whole_picture", "hundred", "crowned", "constellation"});
  expect(Career().clear("bramble_crown"), "bramble_crown", {}, {"dressed_up"});
  expect(Career().clear("snuffwing").clear("midnight_cuckoo"), "midnight_cuckoo", {}, {"morning"});
  EXPECT_THAT(earned, testing::UnorderedElementsAreArray(trails_assets().look.trophy.ids));
}

TEST(MapContent, HasEveryTextAndModelThatTheCodeNames) {
  const support::NamedInCode code({"games/trails/view/map"});
  const ui::Assets& assets = trails_assets();
  EXPECT_THAT(
      support::lacking(code.text_keys(), 40,
                       [&](const std::string& key) { return support::has_text(assets.texts.text, key); }),
      IsEmpty());
  support::Names named = code.quoted();
  std::erase_if(
      named, [](const std::string& name) { return !name.starts_with("map_") && !name.starts_with("icon_"); });
  EXPECT_THAT(support::lacking(named, 15,
                               [&](const std::string& id) {
                                 return assets.models.has(id) || assets.look.effect.contains(id);
                               }),
              IsEmpty());
}

TEST(MapContent, APlaceWithNoSceneIsAMistake) {
  Content content = shipped().content;
  content.place.ids.emplace_back("cellar");
  content.place.entries.push_back({"The Cellar"});
  core::Problems problems;
  present(content, trails_assets(), problems);
  ASSERT_EQ(problems.size(), 1);
  EXPECT_THAT(problems.front().cause, HasSubstr("[scene.cellar]"));
}

}  // namespace
}  // namespace trails
