#include "games/quest/rules/effects.hpp"
#include "reader.hpp"

namespace quest {
namespace {

constexpr std::array every_device{Device::keyboard, Device::mouse, Device::pad};

TEST(Taverns, AToolIsLeftAndCollectedWithAnyDevice) {
  const Address keeper = keeper_of(Service::tavern);
  for (const Device hands : every_device) {
    Reader reader(Save().carrying(Who::freya, {"bow"}).before(keeper), {hands});
    reader.hear_out();
    EXPECT_THAT(reader.text(), HasSubstr(person_at(keeper).house));
    reader.pick("Bow");
    EXPECT_EQ(reader.belonging("bow").where, Whereabouts::at_tavern);
    reader.pick("Bow");
    EXPECT_EQ(reader.belonging("bow").where, Whereabouts::carried);
    reader.choose("Close", MenuKey::back);
    reader.wait(3);
    EXPECT_EQ(reader.page(), "");
    EXPECT_EQ(reader.screen(), "play");
  }
}

TEST(Taverns, WithFullHandsThePlayerChoosesWhatToLeaveInExchange) {
  Reader reader(Save().laden().at_counter(keeper_of(Service::tavern)));
  reader.pick("Flute");
  ASSERT_EQ(reader.page(), "question");
  reader.pick("Mallet");
  EXPECT_EQ(reader.belonging("mallet").where, Whereabouts::at_tavern);
  EXPECT_EQ(carrier_of(reader.now(), tool_named("flute")), Who::benjamin);
}

TEST(Taverns, ABedTakesTheHeroesToDusk) {
  for (const Device hands : every_device) {
    Reader reader(Save().at_counter(keeper_of(Service::tavern)), {hands});
    reader.turn_to("Beds");
    reader.pick("Sleep until dusk");
    reader.wait(Clock::still_ticks);
    EXPECT_TRUE(reader.now().clock.is_night());
  }
}

TEST(Taverns, TheBedsForgetTheLastVisitsChoice) {
  Reader reader(Save().at_counter(keeper_of(Service::tavern)));
  reader.turn_to("Beds");
  reader.pick("Sleep until dawn");
  reader.wait(Clock::still_ticks + 60);
  reader.hear_out();
  reader.turn_to("Beds");
  EXPECT_EQ(reader.focused(), "Sleep until dusk");
}

TEST(Mail, AnOfficeListsWhatLiesFarAwayAndSaysWhenAnOrderIsDue) {
  const Address tavern = keeper_of(Service::tavern);
  for (const Device hands : every_device) {
    Reader reader(Save().storing(tavern.map, {"bellows"}).at_counter(keeper_of(Service::post, tavern.map)),
                  {hands});
    EXPECT_THAT(reader.text(), HasSubstr("At " + person_at(tavern).house));
    reader.pick("Bellows");
    EXPECT_EQ(reader.belonging("bellows").where, Whereabouts::in_post);
    EXPECT_THAT(reader.text(), AllOf(HasSubstr("Due on day 2"), HasSubstr("That is on its way here.")));
  }
}

TEST(Mail, AParcelThatHasComeIsCollectedAndEarnsATrophy) {
  const Address office = keeper_of(Service::post);
  Save save;
  save.storing(office.map, {"bellows"}).at_counter(office);
  save.state.belongings.back().where = Whereabouts::in_post;
  save.state.belongings.back().due = 1;
  Reader reader(save);
  reader.pick("Bellows");
  EXPECT_EQ(reader.belonging("bellows").where, Whereabouts::carried);
  EXPECT_TRUE(reader.app().data.profile().trophies.contains("quest.parcel"));
}

TEST(CarryLimit, AFindWithNoRoomMustBeSettled) {
  for (const Device hands : every_device) {
    Reader reader(Save().laden().carrying(Who::freya, {"grapple"}), {hands});
    ASSERT_EQ(reader.page(), "find");
    reader.pick("Bombs");
    EXPECT_EQ(reader.belonging("bombs").where, Whereabouts::at_tavern);
    EXPECT_EQ(reader.belonging("grapple").where, Whereabouts::carried);
    EXPECT_EQ(reader.page(), "");
  }
}

TEST(CarryLimit, AHastyPressDoesNotSendADungeonsOwnFindAway) {
  const auto [map, room] = first_puzzle();
  Reader reader(Save().in_room(map, room).laden().carrying(Who::freya, {"grapple"}));
  ASSERT_EQ(reader.page(), "find");
  reader.tap("jump");
  EXPECT_EQ(reader.page(), "");
  EXPECT_EQ(reader.belonging("grapple").where, Whereabouts::carried);
}

TEST(CarryLimit, TheSatchelHandsOverAndSwaps) {
  for (const Device hands : every_device) {
    Reader reader(Save().carrying(Who::freya, {"lantern", "bow"}).carrying(Who::benjamin, {"spade"}),
                  {hands});
    reader.tap("satchel");
    reader.pick("Bow");
    reader.pick("Hand it to Benjamin");
    EXPECT_EQ(carrier_of(reader.now(), tool_named("bow")), Who::benjamin);
    reader.pick("Lantern");
    reader.pick("Swap it for: Spade");
    EXPECT_EQ(carried_by(reader.now(), Who::freya), std::vector{tool_named("spade")});
    reader.tap("satchel");
    EXPECT_EQ(reader.page(), "");
  }
}

TEST(CarryLimit, HandingOverFromAfarIsDisabledAndSaysWhy) {
  Save save(2);
  save.carrying(Who::freya, {"bow"}).state.hero(Who::benjamin).body.at.x += 8;
  Reader two(save);
  two.tap("satchel");
  two.pick("Bow");
  EXPECT_THAT(two.text_in(0), HasSubstr("Benjamin is too far away."));
  EXPECT_EQ(two.page(1), "");
}

TEST(TwoWindows, OnOneKeyboardEachSatchelAnswersOnlyToItsOwnKeys) {
  Reader two(Save(2).laden(), {.one_keyboard = true});
  const auto press = [&](ui::Source half, std::string_view action) {
    two.hold(support::name_on(half, two.seating().bindings.bound(action, half).front()));
    two.wait(3);
  };
  press(support::second_half, "satchel");
  for (const char* action : {"next_tool", "use", "act", "jump"}) press(support::first_half, action);
  EXPECT_EQ(two.page(1), "satchel");
  press(support::second_half, "use");
  EXPECT_EQ(two.page(1), "pack");
  press(support::second_half, "satchel");
  EXPECT_EQ(two.page(1), "");
}

TEST(Heroes, ButtonsTakeTheNextToolAndEatWhatIsNotWasted) {
  const Ref<Food> apple = shipped().food.find("apple").value();
  const Ref<Food> pie = shipped().food.find("pie").value();
  Save save;
  save.carrying(Who::freya, {"lantern", "bow"}).state.rations = {{pie}, {apple}};
  save.state.hero(Who::freya).health -= 2;
  Reader reader(save);
  reader.tap("next_tool");
  EXPECT_EQ(reader.now().hero(Who::freya).tool, tool_named("lantern"));
  reader.tap("eat");
  reader.tap("eat");
  EXPECT_EQ(count_of(reader.now(), apple), 0);
  EXPECT_EQ(count_of(reader.now(), pie), 1);
  EXPECT_THAT(reader.text(), HasSubstr("Your hearts are full."));
}

TEST(Adventure, AShopSellsUntilTheCoinsRunOutAndThenSaysSo) {
  const Address keeper = keeper_of(Service::shop);
  const Ware& ware = person_at(keeper).wares.front();
  Save save;
  save.at_counter(keeper).state.coins = price_of(shipped(), ware);
  Reader reader(save);
  reader.pick(reader.focused());
  EXPECT_EQ(reader.now().coins, 0);
  EXPECT_THAT(reader.text(), HasSubstr("Coins still needed"));
}

TEST(Adventure, TheJournalSaysWhereEachToolThatAGoalNeedsLies) {
  const std::vector<Goal>& goals = shipped().quest[shipped().chapters.front()].goals;
  const auto goal = std::ranges::find_if(goals, [](const Goal& one) { return !one.needs.empty(); });
  ASSERT_TRUE(goal != goals.begin() && goal != goals.end());
  Save save;
  for (const std::string& flag : std::prev(goal)->done) save.state.flags.set(flag);
  Reader reader(save.storing(shipped().story.home, {shipped().tool.id(goal->needs.front())}));
  reader.tap("satchel");
  reader.turn_to("Pack");
  reader.turn_to("Journal");
  EXPECT_THAT(reader.text(),
              AllOf(HasSubstr(goal->text), HasSubstr(shipped().tool[goal->needs.front()].name + ": At ")));
}

}  // namespace
}  // namespace quest
