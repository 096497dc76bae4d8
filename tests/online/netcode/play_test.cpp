#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "table.hpp"

namespace netcode {
namespace {

constexpr support::Weather poor{.round_trip = 0.15, .jitter = 0.02, .loss = 0.05F};

core::Vec2 walker(const support::ExampleMatch& match) {
  return std::get<fireflies::Meadow>(match.state().activity).walkers[1];
}

TEST(Responsive, AGuestsOwnHeroAnswersOnTheNextFrame) {
  Table table;
  Caller& caller = table.join(poor);
  for (int trial = 0; trial < 20; ++trial) {
    caller.play = [](core::Tick /*tick*/) { return Input{}; };
    table.run(second);
    const float before = walker(caller.joining.value().predicted()).x;
    const int way = trial % 2 == 0 ? 1 : -1;
    caller.play = [way](core::Tick /*tick*/) { return tilted(way * 10'000); };
    caller.clock = 0.5F;
    table.run(1);
    EXPECT_GT((walker(caller.joining.value().predicted()).x - before) * core::to_float(way), 0) << trial;
  }
}

TEST(Responsive, NearlyEveryInputIsInTimeWithinEightKilobytesASecond) {
  Table table;
  const Caller& caller = table.join(poor);
  table.run(3 * second);
  const core::Tick start = table.match.tick();
  const net::Traffic before = caller.guest->link().traffic();
  table.run(30 * second);

  int late = 0;
  for (core::Tick tick = start; tick < table.match.tick(); ++tick)
    late += int{table.played[tick] != caller.play(tick)};
  EXPECT_LT(late, 30 * second / 50);
  EXPECT_TRUE(table.agrees(caller));
  EXPECT_EQ(caller.guest->resyncs(), 0);
  EXPECT_LT((caller.guest->link().traffic().sent - before.sent) / 30, 8000);
  EXPECT_LT((caller.guest->link().traffic().received - before.received) / 30, 8000);
}

TEST(Responsive, ASlowMachineDelaysItsInputAndGuessesLess) {
  Table table;
  Caller& caller = table.join(poor);
  table.run(2 * second);
  net::Joining<Example>& joining = caller.joining.value();
  EXPECT_EQ(joining.input_delay(), 0);

  net::InputDelay delay;
  for (int tick = 0; tick < 5 * second; ++tick) {
    delay.measure(0.001 * (16 - delay.ticks()), 16 - delay.ticks());
    delay.update(16);
  }
  EXPECT_NEAR(delay.ticks(), 10, 1);
  for (int tick = 0; tick < 5 * second; ++tick) {
    delay.measure(0.0001, 10);
    delay.update(16);
  }
  EXPECT_EQ(delay.ticks(), 0);
}

RC_GTEST_PROP(Responsive, EveryCommandRunsOnceAndInOrderInAnyWeather, ()) {
  Table table;
  Caller& caller = table.join({.round_trip = *rc::gen::inRange(0, 200) / 1000.0,
                               .jitter = *rc::gen::inRange(0, 60) / 1000.0,
                               .loss = core::to_float(*rc::gen::inRange(0, 15)) / 100,
                               .lossy = *rc::gen::arbitrary<bool>()});
  std::vector<Input> sent;
  caller.play = [&](core::Tick tick) {
    Input input = tilted(tick);
    if (tick % 7 == 0) input.command = fireflies::Leave{};
    return input.command ? sent.emplace_back(input) : input;
  };
  table.run(second);
  const support::Weather usual = table.network.weather_of(0);
  table.network.weather_of(0).round_trip += 0.6;
  table.run(second / 2);
  table.network.weather_of(0) = usual;
  table.run(second);
  caller.play = [](core::Tick /*tick*/) { return Input{}; };
  table.run(2 * second);

  std::erase_if(table.played, [](const Input& input) { return !input.command; });
  RC_ASSERT(sent.size() > 5U);
  RC_ASSERT(table.played == sent);
  RC_ASSERT(table.agrees(caller));
}

RC_GTEST_PROP(Responsive, AnyFramesReadBackAsTheyWereWritten,
              (const std::vector<std::array<core::Bytes, 2>>& ticks)) {
  net::FrameWriter writer;
  std::vector<net::Frame> frames;
  for (const auto& [one, other] : ticks) {
    writer.add(frames.emplace_back(net::Frame{one, other}));
    net::Frame nudged{one, other};
    if (!one.empty()) nudged[0][other.size() % one.size()] ^= 1U;
    writer.add(frames.emplace_back(nudged));
  }
  RC_ASSERT(net::read_frames(writer.bytes()) == frames);
}

TEST(Ping, EveryoneSeesTheGuestsAndTheHostHasNone) {
  Table table;
  const Caller& caller = table.join({.round_trip = 0.2});
  table.run(3 * second);
  for (const std::vector<net::Player>& players : {table.host().players(), caller.guest->players()}) {
    EXPECT_EQ(players.at(0).ping, std::nullopt);
    EXPECT_NEAR(players.at(1).ping.value(), 215, 20);
    EXPECT_EQ(players.at(1).name, "Zoë");
  }
}

TEST(Ping, AboveTheLimitIsWarnedAfterFiveSecondsAndRemovedAfterTen) {
  Table table;
  const Caller& caller = table.join({.round_trip = 0.4});
  table.run(5 * second - 10);
  EXPECT_FALSE(table.host().players()[1].warned);
  table.run(2 * second);
  EXPECT_TRUE(caller.guest->players().at(1).warned);
  table.run(3 * second);
  EXPECT_TRUE(table.host().is_playing(1));
  table.run(second);
  EXPECT_EQ(caller.reason(), Reason::high_ping);
  EXPECT_NEAR(std::stoi(caller.guest->parting().value().detail), 415, 20);
  EXPECT_EQ(table.join().reason(), std::nullopt);
}

TEST(Ping, JustUnderTheLimitPlaysOnAndAWarningCanPass) {
  Table table;
  const Caller& caller = table.join({.round_trip = 0.26});
  table.run(12 * second);
  EXPECT_FALSE(table.host().players()[1].warned);
  table.network.weather_of(0).round_trip = 0.4;
  table.run(4 * second);
  EXPECT_TRUE(table.host().players()[1].warned);
  table.network.weather_of(0).round_trip = 0.1;
  table.run(10 * second);
  EXPECT_FALSE(table.host().players()[1].warned);
  EXPECT_EQ(caller.reason(), std::nullopt);
}

TEST(Ping, OneSpikeRemovesNobody) {
  for (const bool lossy : {true, false}) {
    Table table;
    const Caller& caller = table.join({.round_trip = 0.15, .lossy = lossy});
    table.run(6 * second);
    table.network.weather_of(0).round_trip = 2;
    table.run(second);
    table.network.weather_of(0).round_trip = 0.15;
    for (int frame = 0; frame < 12 * second; ++frame) {
      table.run(1);
      ASSERT_FALSE(table.host().players()[1].warned);
    }
    EXPECT_TRUE(table.agrees(caller));
    EXPECT_EQ(table.played.back(), caller.play(table.match.tick() - 1));
  }
}

TEST(Resync, AGuestThatDiffersIsSentTheStateAndCarriesOn) {
  Table table;
  Caller& caller = table.join(poor);
  table.run(2 * second + 5);
  Example::State astray = table.match.state();
  astray.friends[0].jar += 5;
  table.match = {long_nights(), astray, table.match.tick()};
  table.run(10);
  EXPECT_EQ(caller.guest->resyncs(), 0);

  table.run(2 * second);
  caller.hashes.clear();
  table.run(5 * second);
  EXPECT_EQ(caller.guest->resyncs(), 1);
  EXPECT_EQ(table.host().resyncs(), 1);
  EXPECT_TRUE(table.agrees(caller));
  EXPECT_GT(caller.joining.value().predicted().tick(), table.match.tick());
}

TEST(Rejoining, TheHostsPauseHoldsEveryoneAndDropsNobody) {
  Table table;
  const Caller& caller = table.join(poor);
  table.run(second);
  table.paused = true;
  table.run(second);
  const core::Tick held = caller.joining.value().predicted().tick();
  table.run(90 * second);
  EXPECT_TRUE(caller.guest->host_paused());
  EXPECT_EQ(caller.joining.value().predicted().tick(), held);

  table.paused = false;
  table.run(3 * second);
  EXPECT_FALSE(caller.guest->host_paused());
  EXPECT_EQ(table.played.back(), caller.play(table.match.tick() - 1));
}

TEST(Rejoining, EachSideIsToldWhenTheOtherVanishes) {
  Table table;
  const Caller& caller = table.join();
  table.network.weather_of(0).cut = true;
  table.run(9 * second);
  EXPECT_EQ(caller.reason(), std::nullopt);
  table.run(2 * second);
  EXPECT_EQ(caller.reason(), Reason::host_lost);
  EXPECT_EQ(table.last_parting(), Reason::silent);
}

TEST(Rejoining, AGuestWhoHasCrashedNeedNotWaitToBeMissed) {
  Table table;
  table.join();
  table.network.weather_of(0).cut = true;
  table.run(4 * second);
  const Caller& again = table.join();
  table.run(second);
  EXPECT_TRUE(table.agrees(again));
}

TEST(OpeningAWorld, ClosingItTellsTheGuestsAndStopsListening) {
  Table table;
  const Caller& caller = table.join(poor);
  table.hosting.reset();
  table.run(second);
  EXPECT_EQ(caller.reason(), Reason::closed);
  EXPECT_FALSE(table.network.is_listening());
  EXPECT_EQ(table.join().reason(), Reason::unreachable);
}

}  // namespace
}  // namespace netcode
