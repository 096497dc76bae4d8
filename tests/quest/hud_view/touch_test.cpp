// Quest by touch alone. layout_test.cpp shows a phone all of the content.
#include "reader.hpp"

namespace quest {
namespace {

bool has_button(Reader& reader, std::string_view action) {
  return std::ranges::count(reader.app().ui.touch.zones(), action, &ui::Zone::action) > 0;
}

void look_over(Reader& reader) {
  reader.wait(12);
  EXPECT_THAT(reader.layout_faults(), IsEmpty());
}

// For a button that takes no focus.
void press_button(Reader& reader, std::string_view text) {
  const std::vector<ui::Widget>& widgets = reader.app().ui.widgets();
  const auto button = std::ranges::find(widgets, text, &ui::Widget::text);
  ASSERT_NE(button, widgets.end()) << reader.text();
  reader.click(button->rect.centre());
  reader.wait(3);
}

Hero freya(Reader& reader) {
  return reader.now().hero(Who::freya);
}

// Freya is hurt, and has her back to a monster.
Save ambushed(int players = 1) {
  Save save(players);
  const auto [map, room] = first_puzzle();
  save.laden().in_room(map, room);
  save.state.rations = {{shipped().food.refs().front(), 2}};
  Hero& hero = save.state.hero(Who::freya);
  hero.health -= 1;
  hero.immune = 600;
  Hero& benjamin = save.state.hero(Who::benjamin);
  benjamin.follows = false;
  benjamin.body.at = hero.body.at + core::perpendicular(hero.body.facing) * 4.0F;
  const std::vector<Placed>& things = shipped().layout(map).things;
  const auto lair = std::ranges::find(things, Part::lair, &Placed::part);
  const Ref<Breed> breed = lair->thing.monster.value();
  save.state.site(Who::freya).monsters = {{.id = ++save.state.last_id,
                                           .breed = breed,
                                           .lair = static_cast<int>(lair - things.begin()),
                                           .body = {hero.body.at - hero.body.facing * 1.5F, hero.body.y},
                                           .health = shipped().monster[breed].health,
                                           .mood = Mood::dazed,
                                           .length = 600}};
  return save;
}

TEST(Touch, QuestSetsOutReadsWalksLooksAndJumps) {
  support::Playtest test(support::phone("quest"));
  test.choose("Quest");
  test.wait(12);
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  test.choose("Set out");
  test.wait(10);
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  for (int tap = 0; tap < 2; ++tap) test.click(test.app().ui.screen().centre());
  test.wait(2);
  EXPECT_EQ(test.state("/cinematics/0/beat"), core::Value(1));
  test.choose("Skip", MenuKey::back);
  test.wait(5);
  EXPECT_THAT(test.text(), HasSubstr("Drag on the left"));

  const Vec2 thumb = test.zone_of("move");
  const auto facing_after_a_step = [&] {
    test.touch({{0, thumb}});
    test.touch({{0, thumb - Vec2(0, 60)}}, 3);
    test.touch({});
    return test.state("/heroes/0/body/facing");
  };
  const core::Value start = test.state("/heroes/0/body/at");
  const core::Value before = facing_after_a_step();
  EXPECT_NE(test.state("/heroes/0/body/at"), start);
  test.drag({400, 150}, {550, 150});
  EXPECT_NE(facing_after_a_step(), before);
  test.touch({{0, test.zone_of("jump")}}, 5);
  EXPECT_EQ(test.state("/heroes/0/body/grounded"), core::Value(false));
}

TEST(Touch, QuestTurnsABlowToAFoeBehindAndLocksOnAtATap) {
  Reader reader(ambushed(), on_a_phone);
  look_over(reader);
  const Vec2 facing = freya(reader).body.facing;
  reader.touch({{0, reader.zone_of("guard")}}, 4);
  EXPECT_GT(freya(reader).guard, 0);
  EXPECT_LT(glm::dot(freya(reader).body.facing, facing), -0.8F);
  reader.touch({});
  reader.tap("lock");
  EXPECT_NE(freya(reader).lock, 0U);
  look_over(reader);
  reader.tap("lock");
  EXPECT_EQ(freya(reader).lock, 0U);

  const Vec2 thumb = reader.zone_of("move");
  reader.touch({{0, thumb}});
  reader.touch({{0, thumb + Vec2(0, 60)}}, 2);
  reader.touch({});
  ASSERT_GT(glm::dot(freya(reader).body.facing, facing), 0.3F);
  reader.tap("strike");
  EXPECT_EQ(freya(reader).task.doing, Doing::striking);
  EXPECT_LT(glm::dot(freya(reader).body.facing, facing), -0.8F);
}

TEST(Touch, QuestShowsAButtonOnlyWhileItIsOfUse) {
  Reader idle(Save(), on_a_phone);
  look_over(idle);
  for (const char* action : {"guard", "lock", "use", "next_tool", "eat"})
    EXPECT_FALSE(has_button(idle, action)) << action;
}

TEST(Touch, QuestEatsUsesToolsAndLeadsBothHeroes) {
  Reader reader(ambushed(), on_a_phone);
  reader.tap("eat");
  EXPECT_EQ(freya(reader).health, reader.now().full_health);
  const auto held = freya(reader).tool;
  reader.tap("next_tool");
  EXPECT_NE(freya(reader).tool, held);
  reader.tap("use");
  EXPECT_EQ(freya(reader).task.doing, Doing::using_tool);
  reader.wait(40);
  reader.tap("view");
  EXPECT_TRUE(reader.app().stage_for(reader.game()).lessons_learnt.contains("quest.view"));
  look_over(reader);
  reader.tap("call");
  EXPECT_TRUE(reader.now().hero(Who::benjamin).follows);
  reader.tap("switch");
  EXPECT_EQ(reader.now().lead, Who::benjamin);
  reader.tap("switch", 30);
  look_over(reader);
  reader.pick("Follow me");
  EXPECT_EQ(reader.now().lead, Who::freya);
}

TEST(Touch, QuestBuysOnlyByTheButtonBesideTheDetails) {
  Save save;
  save.before(keeper_of(Service::shop)).state.coins = 99;
  Reader reader(save, on_a_phone);
  EXPECT_THAT(reader.text(), HasSubstr("Talk"));
  look_over(reader);
  reader.tap("act");
  look_over(reader);
  press_button(reader, "Skip");
  reader.wait(30);
  ASSERT_EQ(reader.page(), "shop");
  look_over(reader);
  reader.pick(reader.focused());
  EXPECT_EQ(reader.now().coins, 99);
  press_button(reader, "Buy");
  EXPECT_LT(reader.now().coins, 99);
  press_button(reader, "Close");
  EXPECT_TRUE(has_button(reader, "strike"));
}

TEST(Touch, QuestLeavesAToolAtATavernAndOrdersOneByPost) {
  {
    Reader tavern(Save().laden().at_counter(keeper_of(Service::tavern)), on_a_phone);
    tavern.pick("Bow");
    look_over(tavern);
    press_button(tavern, "Leave");
    EXPECT_EQ(tavern.belonging("bow").where, Whereabouts::at_tavern);
    tavern.turn_to("Beds");
    look_over(tavern);
  }
  Reader post(Save().laden().at_counter(keeper_of(Service::post)), on_a_phone);
  look_over(post);
  const std::vector<ui::Widget>& widgets = post.app().ui.widgets();
  post.click(std::find_if(widgets.rbegin(), widgets.rend(), [](const ui::Widget& widget) {
               return widget.text == "Order";
             })->rect.centre());
  post.wait(3);
  EXPECT_EQ(post.belonging("bellows").where, Whereabouts::in_post);
}

TEST(Touch, QuestOpensTheSatchelAloneOrBesideAPad) {
  for (const int players : {1, 2}) {
    Reader reader(ambushed(players), on_a_phone);
    look_over(reader);
    reader.tap("satchel");
    look_over(reader);
    reader.pick("Bow");
    look_over(reader);
    press_button(reader, "Back");
    for (const char* tab : {"Pack", "Journal"}) {
      reader.turn_to(tab);
      look_over(reader);
    }
    press_button(reader, "Close");
    EXPECT_EQ(freya(reader).task.doing, Doing::free);
  }
}

}  // namespace
}  // namespace quest
