#include <set>

#include "games/party/bot/bot.hpp"
#include "party/rules/rig.hpp"

namespace party {
namespace {

using enum core::BotLevel;

// What a CPU in the mover's seat answers to the question that is on.
Command cpus_answer(Rig& rig, core::BotLevel level = expert, core::Seed seed = 1) {
  Bot bot(level, rig.state.go.seat, seed);
  for (;; rig.tick()) {
    if (const auto command = bot.play(rig.content, rig.state).command) {
      EXPECT_EQ(rig.refusal(*command), "");
      return *command;
    }
  }
}

Rig stopped_by(Kind kind, int coins) {
  Rig rig(ring_with({kind}));
  if (kind == Kind::coach) rig.state.clock.hour = Hour::night;
  rig.me().coins = coins;
  rig.roll(2);
  return rig;
}

// Seat 0 has 30 coins and that item, and the star is at that place.
Rig with_item(std::string_view id, Place star) {
  Rig rig(ring_with());
  rig.state.star = star;
  rig.me().coins = 30;
  rig.me().bag = items({id});
  return rig;
}

Command use_of(std::string_view id, Seat rival = nobody) {
  return {Verb::use, item(id), rival};
}

TEST(Cpus, TheyPauseAMomentBeforeTheyAnswer) {
  Rig rig(ring_with());
  EXPECT_EQ(cpus_answer(rig).verb, Verb::roll);
  EXPECT_NEAR(core::to_seconds(rig.state.age), 0.4, 0.15);
}

TEST(Cpus, TheyTakeThePathToTheStar) {
  for (const core::BotLevel level : core::enum_values<core::BotLevel>) {
    for (const auto& [star, way] : {std::pair{3, 2}, {fork + 1, fork}}) {
      Rig rig(ring_with_fork(Kind::red));
      rig.state.star = star;
      rig.me().coins = 20;
      rig.roll(4);
      EXPECT_EQ(cpus_answer(rig, level).place, way);
    }
  }
}

// From place 1 the star is 6 steps away over a gear of 24 by day and 22 by night, or 10 by the road.
Board gear_or_road() {
  Board board = ring_with();
  board.gears = {{.exits = {25, 25}}};
  for (Place place = 1; place <= 24; ++place) board.places[place].gear = 0;
  board.places[24].next = {1};
  board.places[1].next.push_back(65);
  board.places[6].next.push_back(25);
  board.places[73].next.push_back(25);
  return board;
}

TEST(Cpus, TheyRouteWithTheClockInMind) {
  for (const bool dusk_is_next : {false, true}) {
    Rig rig(gear_or_road(), 1);
    rig.state.clock.turn = dusk_is_next ? 3 : 1;
    rig.state.star = 25;
    rig.me().coins = 20;
    rig.roll(1);
    EXPECT_EQ(cpus_answer(rig).place, dusk_is_next ? 65 : 2);
  }
}

TEST(Cpus, TheyAlwaysBuyTheStar) {
  Rig rig(ring_with());
  rig.state.star = 1;
  rig.me().coins = 20;
  rig.roll(1);
  for (core::Seed seed = 1; seed <= 20; ++seed) EXPECT_EQ(cpus_answer(rig, novice, seed).verb, Verb::accept);
}

TEST(Cpus, TheyShopButKeepThePriceOfANearStarAndBuyNothingOnTheLastTurn) {
  Rig rich = stopped_by(Kind::shop, 45);
  rich.state.clock.hour = Hour::night;
  EXPECT_EQ(cpus_answer(rich).item, item("star_lantern"));
  rich.state.turn = rich.state.turns;
  EXPECT_EQ(cpus_answer(rich).verb, Verb::decline);

  Rig saving = stopped_by(Kind::shop, 22);
  saving.state.star = 60;
  EXPECT_EQ(cpus_answer(saving).verb, Verb::buy);
  saving.state.star = 5;
  EXPECT_EQ(cpus_answer(saving).verb, Verb::decline);
}

TEST(Cpus, TheyUseAnItemWhenItBringsTheStarNearerAndOtherwiseKeepIt) {
  for (const auto& [id, target, useful, useless] : {std::tuple{"triple_dice", nobody, 14, 1},
                                                    {"backspring", 0, 78, 3},
                                                    {"star_lantern", nobody, 60, nowhere}}) {
    Rig rig = with_item(id, useful);
    EXPECT_EQ(cpus_answer(rig), use_of(id, target)) << id;
    rig.state.star = useless;
    EXPECT_EQ(cpus_answer(rig).verb, Verb::roll) << id;
  }
}

TEST(Cpus, TheyKeepALanternUntilTheyCanPayForTheStar) {
  Rig rig = with_item("star_lantern", 60);
  rig.me().coins = 19;
  EXPECT_EQ(cpus_answer(rig).verb, Verb::roll);
}

TEST(Cpus, TheyHinderARivalWhoIsAboutToReachTheStar) {
  for (const char* id : {"backspring", "lead_boots"}) {
    Rig rig = with_item(id, 42);
    rig.player(2).coins = 25;
    rig.player(2).stars = 1;
    EXPECT_EQ(cpus_answer(rig), use_of(id, 2));
  }
}

TEST(Cpus, TheySwapWhenTheRivalsAreBetterPlaced) {
  Rig rig = with_item("swap_stone", 57);
  rig.player(1).place = rig.player(2).place = 53;
  EXPECT_EQ(cpus_answer(rig), use_of("swap_stone"));
  rig.state.star = 4;
  EXPECT_EQ(cpus_answer(rig).verb, Verb::roll);
}

TEST(Cpus, TheySpendAKeyOnlyOnAGateThatLeadsToSomething) {
  for (const auto& [star, way] : {std::pair{3, 2}, {12, fork}}) {
    Rig rig(ring_with_fork(Kind::gate));
    rig.state.star = star;
    rig.me().coins = 20;
    rig.me().bag = items({"gate_key"});
    rig.roll(5);
    EXPECT_EQ(cpus_answer(rig).place, way);
  }
}

TEST(Cpus, TheyRobTheLeaderUnlessAWardIsInTheWay) {
  Rig rig = stopped_by(Kind::ghost, 10);
  rig.set_coins({10, 30, 30, 30});
  rig.player(2).stars = 2;
  rig.player(3).stars = 1;
  EXPECT_EQ(cpus_answer(rig), (Command{.verb = Verb::steal_coins, .rival = 2}));
  rig.me().coins = 50;
  EXPECT_EQ(cpus_answer(rig), (Command{.verb = Verb::steal_star, .rival = 2}));
  rig.player(2).bag = items({"ghost_ward"});
  EXPECT_EQ(cpus_answer(rig), (Command{.verb = Verb::steal_star, .rival = 3}));
}

TEST(Cpus, TheyTurnBellMagpieAndGauntletOnThoseWithMostToLose) {
  for (const auto& [id, target] : {std::pair{"ghost_bell", nobody}, {"magpie", 3}, {"gauntlet", 3}}) {
    Rig rig = with_item(id, 60);
    rig.set_coins({60, 10, 10, 40});
    rig.player(1).bag = items({"lead_boots"});
    rig.player(3).bag = items({"star_lantern"});
    rig.player(3).stars = 1;
    EXPECT_EQ(cpus_answer(rig), use_of(id, target)) << id;
  }
}

TEST(Cpus, TheLeaderWindsTheWatchEarlyAndTheOthersOnTheLastTurn) {
  for (const bool leads : {true, false}) {
    for (const int turn : {13, 20}) {
      Rig rig = with_item("odd_watch", 60);
      rig.state.turn = turn;
      rig.player(leads ? 0 : 1).stars = 1;
      EXPECT_EQ(cpus_answer(rig).verb == Verb::use, leads == (turn == 13));
    }
  }
}

TEST(Cpus, OfTheOwlsGiftsTheyTakeTheLanternUnlessTheyCouldNotPayForTheStar) {
  Rig rig(ring_with());
  rig.state.agenda = {Question{Topic::favour}};
  rig.me().coins = 25;
  EXPECT_EQ(cpus_answer(rig).item, item("star_lantern"));
  rig.me().coins = 4;
  EXPECT_EQ(cpus_answer(rig).coins, 20);
}

TEST(Cpus, TheyDiscardWhatIsWorthLeast) {
  Rig rig(ring_with({Kind::shop}));
  rig.me().bag = items({"triple_dice", "lead_boots", "star_lantern"});
  rig.roll(1);
  rig.answer({Verb::buy, item("twin_dice")});
  EXPECT_EQ(cpus_answer(rig), (Command{Verb::discard, item("lead_boots")}));
}

TEST(Cpus, ASeatsOwnLevelWinsAndANoviceIsTheOneToErr) {
  const auto errors = [](core::BotLevel built, core::BotLevel named) {
    Rig rig(ring_with_fork(Kind::red));
    rig.me().level = named;
    rig.roll(2);
    int count = 0;
    for (core::Seed seed = 1; seed <= 20; ++seed)
      count += cpus_answer(rig, built, seed).place == fork ? 1 : 0;
    return count;
  };
  EXPECT_EQ(errors(novice, expert), 0);
  EXPECT_GT(errors(expert, novice), 0);
}

TEST(Cpus, TheyPlayAWholeMatchOnEveryBoardWithoutARefusedCommand) {
  for (const std::string& board : shipped_games().board.ids) {
    Rig rig(party::Setup{
        .board = {board}, .turns = 10, .humans = 0, .cpus = {{expert, regular, novice, novice}}});
    std::vector<Bot> bots;
    bots.reserve(seat_count);
    for (const Seat seat : all_seats) bots.emplace_back(regular, seat, 1);
    for (int left = 3600 * core::ticks_per_second; left > 0 && !rig.over(); --left) {
      BySeat<Input> inputs;
      for (const Seat seat : all_seats) {
        inputs[seat] = bots[seat].play(rig.content, rig.state);
        ASSERT_FALSE(inputs[seat].command &&
                     Party::refusal(rig.content, rig.state, seat, *inputs[seat].command));
      }
      rig.tick(inputs);
    }
    EXPECT_TRUE(rig.over());
    EXPECT_GT(rig.count(Cause::star), 0);
    EXPECT_GT(rig.count(EventKind::item_used), 0);
  }
}

TEST(ParcelCart, ACpuOrdersTwinDiceWheneverItCanPay) {
  Rig rig = stopped_by(Kind::cart, 10);
  rig.state.turn = rig.state.turns;
  for (const core::BotLevel level : core::enum_values<core::BotLevel>) {
    EXPECT_EQ(cpus_answer(rig, level), (Command{Verb::buy, item("twin_dice")}));
  }
}

TEST(NightCoach, ACpuRidesWheneverItCanPay) {
  Rig rig = stopped_by(Kind::coach, 10);
  rig.state.star = 2;
  for (const core::BotLevel level : core::enum_values<core::BotLevel>) {
    EXPECT_EQ(cpus_answer(rig, level).verb, Verb::accept);
  }
}

struct Stop {
  Tick pressed_at = 0;
  float angle = 0;  // at the press
  bool won = false;
};

Stop cpus_stop(Rig& rig, const State& spinning, core::BotLevel level, core::Seed seed) {
  rig.state = spinning;
  Bot bot(level, 0, seed);
  Stop stop;
  while (const auto* hand = rig.state.now<ClockStop>()) {
    const Input input = bot.play(rig.content, rig.state);
    if (input.presses(Button::act)) stop = {rig.state.age, hand->angle};
    rig.send(0, input);
  }
  stop.won = rig.state.now<Transfer>() != nullptr;
  return stop;
}

Rig hand_spinning_for(int rank) {
  Rig rig(ring_with({Kind::clock_stop}));
  rig.set_coins({35 - 10 * rank, 30, 20, 10});
  rig.roll(1);
  return rig;
}

TEST(ClockStopCpu, ItUsuallyWinsAndLeastOftenAsTheLeader) {
  constexpr int tries = 600;
  for (const auto& [rank, expected] : {std::pair{0, 0.67}, {1, 0.77}, {3, 0.77}}) {
    Rig rig = hand_spinning_for(rank);
    const State spinning = rig.state;
    int wins = 0;
    for (core::Seed seed = 1; seed <= tries; ++seed)
      wins += cpus_stop(rig, spinning, regular, seed).won ? 1 : 0;
    EXPECT_NEAR(static_cast<double>(wins) / tries, expected, 0.04) << "rank " << rank;
  }
}

TEST(ClockStopCpu, EveryLevelCountsTheSameFramesBetween330And120Degrees) {
  Rig rig = hand_spinning_for(1);
  const State spinning = rig.state;
  std::set<Tick> presses;
  for (core::Seed seed = 1; seed <= 30; ++seed) {
    const Stop stop = cpus_stop(rig, spinning, novice, seed);
    EXPECT_EQ(cpus_stop(rig, spinning, expert, seed).pressed_at, stop.pressed_at);
    EXPECT_TRUE(stop.angle >= 330 || stop.angle <= 120) << stop.angle;
    // 13 of the 30 frames of a revolution count, so 128 take under ten revolutions.
    EXPECT_LT(stop.pressed_at, (16 + 10 * 30) * ticks_per_frame);
    presses.insert(stop.pressed_at);
  }
  EXPECT_GT(presses.size(), 20U);
}

}  // namespace
}  // namespace party
