#include "party/view/table.hpp"

namespace party {
namespace {

TEST(Items, OneIsAimedAtARivalByKeyboardMouseOrPad) {
  for (const ui::Device hands : {ui::Device::keyboard, ui::Device::mouse, ui::Device::pad}) {
    State state = first_question(Topic::turn);
    state.players[0].bag = {item("lead_boots")};
    Table table(state, hands);
    table.choose("Lead Boots");
    table.back();
    EXPECT_EQ(table.screen(), "turn");
    table.choose("Lead Boots");
    table.choose("Wren");
    table.wait(200);
    EXPECT_TRUE(table.now().players[2].leaden);
    EXPECT_THAT(table.now().players[0].bag, IsEmpty());
  }
}

TEST(Items, AShopSaysWhyOneCannotBeBoughtAndIsLeftWithBack) {
  State state = first_question(Topic::shop);
  state.players[0].coins = 7;
  Table table(state);
  table.reach("Triple Dice");
  const Command buy{.verb = Verb::buy, .item = item("triple_dice")};
  EXPECT_THAT(table.text(),
              HasSubstr(assets().texts(Party::refusal(rulebook().content, state, 0, buy).value())));
  table.press(ui::MenuKey::accept);
  table.wait(5);
  EXPECT_EQ(table.screen(), "shop");
  table.pause();
  table.choose("Resume");
  table.wait(2);
  table.hold("Left Shift");
  table.wait(5);
  EXPECT_NE(table.screen(), "shop");
  EXPECT_EQ(table.now().players[0].bag, state.players[0].bag);
}

TEST(ParcelCart, ShowsTheTurnsOnWhichAnOrderWouldCome) {
  State state = first_question(Topic::cart);
  state.turn = 2;
  state.turns = 10;
  state.clock = {.turn = 2};
  EXPECT_THAT(Table(state).text(), HasSubstr("On turn 7, and 13 if the match lasts"));
}

TEST(TurnOrder, EachPathOfAJunctionCanBePointedAtAndSaysWhereItEnds) {
  const State state = first_state([](const State& each) {
    const auto* question = each.now<Question>();
    return question != nullptr && question->seat == 0 && question->topic == Topic::path &&
           each.go.steps == 1 &&
           std::ranges::all_of(choices(rulebook().content, each, 0), [&](const Choice& way) {
             return is_space(each.board[way.command.place].kind);
           });
  });
  for (const Choice& choice : choices(rulebook().content, state, 0)) {
    const Node& node = state.board[choice.command.place];
    const Vec2 way = core::unit(node.at - state.board[state.mover().place].at);
    Table table(state);
    const std::string ending = assets().texts("place." + std::string(core::name_of(node.kind)));
    std::vector<std::string> keys;
    if (std::abs(way.x) > 0.38F) keys.emplace_back(way.x > 0 ? "D" : "A");
    if (std::abs(way.y) > 0.38F) keys.emplace_back(way.y > 0 ? "S" : "W");
    table.hold_together(keys);
    EXPECT_THAT(table.text(), HasSubstr("Could end on\n" + ending + "\n"));
    table.hold("Space");
    table.wait(40);
    EXPECT_EQ(table.now().players[0].place, choice.command.place);
  }
}

TEST(TurnOrder, TheMapNamesPlacesAndGivesTheQuestionBack) {
  Table table(first_question(Topic::turn));
  table.hold("Q");
  table.wait(2);
  EXPECT_THAT(table.text(), HasSubstr("The start\n"));
  table.hold("A", 40);
  EXPECT_THAT(table.text(), Not(HasSubstr("The start\n")));
  table.back();
  table.wait(2);
  EXPECT_EQ(table.focused(), "Roll");
}

TEST(Minigames, APracticeCountsForNothing) {
  Table table;
  table.start_match({"minigame=lamplighters"});
  table.wait(5);
  table.hold("Left Shift");
  table.hold("D", 120);
  EXPECT_EQ(table.screen(), "practice");
  EXPECT_GT(table.now().contest->round.scores[0], 0);
  table.hold("Q");
  table.wait(2);
  EXPECT_EQ(table.screen(), "rules_card");
  table.hold("Space");
  table.wait_for([&] { return table.screen() == "minigame"; });
  EXPECT_EQ(table.now().contest->round.age, 0);
}

Tick ticks_while_holding(Table& table, std::string_view key) {
  const Tick before = table.tick();
  table.hold(key, 20);
  return table.tick() - before;
}

TEST(Hurrying, SpeedsUpACpusGoButNotAPersonsMinigame) {
  Table table(
      first_state([](const State& state) { return state.go.seat != 0 && state.now<Roll>() != nullptr; }));
  EXPECT_EQ(ticks_while_holding(table, "X"), 20);
  table.hold("Left Shift");
  EXPECT_GT(ticks_while_holding(table, "X"), 40);
  EXPECT_THAT(table.text(), HasSubstr("Quick CPUs: on"));
  EXPECT_GT(ticks_while_holding(table, "F"), 80);

  table.start_match({"minigame=lamplighters"});
  table.let_a_bot_play(400);
  EXPECT_EQ(ticks_while_holding(table, "F"), 20);
}

TEST(Hurrying, ADuelBetweenCpusRunsFastUnlessNobodyIsWaiting) {
  State state = first_state([](const State& each) { return each.contest && !each.contest->round.plays(0); });
  Table waiting(state);
  EXPECT_GT(ticks_while_holding(waiting, "X"), 40);
  state.players[0].person = false;
  Table watching(state);
  EXPECT_EQ(ticks_while_holding(watching, "X"), 20);
}

TEST(Minigames, TheCardNamesThePrizeAndThePayoutGivesTheScores) {
  Table card(first_state([](const State& state) {
    return state.now<Playing>() != nullptr && state.now<Playing>()->purpose == Purpose::turn;
  }));
  EXPECT_THAT(card.text(), HasSubstr(", for 10 coins\n"));

  State state = first_state([](const State& each) {
    return each.now<Payout>() != nullptr &&
           rulebook().content.minigame.id(each.contest->game) == "lamplighters";
  });
  state.contest->round.scores[2] = 137;
  EXPECT_THAT(Table(state).text(), HasSubstr("137\nWren\n"));
}

TEST(Finale, TheOwlListsThoseWhoShareABonusStar) {
  State state = first_state(
      [](const State& each) { return each.now<Bonus>() != nullptr && each.age > each.length / 2; });
  std::get<Bonus>(state.agenda.front()).winners = {true, false, true, true};
  EXPECT_THAT(Table(state).text(), HasSubstr("Sir Pell, Wren and Tansy!"));
}

TEST(Pausing, AMinigameWaitsAMomentBeforeItGoesOn) {
  Table table;
  table.start_match({"minigame=lamplighters"});
  table.let_a_bot_play(400);
  table.pause();
  table.choose("Resume");
  table.wait(2);
  EXPECT_EQ(ticks_while_holding(table, "D"), 0);
  EXPECT_THAT(table.text(), HasSubstr("Get ready"));
  table.wait(60);
  EXPECT_EQ(ticks_while_holding(table, "D"), 20);
}

TEST(Trophies, AMatchWithNoPersonSetsNoRecord) {
  Table table;
  table.start_match({"humans=0", "turns=10"});
  table.wait_until([&] { return table.screen() == "results"; });
  EXPECT_THAT(table.app().data.profile().records, IsEmpty());
  EXPECT_THAT(table.app().data.profile().trophies, IsEmpty());
}

TEST(ClockStop, TheActionButtonStopsTheHandAndAPauseSilencesIt) {
  Table table(first_state(
      [](const State& state) { return state.go.seat == 0 && state.now<ClockStop>() != nullptr; }));
  int ticks_heard = 0;
  table.app().audio.observe(
      [&](std::string_view id, const audio::Cue&) { ticks_heard += id == "hand_tick" ? 1 : 0; });
  table.wait(120);
  EXPECT_GT(std::exchange(ticks_heard, 0), 0);
  table.pause();
  ticks_heard = 0;
  table.wait(120);
  EXPECT_EQ(ticks_heard, 0);
  table.choose("Resume");
  table.wait(2);
  table.hold("Space");
  table.wait(2);
  EXPECT_EQ(table.now().now<ClockStop>()->spin, Spin::slowing);
}

TEST(LearnByPlaying, EachOfPartysLessonsComesOnceWhenItMatters) {
  const auto lesson = [](const char* id) { return assets().texts(std::string("lesson.") + id); };
  State state = first_question(Topic::turn);
  state.players[0].bag = {item("lead_boots")};
  state.clock.hour = Hour::night;
  Table table(state);
  EXPECT_TRUE(table.shows(lesson("goal")));
  table.choose("Lead Boots");
  table.choose("Wren");
  table.wait_for([&] { return table.shows(lesson("night")); });
  EXPECT_FALSE(table.shows(lesson("goal")));
}

TEST(Trophies, APersonWinsOneForAStarAndACpuWinsNone) {
  EXPECT_GE(assets().look.trophy.size(), 5);
  Table table(first_state([](const State& state) {
    const auto* question = state.now<Question>();
    return question != nullptr && question->seat != 0 && question->topic == Topic::star;
  }));
  const int stars = table.now().mover().stars;
  table.wait(400);
  ASSERT_EQ(table.now().mover().stars, stars + 1);
  EXPECT_THAT(table.app().data.profile().trophies, IsEmpty());

  Table buyer(first_question(Topic::star));
  buyer.choose("Buy the star");
  buyer.wait_for([&] { return buyer.shows("Trophy: A Star Is Bought"); });
}

TEST(SaveAnywhere, AMinigameResumesOnTheSameTick) {
  Table table(
      first_state([](const State& state) { return state.contest && state.contest->round.age == 500; }));
  table.hold("D", 120);
  table.pause();
  const core::Value paused = table.state();
  table.choose("Save and quit");
  table.relaunch();
  table.choose("Continue");
  EXPECT_EQ(table.state(), paused);
}

TEST(Replays, AMatchIsWatchedAgainToWhereItWasLeft) {
  Table table;
  app::start_run(table.app(), table.game(), {table.game().setup_from({}), 5, "Ada"}, 0);
  table.let_a_bot_play(4000);
  table.pause();
  const core::Value left = table.state();
  const Tick ticks = table.tick();
  table.choose("Save and quit");
  table.choose("Replays");
  table.choose("Turn");
  table.wait_until([&] { return table.tick() == ticks; });
  EXPECT_EQ(table.state(), left);
}

}  // namespace
}  // namespace party
