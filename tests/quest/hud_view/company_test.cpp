#include "games/quest/rules/travel.hpp"
#include "games/quest/view/hud/bearings.hpp"
#include "reader.hpp"

namespace quest {
namespace {

TEST(Switching, ATapInTheOpenLeavesAFollower) {
  for (const Device hands : {Device::keyboard, Device::pad}) {
    Reader reader(Save(), {hands});
    EXPECT_THAT(reader.text(), HasSubstr("Switch: Freya follows"));
    reader.tap("switch");
    EXPECT_EQ(reader.now().lead, Who::benjamin);
    EXPECT_TRUE(reader.now().hero(Who::freya).follows);
    EXPECT_THAT(reader.text(), HasSubstr("Following"));
  }
}

TEST(Switching, ATapInAnUnsolvedRoomLeavesThemStanding) {
  const auto [map, room] = first_puzzle();
  Reader reader(Save().in_room(map, room));
  EXPECT_THAT(reader.text(), HasSubstr("Switch: Freya stands still"));
  reader.tap("switch");
  EXPECT_EQ(reader.now().lead, Who::benjamin);
  EXPECT_FALSE(reader.now().hero(Who::freya).follows);
  EXPECT_THAT(reader.text(), HasSubstr("Standing still"));
}

TEST(Switching, HoldingOffersBothOrdersWhileTheWorldWaits) {
  for (const Device hands : {Device::keyboard, Device::mouse, Device::pad}) {
    Reader reader(Save(), {hands});
    reader.tap("switch", 30);
    ASSERT_EQ(reader.page(), "switch");
    EXPECT_THAT(reader.layout_faults(), IsEmpty());
    const core::Tick asked_at = reader.tick();
    reader.wait(30);
    EXPECT_EQ(reader.tick(), asked_at);
    reader.pick("Stand still");
    EXPECT_EQ(reader.now().lead, Who::benjamin);
    EXPECT_FALSE(reader.now().hero(Who::freya).follows);
  }
}

TEST(Switching, ARefusalSaysWhy) {
  Save save;
  save.state.hero(Who::benjamin).task = {Doing::fallen};
  save.state.hero(Who::benjamin).health = 0;
  Reader reader(save);
  reader.tap("switch");
  EXPECT_EQ(reader.now().lead, Who::freya);
  EXPECT_THAT(reader.text(), HasSubstr("Benjamin has fallen, and needs helping up."));
}

TEST(Following, OneButtonHaltsAndCalls) {
  Reader reader{Save()};
  reader.tap("call");
  EXPECT_FALSE(reader.now().hero(Who::benjamin).follows);
  EXPECT_THAT(reader.text(), HasSubstr("Call Benjamin"));
  reader.tap("call");
  EXPECT_TRUE(reader.now().hero(Who::benjamin).follows);
}

TEST(LeavingAMap, TheFirstInAnExitIsToldToWaitAndTheOtherToCome) {
  Save save(2);
  const Exit& exit = shipped().map[shipped().story.home].exits.front();
  const Vec2 way(way_through(exit));
  Events unheard;
  send({shipped(), save.state, unheard}, Who::freya, shipped().story.home, exit.at - way * 3.0F, way);
  Reader two(save);
  two.tap("move_up", 70);
  EXPECT_THAT(two.text_in(0), HasSubstr("Wait here for Benjamin"));
  EXPECT_THAT(two.text_in(1), HasSubstr("Freya is waiting for you"));
  EXPECT_THAT(two.layout_faults(), IsEmpty());
}

TEST(Heroes, EachOfTwoPlayersIsToldForAsLongAsOneOfThemIsDown) {
  Save save(2);
  save.state.hero(Who::freya).task = {Doing::fallen};
  save.state.hero(Who::freya).health = 0;
  Reader two(save);
  two.wait(600);
  EXPECT_THAT(two.text_in(0), HasSubstr("Benjamin can help you up"));
  EXPECT_THAT(two.text_in(1), HasSubstr("Freya has fallen"));
}

TEST(Dungeons, ARoomsHintComesAfterAWhileAndTheSatchelStartsItOver) {
  const auto [map, index] = first_puzzle();
  const std::string hint(spoken(shipped().map[map].rooms[index].hint).text);
  Reader reader(Save().in_room(map, index));
  EXPECT_THAT(reader.text(), Not(HasSubstr(hint)));
  for (int frame = 0; frame < 4 * 60; ++frame) reader.app().frame(0.25F);
  EXPECT_THAT(reader.text(), Not(HasSubstr(hint)));
  for (int frame = 0; frame < 4 * 20; ++frame) reader.app().frame(0.25F);
  EXPECT_THAT(reader.text(), HasSubstr(hint));

  reader.tap("move_up", 30);
  reader.tap("satchel");
  reader.pick("Start this room over");
  reader.pick("Yes");
  const Hero freya = reader.now().hero(Who::freya);
  EXPECT_TRUE(core::within(freya.body.at, freya.entrance, 1));
  EXPECT_EQ(reader.page(), "");
}

TEST(Dungeons, ABossHasItsBarOnlyInItsOwnRoom) {
  const Ref<Map> barrow = shipped().map.find("barrow").value();
  const int throne = static_cast<int>(shipped().map[barrow].rooms.size()) - 1;
  const std::string& name = shipped().monster[shipped().monster.find("rootking").value()].name;
  for (const int room : {throne - 1, throne}) {
    Reader reader(Save().in_room(barrow, room));
    for (int scenes = 0; scenes < 3 && reader.page() == "cinematic"; ++scenes) reader.tap("satchel");
    EXPECT_EQ(reader.text().find(name + "\n") != std::string::npos, room == throne) << reader.text();
  }
}

TEST(Parting, TheJournalSendsNeitherHeroToWhereTheOtherIs) {
  Save save;
  save.state = Quest::start(shipped(), {.chapter = 4}, 1);
  save.state.cinematics.clear();
  for (const char* flag : {"cairn_told", "scar_sinkhole"}) save.state.flags.set(flag);
  Events unheard;
  for (const auto& [who, spot] : {std::pair{Who::freya, "scar_brink"}, {Who::benjamin, "undercroft_in"}}) {
    const Address place = shipped().named.at(spot);
    send({shipped(), save.state, unheard}, who, place.map, shipped().layout(place.map).things[place.thing].at,
         {0, 1});
  }
  Reader reader(save);
  ASSERT_TRUE(reader.now().parted());
  EXPECT_THAT(reader.text(), AllOf(HasSubstr("Freya: hold the rune"), Not(HasSubstr("Undercroft"))));
  reader.tap("satchel");
  reader.turn_to("Pack");
  reader.turn_to("Journal");
  EXPECT_THAT(reader.text(), AllOf(HasSubstr("Where: "), Not(HasSubstr("Undercroft"))));
}

TEST(ConnectedWorld, TheCompassLeadsToAGoalsPersonOrFromAnywhereToItsMap) {
  const Content& content = shipped();
  const Address keeper = keeper_of(Service::tavern);
  const Thing& thing = content.layout(keeper.map).things[keeper.thing].thing;
  const Goal goal{.map = keeper.map, .steps = {{.act = Act::use, .on = content.person.id(*thing.person)}}};
  EXPECT_EQ(hud::lead_to(content, Save().before(keeper).state, Who::freya, goal).value().thing, keeper.thing);

  for (const Ref<Map> start : content.map.refs()) {
    Ref<Map> map = start;
    for (int crossed = 0; map != goal.map && !content.map[map].is_indoors(); ++crossed) {
      ASSERT_LT(crossed, content.map.size()) << content.map.id(start);
      const Vec2 way = hud::lead_to(content, Save().before({map, 0}).state, Who::freya, goal).value().at;
      const auto exit = std::ranges::find(content.map[map].exits, way, &Exit::at);
      ASSERT_NE(exit, content.map[map].exits.end());
      map = exit->to;
    }
  }
}

TEST(LearnByPlaying, NobodyIsToldToCallAHeroWhoIsHoldingTheGate) {
  Reader reader(Save().before(shipped().named.at("garden_rune")));
  reader.tap("act");
  reader.tap("switch");
  reader.tap("move_down", 70);
  ASSERT_EQ(reader.now().hero(Who::freya).task.doing, Doing::working);
  EXPECT_THAT(reader.text(), Not(HasSubstr("to follow you")));
}

TEST(LearnByPlaying, ThePromptNamesAHerosOwnToolThatFits) {
  const Address brambles = shipped().named.at("garden_brambles");
  EXPECT_THAT(Reader(Save().before(brambles)).text(), HasSubstr("Brambles: take a look"));
  Reader reader(Save().before(brambles).carrying(Who::freya, {"lantern", "spade"}));
  EXPECT_THAT(reader.text(), HasSubstr("Take in hand: Lantern"));
  reader.tap("next_tool");
  EXPECT_THAT(reader.text(), HasSubstr("Use: Lantern"));
}

TEST(LearnByPlaying, WalkingIsTaughtFirstAndOnlyOnce) {
  Reader reader{Save()};
  EXPECT_THAT(reader.text(), HasSubstr("Walk\n"));
  reader.tap("move_down", 70);
  EXPECT_THAT(reader.text(), AllOf(Not(HasSubstr("Walk\n")), HasSubstr("Look around")));
}

}  // namespace
}  // namespace quest
