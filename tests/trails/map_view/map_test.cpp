#include "games/trails/rules/map.hpp"
#include "games/trails/view/common/setting.hpp"
#include "trails/map_view/traveller.hpp"

namespace trails {
namespace {

constexpr std::array all_hands{Device::keyboard, Device::pad, Device::mouse};

Career three_cleared() {
  return Career().clear("first_light").clear("thorny_lane").clear("old_oak");
}

TEST(MapHeader, ShowsTheWorldItsPiecesTheScoresAndCompletion) {
  Career career = Career().clear(the_forest, false).clear("teeth", {.score = 234, .stars = {true, true}});
  Traveller player(career.on("teeth"));
  EXPECT_EQ(player.screen(), "map");
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("The Clocktower\nPuzzle pieces: 0 / 9\n"), HasSubstr("\n234\nWorld score\n"),
                    HasSubstr("\n30234\nTotal score\n"), HasSubstr("\n3%\nCompletion\n"),
                    HasSubstr("3 / 123\nDeeds\n"), Not(HasSubstr("Crowned"))));
}

TEST(MapHeader, CrownsAWorldWithEveryDeedDone) {
  Traveller player(Career().clear(the_forest, true));
  EXPECT_THAT(player.text(), AllOf(HasSubstr("100%"), HasSubstr("123 / 123"), HasSubstr("Crowned"),
                                   HasSubstr("The secret stage is open")));
}

TEST(StageBox, DescribesATileThatIsNotCleared) {
  Traveller player{Career()};
  const Stage& stage = shipped().content.stage[stage_named("first_light")];
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("First Light\nThe Glade\n"), HasSubstr(stage.about),
                    HasSubstr("-\nHigh score\n-\nBest time\n"), HasSubstr("Stars: 0 of 3"),
                    HasSubstr("Goal " + clock_text(core::to_ticks(stage.time_goal))),
                    Not(HasSubstr("Cleared")), Not(HasSubstr("Earned")), Not(HasSubstr("Piece found"))));
}

TEST(StageBox, ShowsTheRecordAndEachMarkThatIsEarned) {
  const Record record{.score = 4321, .time = 750, .stars = {.unharmed = true, .orb = true}, .piece = true};
  Traveller player(Career().clear(the_forest, false).clear("moth_meadow", record).on("moth_meadow"));
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("Cleared"), HasSubstr("4321\nHigh score\n12.50\nBest time\n"),
                    HasSubstr("Stars: 2 of 3"), HasSubstr("Earned: Blue orb"), HasSubstr("Earned: No deaths"),
                    Not(HasSubstr("Earned: Goal")), HasSubstr("Piece found")));
}

TEST(StageBox, ShowsNoRankForABoss) {
  Traveller player(Career().clear(the_forest, false).on("bogwallow"));
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("Boss beaten"), HasSubstr("1000\nHigh score"), Not(HasSubstr("Rank")),
                    Not(HasSubstr("Stars:")), Not(HasSubstr("Blue orb"))));
}

TEST(StageBox, HintsAtAPieceOnlyOnceTheWorldIsCleared) {
  Career career = three_cleared().clear("beetle_bounce").clear("toadstool_hop").on("moth_meadow");
  EXPECT_THAT(Traveller(career).text(), Not(HasSubstr("hidden here")));
  EXPECT_THAT(Traveller(career.clear(the_forest, false)).text(), HasSubstr("A piece is hidden here"));
}

TEST(MapWalking, TapsAreBufferedAndLeadIntoAStage) {
  for (const auto& [right, up, jump] :
       {std::array{"Right", "W", "Z"}, std::array{"pad:dpright", "pad:dpup", "pad:a"}}) {
    Traveller player(three_cleared());
    for (const char* control : {right, right, up, jump}) {
      player.hold(control);
      player.wait(1);
    }
    player.wait(60);
    EXPECT_EQ(player.stage_in_play(), "beetle_bounce") << right;
  }
}

TEST(MapWalking, AHeldDirectionWalksOnUntilThePathEnds) {
  Traveller player(three_cleared());
  player.hold("D", 8);
  player.wait(30);
  EXPECT_EQ(player.tile(), "thorny_lane");
  player.hold("D", 20);
  player.hold("A", 60);
  EXPECT_EQ(player.tile(), "first_light");
}

TEST(MapWalking, AClickWalksToATileAndAnotherEntersIt) {
  Traveller player(three_cleared(), Device::mouse);
  player.click_on("Beetle Bounce");
  player.wait(90);
  EXPECT_EQ(player.tile(), "beetle_bounce");
  EXPECT_EQ(player.screen(), "map");
  player.click_on("Beetle Bounce");
  player.wait(2);
  EXPECT_EQ(player.stage_in_play(), "beetle_bounce");
}

