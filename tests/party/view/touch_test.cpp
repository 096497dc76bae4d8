#include "party/view/table.hpp"

namespace party {
namespace {

using testing::UnorderedElementsAreArray;

constexpr ui::Device finger = ui::Device::touch;

void tap(Table& table, std::string_view text) {
  table.choose(text, ui::MenuKey::accept);
  table.wait(2);
}

void press(Table& table, std::string_view action) {
  table.touch({{0, table.zone_of(action)}});
  table.touch({}, 2);
}

std::set<std::string> actions_on(Table& table) {
  std::set<std::string> actions;
  for (const ui::Zone& zone : table.app().ui.touch.zones()) {
    if (!zone.action.empty()) actions.insert(zone.action);
  }
  return actions;
}

void expect_to_fit(Table& table) {
  EXPECT_THAT(table.layout_faults(), IsEmpty()) << table.text();
}

TEST(Touch, PartyStartsAgainstCpusFromTheLobby) {
  Table table(finger);
  table.choose("Party");
  table.wait(30);
  expect_to_fit(table);
  table.choose("Board");
  table.choose("Player 2");
  expect_to_fit(table);
  table.choose("Just a minigame");
  table.wait(20);
  expect_to_fit(table);
  table.choose("A whole match");
  table.wait(20);
  table.choose("Start");
  table.wait_for([&] { return actions_on(table).contains("act"); });
  table.wait(40);
  expect_to_fit(table);
  press(table, "act");
  const State state = table.now();
  EXPECT_EQ(std::ranges::count_if(state.players, &Player::person), 1);
  EXPECT_NE(state.now<RollOff>()->faces[0], 0);
}

TEST(Touch, PartyLetsAPadJoin) {
  Table table(finger);
  table.choose("Party");
  table.plug(0);
  table.hold("pad0:a");
  table.choose("Just a minigame");
  table.wait(20);
  table.choose("Lighthouse");
  table.wait(40);
  expect_to_fit(table);
  press(table, "act");
  table.hold("pad0:a");
  table.wait_for([&] { return table.screen() == "minigame"; });
  table.wait(40);
  EXPECT_TRUE(actions_on(table).contains("move"));
  expect_to_fit(table);
}

TEST(Touch, PartyDescribesAnItemBeforeUsingIt) {
  State state = questions().at(Topic::turn);
  state.players[state.go.seat].bag = {item("backspring"), item("twin_dice"), item("gate_key")};
  for (Player& player : state.players) {
    player.coins = 188;
    player.stars = 12;
    player.leaden = true;
  }
  Table table(state, finger);
  table.wait(40);
  table.choose("Gate Key");
  expect_to_fit(table);
  table.choose("Backspring");
  table.choose("Backspring");
  table.wait(20);
  EXPECT_EQ(table.screen(), "rival");
  expect_to_fit(table);
  tap(table, "Back");
  table.choose("Twin Dice");
  table.wait(2);
  EXPECT_TRUE(table.shows("Roll two dice."));
  EXPECT_EQ(table.now().go.dice, 1);
  tap(table, "Use");
  EXPECT_EQ(table.now().mover().bag.size(), 2);
}

TEST(Touch, PartyLooksDownAPathBeforeTakingIt) {
  Table table(questions().at(Topic::path), finger);
  table.wait(20);
  for (const char* way : {"Path 2", "Path 1"}) {
    table.choose(way);
    table.wait(2);
    EXPECT_EQ(table.focused(), way);
  }
  tap(table, "Go");
  EXPECT_NE(table.screen(), "path");
}

TEST(Touch, PartyMapFollowsAFinger) {
  Table table(questions().at(Topic::turn), finger);
  table.wait(20);
  tap(table, "Map");
  table.wait(90);
  expect_to_fit(table);
  const std::string at_the_start = table.text();
  table.click(table.app().ui.screen().centre());
  table.wait(2);
  EXPECT_NE(table.text(), at_the_start);
  tap(table, "Zoom in");
  table.wait(60);
  expect_to_fit(table);
  std::set<std::string> seen;
  for (int stroke = 0; stroke < 4; ++stroke) {
    table.drag({200, 200}, {300, 160});
    seen.insert(table.text());
  }
  EXPECT_GT(seen.size(), 1);
  tap(table, "Back");
  EXPECT_EQ(table.screen(), "turn");
}

TEST(Touch, PartyHurriesWhileHeld) {
  Table table(finger);
  table.start_match({"humans=0"});
  table.wait(2);
  const core::Tick before = table.tick();
  table.touch({{0, table.zone_of("hurry")}}, 20);
  EXPECT_GT(table.tick() - before, 60);
}

TEST(Touch, PartySwitchesToQuickCpus) {
  Table table(
      first_state([](const State& state) { return state.now<Stride>() != nullptr && state.go.seat != 0; }),
      finger);
  table.wait(30);
  expect_to_fit(table);
  press(table, "other");
  const core::Tick before = table.tick();
  table.wait(10);
  EXPECT_GT(table.tick() - before, 20);
}

TEST(Touch, PartyStopsTheClocksHand) {
  Table table(
      first_state([](const State& state) { return state.go.seat == 0 && state.now<ClockStop>() != nullptr; }),
      finger);
  table.wait_for([&] { return actions_on(table).contains("act"); });
  table.wait(70);
  press(table, "act");
  EXPECT_GE(table.now().now<ClockStop>()->spin, Spin::slowing);
}

TEST(Touch, PartyMinigamesHaveOnlyTheirOwnControls) {
  Table table(finger);
  for (const std::string& id : rulebook().content.minigame.ids) {
    SCOPED_TRACE(id);
    table.start_match({"minigame=" + id, "night=true"});
    table.wait(30);
    expect_to_fit(table);
    press(table, "act");
    table.let_a_bot_play(480);
    table.touch({});
    ASSERT_EQ(table.screen(), "minigame");
    expect_to_fit(table);

    const Contest contest = table.now().contest.value();
    const auto& controls = rulebook().content.minigame[contest.game].controls;
    const Handling& own = contest.round.sides[0] == 1 ? controls.back() : controls.front();
    std::vector<std::string> expected;
    if (!own.move.empty()) expected = {"move"};
    if (id == "bell_choir") expected = {"move_up", "move_left", "move_down", "move_right"};
    if (!own.act.empty()) expected.emplace_back("act");
    if (!own.other.empty()) expected.emplace_back("other");
    EXPECT_THAT(actions_on(table), UnorderedElementsAreArray(expected));
  }
}

TEST(Touch, PartyPractisesWithBothThumbs) {
  Table table(finger);
  table.start_match({"minigame=minute_hand"});
  table.wait(30);
  press(table, "other");
  table.wait_until([&] { return table.now().contest.value().phase == Phase::playing; });
  EXPECT_EQ(table.screen(), "practice");
  expect_to_fit(table);
  const Vec2 thumb = table.zone_of("move");
  table.touch({{0, thumb}});
  table.touch({{0, thumb + Vec2(60, 0)}, {1, table.zone_of("other")}}, 2);
  EXPECT_GT(table.seating().controls(0).stick("move").x, 0.9F);
  EXPECT_TRUE(table.seating().controls(0).held("other"));
  table.touch({});
  press(table, "survey");
  table.wait_for([&] { return table.screen() == "rules_card"; });
}

}  // namespace
}  // namespace party
