// Every screen outside the camp, as crowded as it gets. camp_view/layout_test.cpp has the camp's.
#include "dash/run_view/track_table.hpp"
#include "dash/screens/first_choice.hpp"

namespace dash {
namespace {

class LevelLayout : public testing::TestWithParam<Vec2> {
 protected:
  static bool by_touch() { return GetParam() == support::phone_screen; }

  // Once panels have eased in and figures have counted up.
  void expect_tidy(std::string_view page) {
    for (int frame = 0; frame < 6; ++frame) table.app().frame(0.25F);
    table.wait(1);
    EXPECT_EQ(table.screen(), page);
    EXPECT_THAT(table.layout_faults(), IsEmpty()) << page;
  }

  // A full purse earns a trophy, whose toast would lie over the page.
  void earn_the_trophy_first() {
    table.resume(first_choice({"tansy"}, {"pip_soldier"}, 999));
    table.wait(30);
    table.choose(by_touch() ? "Play" : "Attack", ui::MenuKey::accept);
    table.wait(5);
  }

  Table table{by_touch() ? ui::Device::touch : ui::Device::keyboard, GetParam()};
};

TEST_P(LevelLayout, TheFrontPageASceneAndTheEnding) {
  table.choose("Dash & Duel");
  expect_tidy("new_game");
  table.back();
  Played game;
  game.clear_story(25);
  game.state.progress.distance = game.state.progress.rings = 1'234'567;
  game.state.activity = Talk{.stage = game.stage("the_last_hand"), .closing = true};
  table.resume(game.state);
  expect_tidy("scene");
  table.choose("Skip", ui::MenuKey::extra);
  expect_tidy("ending");
}

TEST_P(LevelLayout, EachKindOfRunAndLeavingIt) {
  earn_the_trophy_first();
  for (const std::string_view stage : {"", "bat_out_of_shaft_nine", "the_last_hand"}) {
    Played played = under_way(stage.empty() ? Mode::only_dash : Mode::stage, stage);
    played.level().sides.rings = 1234;
    played.level().sides.red_rings = 12;
    played.state.progress.records.fill(123'456);
    run_of(played).runner.meter = 1;
    lay(played, Type::fly, 90);
    table.resume(played.state);
    expect_tidy("play");
  }
  if (by_touch()) {
    table.touch({{0, table.zone_of("leave")}});
    table.touch({}, 2);
  } else {
    table.hold("G");
  }
  table.wait(2);
  expect_tidy("leave_level");
}

TEST_P(LevelLayout, AFullDuel) {
  earn_the_trophy_first();
  State state = first_choice({"dawn_dusk", "brunna_flint", "cadets"},
                             {"old_thatch", "straw_imp", "diamond_archer", "joker"}, 999);
  std::get<Level>(state.activity).sides.red_rings = 12;
  table.resume(state);
  expect_tidy("duel_orders");
  table.choose("Details", ui::MenuKey::extra);
  expect_tidy("duel_dossier");
  table.back();
  table.wait(2);
  table.choose(by_touch() ? "Aim" : "Attack", ui::MenuKey::accept);
  expect_tidy("duel_target");
  table.choose(by_touch() ? "Play" : "Old Thatch", ui::MenuKey::accept);
  table.wait(10);
  EXPECT_EQ(table.screen(), "duel");
  EXPECT_THAT(table.layout_faults(), IsEmpty());
}

TEST_P(LevelLayout, EachKindOfReckoningAndAFreedCard) {
  Played game;
  game.play_to_a_duel();
  game.lose_the_duel();
  const Reckoning beaten = *game.state.now<Reckoning>();
  const Outing stage{game.stage("bat_out_of_shaft_nine")};
  for (const auto& [bank, reckoning] : std::vector<std::pair<int, Reckoning>>{
           {40, beaten},
           {40, {.outing = stage, .verdict = Verdict::deadly, .distance = 700, .headway = 99}},
           {999'999,
            {.outing = {.rush = Rush::dash_and_duel},
             .verdict = Verdict::deadly,
             .distance = 123'456,
             .duels_won = 120,
             .gathered = 12'345,
             .banked = 12'345,
             .record = true}},
           {999'999,
            {.outing = stage,
             .distance = 1234,
             .gathered = 1234,
             .banked = 1234,
             .prize = 100'000,
             .medals = {true, true, true},
             .first_win = true,
             .freed = game.cards({"brunna_flint"})}}}) {
    game.state.progress.bank = bank;
    game.state.activity = reckoning;
    table.resume(game.state);
    expect_tidy("reckoning");
  }
  table.choose("Continue");
  expect_tidy("card_freed");
  EXPECT_THAT(table.app().audio.missing(), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(AnyScreen, LevelLayout,
                         testing::Values(Vec2(640, 360), Vec2(1280, 720), Vec2(3440, 1440),
                                         support::phone_screen));

}  // namespace
}  // namespace dash
