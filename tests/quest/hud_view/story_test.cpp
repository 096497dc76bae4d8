#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/talking.hpp"
#include "reader.hpp"

namespace quest {
namespace {

Save at_the_opening(int players) {
  Save save(players);
  save.state.cinematics.push_back({shipped().story.opening});
  return save;
}

std::string opening_line(int beat) {
  return std::string(spoken(shipped().cinematic[shipped().story.opening].beats[beat].say).text);
}

Save just_before_turn(int turn) {
  Save save;
  save.state.clock = {.time = turn * Clock::half_day - 40, .turn = turn - 1};
  save.state.flags.set(night_flag, save.state.clock.is_night());
  return save;
}

TEST(TitleScreen, TwoPressesBeginTheAdventure) {
  for (const Device hands : {Device::keyboard, Device::mouse, Device::pad}) {
    support::Playtest player({.hands = hands, .game = "quest"});
    player.start_game();
    player.wait(5);
    EXPECT_EQ(player.app().ui.page_name(0), "cinematic");
    EXPECT_EQ(player.state("/career"), core::Value(true));
  }
}

TEST(Switching, TheNewGameScreenChoosesTheFirstHeroAndThePlayers) {
  support::Playtest player({.game = "quest"});
  player.choose("Quest");
  player.choose("Benjamin");
  player.choose("Players");
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.choose("Set out");
  player.wait(2);
  EXPECT_EQ(player.state("/lead"), core::Value("benjamin"));
  EXPECT_EQ(player.state("/players"), core::Value(2));
}

TEST(Cinematics, OnePressFinishesTheTypingAndTheNextGoesOn) {
  for (const char* action : {"jump", "act", "strike"}) {
    Reader reader(at_the_opening(1));
    EXPECT_THAT(reader.text(), HasSubstr(opening_line(0)));
    reader.tap(action);
    EXPECT_EQ(reader.now().cinematics.front().beat, 0);
    reader.tap(action);
    EXPECT_THAT(reader.text(), HasSubstr(opening_line(1)));
  }
}

TEST(Cinematics, TheTextGoesOnOnlyWhenBothHaveAcceptedAndTheMarksShowWhoHas) {
  Reader two(at_the_opening(2));
  two.wait(240);
  two.tap("jump", 1, 1);
  for (const int pane : {0, 1}) {
    EXPECT_THAT(two.text_in(pane), AllOf(HasSubstr(opening_line(0)), HasSubstr("Benjamin has accepted"),
                                         HasSubstr("Freya is reading")));
  }
  two.tap("jump", 1, 0);
  for (const int pane : {0, 1})
    EXPECT_THAT(two.text_in(pane), AllOf(HasSubstr(opening_line(1)), Not(HasSubstr("has accepted"))));
}

TEST(Cinematics, APressOrAHoldSkipsAndNeitherReachesTheHero) {
  for (const auto& [action, ticks] : {std::pair{"satchel", 1}, std::pair{"jump", 80}}) {
    Reader reader(at_the_opening(1));
    reader.tap(action, ticks);
    EXPECT_THAT(reader.now().cinematics, IsEmpty());
    EXPECT_EQ(reader.page(), "");
    EXPECT_TRUE(reader.now().hero(Who::freya).body.grounded);
  }
}

TEST(Talking, ThePromptNamesThePersonAndTheLastPressDoesNotBeginAgain) {
  const Address keeper = keeper_of(Service::post);
  Reader reader(Save().before(keeper));
  EXPECT_THAT(reader.text(), HasSubstr("Talk to " + person_at(keeper).name));

  Reader at_a_sign(Save().before(find_thing([](const Thing& thing) { return !thing.lines.empty(); })));
  at_a_sign.tap("act");
  ASSERT_EQ(at_a_sign.page(), "talk");
  for (int presses = 0; presses < 20 && at_a_sign.page() == "talk"; ++presses) at_a_sign.tap("act");
  at_a_sign.wait(10);
  EXPECT_EQ(at_a_sign.page(), "");
}

TEST(Talking, TheOtherPlayerReadsAlongAndPlaysOn) {
  Reader two(Save(2).before(keeper_of(Service::tavern)));
  two.tap("act");
  ASSERT_EQ(two.page(0), "talk");
  const State before = two.now();
  const std::string line(spoken(lines_of(shipped(), before, Who::freya).front()).text);
  EXPECT_EQ(two.page(1), "");
  EXPECT_THAT(two.text_in(1), HasSubstr(line));
  two.tap("move_down", 30, 1);
  two.tap("jump", 1, 1);
  const State after = two.now();
  EXPECT_GT(core::distance(after.hero(Who::benjamin).body.at, before.hero(Who::benjamin).body.at), 1);
  EXPECT_THAT(two.text_in(0), HasSubstr(line));
}

TEST(Talking, HurryingThroughAShopkeepersTalkBuysNothing) {
  Reader reader(Save().before(keeper_of(Service::shop)));
  const int coins = reader.now().coins;
  reader.tap("act");
  for (int presses = 0; presses < 40 && reader.page() == "talk"; ++presses) reader.tap("jump");
  for (int presses = 0; presses < 6; ++presses) {
    reader.tap("jump");
    reader.wait(15);
  }
  EXPECT_EQ(reader.page(), "shop");
  EXPECT_GE(reader.now().coins, coins);
}

TEST(Talking, EveryKeeperHasAHouseOfTheirOwnAndIsSeenBehindItsCounter) {
  const Address keeper = keeper_of(Service::post);
  Reader reader(Save().at_counter(keeper));
  const HudLook look = reader.look();
  for (const Ref<Person> person : shipped().person.refs()) {
    const std::string& id = shipped().person.id(person);
    ASSERT_EQ(look.houses.contains(id), shipped().person[person].service != Service::none) << id;
    if (&shipped().person[person] == &person_at(keeper)) {
      EXPECT_THAT(reader.text(), HasSubstr(look.houses.at(id).motto));
    }
  }
}

TEST(Talking, APadIsShownItsUsualWayBack) {
  Reader reader(Save().at_counter(keeper_of(Service::shop)), {Device::pad});
  EXPECT_THAT(reader.text(), HasSubstr("B\nClose"));
}

// The first side quest that begins at home, which may be begun now.
Ref<Errand> rumour_at_home(State& state) {
  for (const Ref<Errand> ref : shipped().quest.refs()) {
    const Errand& errand = shipped().quest[ref];
    if (errand.chapter || errand.goals.front().map != shipped().story.home) continue;
    for (const std::string& flag : errand.after) state.flags.set(flag);
    return ref;
  }
  throw core::Error("no favour is asked at home");
}

TEST(Adventure, AFavourIsRumouredWhereTheHeroesHaveBeenAndTheJournalLeadsToIt) {
  Save save;
  EXPECT_THAT(rumours_of(shipped(), save.state.flags), IsEmpty());
  const Errand& errand = shipped().quest[rumour_at_home(save.state)];
  Reader reader(save);
  reader.tap("satchel");
  reader.turn_to("Pack");
  reader.turn_to("Journal");
  reader.pick(errand.name);
  reader.tap("satchel");
  EXPECT_EQ(reader.page(), "");
  EXPECT_THAT(reader.text(), HasSubstr(errand.goals.front().text));
}

TEST(ConnectedWorld, OnTheRoadTheHeroesHintAtAChestUntilAllThereAreFound) {
  const std::vector<Ref<Map>> maps = shipped().map.refs();
  const Ref<Map> map =
      *std::ranges::find_if(maps, [](Ref<Map> one) { return !shipped().map[one].banter.empty(); });
  for (const bool found : {false, true}) {
    Save save;
    save.state = Quest::start(shipped(), {.map = map, .career = true}, 1);
    for (const Placed& placed : shipped().layout(map).things) {
      if (placed.part == Part::chest) save.state.flags.set(placed.thing.name, found);
    }
    save.state.sites.front().monsters.clear();
    Reader reader(save);
    reader.wait(13 * core::ticks_per_second);
    EXPECT_EQ(reader.text().find(spoken(shipped().map[map].banter.front()).text) == std::string::npos, found);
  }
}

TEST(Adventure, TheEndingIsFollowedByAChronicleAndThenByAFavourToDo) {
  Save save;
  for (const Ref<Errand> chapter : shipped().chapters) {
    for (const std::string& term : shipped().quest[chapter].goals.back().done) save.state.flags.set(term);
  }
  for (const Ref<Scene> scene : shipped().cinematic.refs()) {
    if (shipped().cinematic[scene].ends) save.state.cinematics = {{scene}};
  }
  Reader reader(save);
  reader.tap("satchel");
  reader.tap("jump");
  reader.wait(120);
  ASSERT_EQ(reader.page(), "chronicle");
  EXPECT_THAT(reader.text(), HasSubstr("Favours done\n0 of "));
  reader.pick("Play on");
  EXPECT_EQ(reader.page(), "");
  const Errand& favour = shipped().quest[rumours_of(shipped(), reader.now().flags).at(0)];
  EXPECT_THAT(reader.text(), HasSubstr(favour.goals.front().text));
}

TEST(DawnAndDusk, ThePictureIsUpWhileTheMapChangesAndDawnHasTheDate) {
  for (const int turn : {1, 2}) {
    Reader reader(just_before_turn(turn));
    for (int tick = 0; tick < 200 && reader.now().clock.turn != turn; tick += 4) reader.wait(4);
    EXPECT_THAT(reader.text(), HasSubstr(turn == 1 ? "The sun sets." : "The sun rises."));
    EXPECT_THAT(reader.text(), HasSubstr(turn == 1 ? "Nightfall" : "Day 2\nSaturday, 10 Haymonth"));
    reader.wait(Clock::still_ticks);
    EXPECT_THAT(reader.text(), Not(HasSubstr("The sun")));
  }
}

TEST(DawnAndDusk, IndoorsThereIsALineOfText) {
  const auto [map, room] = first_puzzle();
  Reader reader(just_before_turn(2).in_room(map, room));
  reader.wait(40);
  EXPECT_THAT(reader.text(), HasSubstr("Far above, the sun rises on day 2."));
}

}  // namespace
}  // namespace quest
