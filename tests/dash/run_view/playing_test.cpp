#include "dash/run_view/track_table.hpp"
#include "games/dash/view/run/things.hpp"

namespace dash {
namespace {

struct Hands {
  ui::Device device;
  std::string left, right, jump, slide, boost, swap_next;
};

const std::array<Hands, 2> all_hands{
    {{ui::Device::keyboard, "A", "Right", "Space", "S", "Left Shift", "E"},
     {ui::Device::pad, "pad:dpleft", "pad:leftx+", "pad:a", "pad:b", "pad:x", "pad:rightshoulder"}}};

TEST(Running, KeysAndAPadSteerJumpSlideBoostAndSwap) {
  Played played = under_way(Mode::only_dash);
  run_of(played).runner.meter = 1;
  for (const Hands& hands : all_hands) {
    SCOPED_TRACE(hands.left);
    Table table(played.state, hands.device);
    wait_for_the_off(table);
    EXPECT_EQ(table.screen(), "play");
    const auto after = [&](const std::string& control, int ticks) {
      table.hold(control, 2);
      table.wait(ticks);
      return run_of(table).runner;
    };
    EXPECT_FLOAT_EQ(after(hands.left, 12).x, -lane_width);
    EXPECT_FLOAT_EQ(after(hands.right, 12).x, 0);
    EXPECT_GT(after(hands.jump, 8).y, 0.5F);
    table.wait(60);
    EXPECT_EQ(after(hands.slide, 4).gait, Gait::sliding);
    EXPECT_EQ(after(hands.swap_next, 2).slot, 1);
    EXPECT_THAT(table.text(), HasSubstr("Boost!"));
    EXPECT_GT(after(hands.boost, 2).boosting, 0);
    EXPECT_THAT(table.text(), HasSubstr("Boosting"));
  }
}

TEST(Swapping, OnlyARefusedSwapSaysWhy) {
  Table table(under_way(Mode::only_dash).state);
  const std::string why = table.app().ui.tr("refusal.swap_waiting");
  wait_for_the_off(table);
  table.hold("E");
  table.wait(4);
  EXPECT_THAT(table.text(), Not(HasSubstr(why)));
  table.hold("E");
  table.wait(2);
  EXPECT_THAT(table.text(), HasSubstr(why));
  EXPECT_THAT(table.layout_faults(), IsEmpty());
}

TEST(Types, TheWarningNamesTheButtonThatBringsInTheRightCard) {
  struct Need {
    Type type;
    std::string warning, key;
  };
  for (const Need& need : {Need{Type::fly, "Fly needed!\nQ\nSwap to Skye", "Q"},
                           Need{Type::power, "Power needed!\nE\nSwap to Sir Pell", "E"}}) {
    Played played = under_way(Mode::only_dash);
    lay(played, need.type, 60);
    Table table(played.state);
    wait_for_the_off(table);
    EXPECT_THAT(table.text(), HasSubstr(need.warning));
    EXPECT_THAT(table.layout_faults(), IsEmpty());
    table.hold(need.key);
    table.wait(2);
    EXPECT_THAT(table.text(), testing::AllOf(Not(HasSubstr("needed!")), HasSubstr(" ahead")));
  }
}

TEST(Types, ARouteIsOfferedWithItsSideAndNoAlarm) {
  Played played = under_way(Mode::only_dash);
  lay(played, Type::fly, 60, -1);
  Table table(played.state);
  wait_for_the_off(table);
  EXPECT_THAT(table.text(), testing::AllOf(HasSubstr("Fly route on the left"), Not(HasSubstr("needed!"))));
}

TEST(Types, ARouteThatNoCardCanTakeGoesUnannounced) {
  Played played = under_way(Mode::only_dash);
  played.level().sides.heroes[2].hp = 0;
  lay(played, Type::fly, 60, -1);
  Table table(played.state);
  wait_for_the_off(table);
  EXPECT_THAT(table.text(), Not(HasSubstr("route")));
}

TEST(Chases, TheHudShowsTheGap) {
  Table table(under_way(Mode::stage, "stop_thief").state);
  wait_for_the_off(table);
  for (int look = 0; look < 3; ++look) {
    table.wait(60);
    const std::string text = table.text();
    ASSERT_THAT(text, HasSubstr("Gap "));
    EXPECT_NEAR(std::stof(text.substr(text.find("Gap ") + 4)), to_metres(run_of(table).gap), 1.1F);
  }
}

TEST(Obstacles, EachWayOfLosingIsNamed) {
  const std::vector<std::pair<std::string, std::function<void(Played&)>>> losses{
      {"Crashed with no rings!", [](Played& played) { lay(played, "block", 0, 12); }},
      {"Down the hole!", [](Played& played) { lay(played, "pit", 0, 12); }},
      {"That one was deadly!", [](Played& played) { lay(played, "thorns", 0, 12); }},
      {"A chasm needs Fly!", [](Played& played) { lay(played, Type::fly, 12); }},
      {"Those walls need Power!", [](Played& played) { lay(played, Type::power, 12); }},
      {"They got away!", [](Played& played) {
         run_of(played).gap = to_span(played.content.run.widest_gap - 1);
         run_of(played).foes_speed = 30;
       }}};
  for (const auto& [words, arrange] : losses) {
    Played played = under_way(Mode::stage, "stop_thief");
    played.level().sides.rings = 0;
    arrange(played);
    Table table(played.state);
    wait_for_words(table, words);
    EXPECT_THAT(table.layout_faults(), IsEmpty()) << words;
  }
}

TEST(Lessons, OneComesAsItsObstacleNearsAndGoesOnceItIsHeeded) {
  Played played = under_way(Mode::only_dash);
  lay(played, "hurdle", 0, 60);
  lay(played, "beam", 0, 90);
  Table table(played.state);
  wait_for_the_off(table);
  EXPECT_THAT(table.text(), Not(HasSubstr("Jump over")));
  wait_for_words(table, "Jump over");
  table.hold("Space");
  table.wait(4);
  EXPECT_THAT(table.text(), Not(HasSubstr("Jump over")));
}

TEST(RunHud, NoTextIsCutOrOverlapsAtAnySize) {
  for (const Vec2 size : {Vec2(640, 360), Vec2(1024, 768), Vec2(2560, 720)}) {
    for (const std::string_view stage : {"", "bat_out_of_shaft_nine", "the_last_hand"}) {
      Played played = under_way(stage.empty() ? Mode::only_dash : Mode::stage, stage);
      played.level().sides.rings = 1234;
      played.level().sides.red_rings = 12;
      played.state.progress.records.fill(123'456);
      lay(played, Type::fly, 90);
      Table table(played.state, ui::Device::pad, size);
      for (int look = 0; look < 12; ++look) {
        table.let_a_bot_play(30);
        ASSERT_THAT(table.layout_faults(), IsEmpty()) << stage << " at " << size.x;
      }
      EXPECT_THAT(table.app().audio.missing(), IsEmpty());
    }
  }
}

TEST(Lessons, NoneSpeaksOfAnObstacleBehindTheNextOne) {
  Played played = under_way(Mode::only_dash);
  lay(played, "hurdle", 0, 25);
  lay(played, "hurdle", 0, 55);
  lay(played, "beam", 0, 64);
  Table table(played.state);
  wait_for_the_off(table);
  wait_for_words(table, "Jump over");
  run_until(table, 21);
  table.hold("Space");
  run_until(table, 50);
  EXPECT_THAT(table.text(), Not(HasSubstr("Slide under")));
  table.hold("Space");
  run_until(table, 58);
  EXPECT_THAT(table.text(), HasSubstr("Slide under"));
}

TEST(Lessons, NobodyIsToldToJumpWhatABoostWillSmash) {
  Played played = under_way(Mode::only_dash);
  run_of(played).runner.boosting = 600;
  lay(played, "hurdle", 0, 40);
  Table table(played.state);
  wait_for_the_off(table);
  run_until(table, 25);
  EXPECT_THAT(table.text(), Not(HasSubstr("Jump over")));
}

TEST(Lessons, AStageAllButStopsForAMoveUntilItIsFirstMade) {
  for (const Mode mode : {Mode::stage, Mode::only_dash}) {
    Played played = under_way(mode, "hedges_and_hay");
    played.level().sides.rings = 5;
    lay(played, "hurdle", 0, 20);
    lay(played, "hurdle", 0, 50);
    Table table(played.state);
    const auto ticks_in_ten_frames = [&] {
      const core::Tick before = table.tick();
      table.wait(10);
      return table.tick() - before;
    };
    wait_for_the_off(table);
    run_until(table, 16);
    EXPECT_EQ(ticks_in_ten_frames() < 4, mode == Mode::stage);
    if (mode != Mode::stage) continue;
    table.hold("Space", 8);
    run_until(table, 46);
    EXPECT_EQ(table.now().now<Level>()->sides.stumbles, 0);
    EXPECT_EQ(ticks_in_ten_frames(), 10);
  }
}

TEST(Boost, TheHudSaysWhenItWouldRamAndThatItDid) {
  Played played = under_way(Mode::stage, "hedges_and_hay");
  auto& run = run_of(played);
  run.itinerary.patterns.clear();
  run.track.end = 50'000;
  run.runner.meter = 1;
  Table table(played.state);
  wait_for_the_off(table);
  wait_for_words(table, "Ram them!");
  table.hold("Left Shift", 2);
  wait_for_words(table, "Rammed");
  EXPECT_THAT(table.layout_faults(), IsEmpty());
  EXPECT_THAT(table.app().audio.missing(), IsEmpty());
}

TEST(Obstacles, OneLooksAsItsZoneHasItOrElseAsItsKindDoes) {
  const Content& content = rulebook().content;
  const gfx::Models& models = support::collection().game("dash")->assets().models;
  const Ref<Obstacle> tunnel = content.obstacle.find("tunnel").value();
  EXPECT_EQ(obstacle_model_id(content, models, content.zone.find("downs").value(), tunnel),
            "track_downs_tunnel");
  EXPECT_EQ(obstacle_model_id(content, models, content.zone.find("mines").value(), tunnel), "track_tunnel");
}

}  // namespace
}  // namespace dash
