// Every screen of Trails, at its most crowded, at every size.
#include "trails/map_view/traveller.hpp"

namespace trails {
namespace {

struct Display {
  std::string_view name;
  Device hands;
  Vec2 size;
  std::string_view settings;
};

std::ostream& operator<<(std::ostream& out, const Display& display) {
  return out << display.name;
}

const std::array<Display, 6> displays{{
    {"Smallest", Device::pad, {640, 360}, ""},
    {"SmallestWithLargeText", Device::keyboard, {640, 360}, "[picture]\ninterface_scale = 1.25\n"},
    {"Usual", Device::keyboard, {1280, 720}, ""},
    {"Ultrawide", Device::mouse, {3440, 1440}, ""},
    {"Widest", Device::keyboard, {3840, 1080}, ""},
    {"Phone", Device::touch, support::phone_screen, ""},
}};

struct TrailsLayout : testing::TestWithParam<Display> {
  static Traveller resuming(const Career& career) {
    return Traveller(career, GetParam().hands, GetParam().size, GetParam().settings);
  }

  static void expect_to_fit(Traveller& player, std::string_view screen) {
    EXPECT_EQ(player.screen(), screen);
    EXPECT_THAT(player.layout_faults(), IsEmpty());
  }

  static void read_tale(Traveller& player) {
    for (int presses = 0; presses < 12 && player.screen() == "tale"; ++presses) {
      expect_to_fit(player, "tale");
      player.choose("Next", MenuKey::accept);
      player.wait(12);
    }
    expect_to_fit(player, "map");
  }

  static void rummage(Traveller& player) {
    player.open_satchel();
    for (const std::string_view tab : {"Worlds", "Wardrobe", "Completion", "Puzzle"}) {
      player.choose(tab, MenuKey::next_tab);
      player.wait(20);
      expect_to_fit(player, "satchel");
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, TrailsLayout, testing::ValuesIn(displays),
                         [](const auto& each) { return std::string(each.param.name); });

TEST_P(TrailsLayout, TheOpeningAndAnEmptySatchelFit) {
  Traveller player(GetParam().hands, GetParam().size);
  if (!GetParam().settings.empty()) player.relaunch_with_settings(GetParam().settings);
  player.choose("Trails");
  player.wait(20);
  expect_to_fit(player, "new_game");
  player.choose("Set out");
  player.wait(20);
  read_tale(player);
  rummage(player);
}

TEST_P(TrailsLayout, TheEndingAndAFullSatchelFit) {
  Career career = master().on("midnight_cuckoo");
  career.state.progress.deaths = 99'999;
  career.state.activity = Tale{the_tower, true};
  Traveller player = resuming(career);
  read_tale(player);
  rummage(player);
}

TEST_P(TrailsLayout, ACardAFullHudAndThePauseMenuFit) {
  Career career = inside("change_ringing", Career().clear(the_forest, true).clear(the_tower, false));
  std::erase_if(career.state.progress.records,
                [&](const Record& record) { return record.stage == career.state.tile; });
  Attempt& attempt = std::get<Play>(career.state.activity).attempt;
  attempt.clock = 59 * 60 * core::ticks_per_second;
  attempt.deaths = 999;
  attempt.life.embers = 25;
  attempt.life.orb = attempt.life.piece = true;
  attempt.life.bell = 600;
  Traveller player = resuming(career);
  expect_to_fit(player, "stage");
  if (GetParam().hands == Device::touch) {
    player.touch({{0, player.zone_of("restart")}});
    player.touch({});
  } else {
    player.hold("R");
  }
  player.wait(4);
  EXPECT_THAT(player.text(), HasSubstr("Blue orb"));
  expect_to_fit(player, "stage");
  player.pause();
  player.wait(20);
  expect_to_fit(player, "pause");
}

TEST_P(TrailsLayout, ABossFightFits) {
  Traveller player = resuming(inside("midnight_cuckoo", master()));
  for (int look = 0; look < 5; ++look) {
    expect_to_fit(player, "stage");
    player.let_a_bot_play(90);
    player.wait(1);
  }
}

TEST_P(TrailsLayout, ATallyWithEveryNoteFits) {
  const Stage& stage = shipped().content.stage[stage_named("first_light")];
  const Course course = shipped().content.course(stage);
  const Attempt slower = follow(course, "d600" + stage.proof.orb);
  for (const int deaths : {0, 999}) {
    Career career =
        Career().clear("first_light", {.score = 1000, .time = slower.clock, .ghost = slower.route.value()});
    Tally tally{.play = {stage_named("first_light"), follow(course, stage.proof.orb)},
                .score = {.clear = 1000, .total = 99'999},
                .stars = {deaths == 0, true, true},
                .before = career.state.progress.records.front()};
    tally.play.attempt.deaths = deaths;
    tally.play.attempt.life.piece = true;
    career.state.activity = tally;
    Traveller player = resuming(career);
    player.wait(170);
    EXPECT_THAT(player.text(),
                AllOf(HasSubstr("ahead of the ghost"), HasSubstr("piece found"), HasSubstr("Next stage")));
    expect_to_fit(player, "tally");
    player.choose("Retry");
    player.wait(4);
    expect_to_fit(player, "stage");
  }
}

}  // namespace
}  // namespace trails