TEST(MapWalking, ARefusalSaysWhy) {
  Traveller player{Career()};
  player.hold("Up", 2);
  EXPECT_THAT(player.text(), HasSubstr("no path that way"));
  player.click_on("The Old Oak");
  player.wait(1);
  EXPECT_THAT(player.text(), HasSubstr("Clear a stage beside it"));
  player.wait(180);
  player.hold("Right", 2);
  EXPECT_THAT(player.text(), HasSubstr("Clear a stage beside it"));
  EXPECT_EQ(player.tile(), "first_light");
}

TEST(MapWalking, ThePressThatEndsAPauseEntersNothing) {
  Traveller player(Career(), Device::pad);
  for (const MenuKey key : {MenuKey::accept, MenuKey::back}) {
    player.pause();
    player.press(key);
    player.wait(10);
    EXPECT_EQ(player.screen(), "map");
  }
}

TEST(Satchel, SaysWhatOpensAllThatIsShut) {
  Traveller player{Career()};
  player.open_satchel();
  EXPECT_THAT(player.text(), HasSubstr("still to find: 9"));
  player.choose("The secret stage");
  player.press(MenuKey::next_tab);
  player.choose("The Clocktower");
  EXPECT_THAT(player.text(), HasSubstr("Beat the last boss"));
  player.press(MenuKey::next_tab);
  player.choose("Toadstool Cap");
  player.wait(5);
  EXPECT_THAT(player.text(), HasSubstr("clear its secret stage"));
  EXPECT_EQ(player.now().progress.costume, std::nullopt);
  player.press(MenuKey::next_tab);
  EXPECT_THAT(player.text(), AllOf(HasSubstr("1.3%"), HasSubstr("Any 77"), HasSubstr("0 / 84")));
  player.back();
  player.wait(2);
  EXPECT_EQ(player.screen(), "map");
}

TEST(Satchel, AnyHandsDressPipSwitchTheGhostTravelAndOpenTheSecret) {
  for (const Device hands : all_hands) {
    Traveller player(
        Career().clear(the_forest, true).clear("bramble_crown", {.score = 777}).clear("teeth").on("teeth"),
        hands);
    player.open_satchel("Wardrobe");
    player.choose("Toadstool Cap");
    player.wait(2);
    player.choose("Race your best");
    player.wait(2);
    EXPECT_EQ(player.now().progress.costume, the_forest);
    EXPECT_FALSE(player.now().progress.ghosts);
    player.back();
    player.wait(2);
    player.open_satchel("Worlds");
    player.choose("The Forest");
    player.wait(5);
    EXPECT_EQ(player.tile(), "first_light");
    player.open_satchel();
    player.wait(60);
    EXPECT_THAT(player.text(), HasSubstr("777\nHigh score"));
    player.choose("Play The Bramble Crown");
    player.wait(2);
    EXPECT_EQ(player.stage_in_play(), "bramble_crown");
  }
}

TEST(MapLayout, AReplayKeepsClearOfTheViewer) {
  Traveller player(three_cleared(), Device::keyboard, {640, 360});
  player.hold("Right", 40);
  player.save_and_quit();
  player.choose("Replays");
  player.press(MenuKey::accept);
  player.wait(20);
  EXPECT_EQ(player.screen(), "replay");
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("World score"), HasSubstr("High score"), Not(HasSubstr("Satchel"))));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

void expect_a_cheap_frame(const gfx::Scene& scene, const std::string& where) {
  std::size_t triangles = 0;
  int draws = 0;
  for (const gfx::Batch& batch : scene.batches()) {
    triangles += batch.instances.size() * batch.mesh->indices.size() / 3;
    draws += int{!batch.instances.empty()};
  }
  EXPECT_LE(triangles, 20'000) << where;
  EXPECT_LE(draws, 80) << where;
}

TEST(MapLayout, EveryStageFitsItsBoxAndEveryViewIsCheap) {
  const Content& content = shipped().content;
  for (const Ref<World> world : content.world.refs()) {
    Career career = Career().clear(the_forest, true).clear(the_tower, true);
    Traveller player(career.on(content.stage.id(content.world[world].first)), Device::keyboard, {640, 360});
    for (const Ref<Stage> tile : tiles_of(content, world)) {
      while (const auto way = way_towards(content, player.now(), tile)) {
        player.hold(std::array{"Up", "Down", "Left", "Right"}[static_cast<int>(*way)]);
        player.app().frame(0.25F);
        player.wait(2);
      }
      EXPECT_THAT(player.layout_faults(), IsEmpty()) << content.stage.id(tile);
      expect_a_cheap_frame(player.app().compose(gfx::Preset::low), content.stage.id(tile));
    }
  }
}

}  // namespace
}  // namespace trails
