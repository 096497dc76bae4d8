#include "party/rules/rig.hpp"

namespace party {
namespace {

const ClockStop& hand_of(const Rig& rig) {
  return *rig.state.now<ClockStop>();
}

Rig spinning(const BySeat<int>& coins = {0, 10, 10, 10}) {
  Rig rig(ring_with({Kind::clock_stop}));
  rig.set_coins(coins);
  rig.roll(1);
  return rig;
}

void spin_up(Rig& rig) {
  while (hand_of(rig).spin == Spin::rising || rig.state.age % ticks_per_frame != 0) rig.tick();
}

void press_act(Rig& rig, Seat seat = 0) {
  Input input;
  input.press(Button::act);
  rig.send(seat, input);
}

// Seat 0, in last place with no coins, times its press so that the hand stops near that angle.
Player after_stopping_at(float angle, Hour hour, std::vector<Ref<Item>> bag = {}) {
  constexpr float run_on = 21;
  Rig rig = spinning();
  rig.state.clock.hour = hour;
  rig.me().bag = std::move(bag);
  spin_up(rig);
  // At the speed for last place, the hand passes every angle within a revolution.
  for (int frame = 0; frame < 60 && std::abs(hand_of(rig).angle + run_on - angle) > 3; ++frame) {
    for (Tick tick = 0; tick < ticks_per_frame; ++tick) rig.tick();
  }
  rig.idle_to(1, 1);
  EXPECT_EQ(rig.state.tally.clock_stop, 1);
  return rig.me();
}

TEST(ClockStop, TheHandComesToRestWhereItWasForetoldOnAnyTick) {
  for (const int coins : {0, 10, 50}) {
    Rig rig = spinning({coins, 5, 20, 20});
    spin_up(rig);
    for (int tick = 0; tick < 5; ++tick, rig.tick()) {
      Rig stopped = rig;
      press_act(stopped);
      while (hand_of(stopped).spin != Spin::stopped) stopped.tick();
      EXPECT_EQ(hand_of(stopped).angle, resting_angle(rig.content, rig.state, hand_of(rig)));
    }
  }
}

TEST(ClockStop, ByDayThePrizesAreTenFiveAndFifteenCoinsEachSixtyDegreesWide) {
  for (const auto& [centre, coins] : {std::pair{60.0F, 10}, {125.0F, 5}, {220.0F, 15}}) {
    for (const float off : {-26.0F, 0.0F, 26.0F})
      EXPECT_EQ(after_stopping_at(centre + off, Hour::day).coins, coins);
  }
  for (const float angle : {24.0F, 162.0F, 186.0F, 252.0F, 330.0F}) {
    EXPECT_EQ(after_stopping_at(angle, Hour::day).coins, 0) << angle;
  }
}

TEST(ClockStop, ByNightTheyAreItemsOrCoinsForAFullBag) {
  const auto full = items({"magpie", "magpie", "magpie"});
  for (const auto& [centre, id, coins] :
       {std::tuple{60.0F, "backspring", 5}, {125.0F, "gate_key", 5}, {220.0F, "triple_dice", 10}}) {
    EXPECT_EQ(after_stopping_at(centre, Hour::night).bag, items({id}));
    const Player laden = after_stopping_at(centre, Hour::night, full);
    EXPECT_EQ(laden.coins, coins);
    EXPECT_EQ(laden.bag, full);
  }
}

TEST(ClockStop, TheTopSpeedGoesByRankAndTiesTakeTheBetter) {
  const auto degrees_in_a_frame = [](const BySeat<int>& coins) {
    Rig rig = spinning(coins);
    spin_up(rig);
    const float before = hand_of(rig).angle;
    rig.tick();
    rig.tick();
    return hand_of(rig).angle - before;
  };
  EXPECT_EQ(degrees_in_a_frame({9, 1, 2, 3}), 24);
  EXPECT_EQ(degrees_in_a_frame({5, 9, 2, 3}), 12);
  EXPECT_EQ(degrees_in_a_frame({5, 9, 8, 3}), 12);
  EXPECT_EQ(degrees_in_a_frame({5, 9, 8, 7}), 6);
  EXPECT_EQ(degrees_in_a_frame({9, 9, 2, 3}), 24);
  EXPECT_EQ(degrees_in_a_frame({5, 9, 8, 5}), 12);
}

TEST(ClockStop, ItSlowsAtTheRateAtWhichItSpedUp) {
  Rig rig = spinning({10, 0, 0, 0});
  for (int frame = 1; frame <= 32; ++frame) {
    rig.tick();
    rig.tick();
    EXPECT_EQ(hand_of(rig).speed, 0.75F * core::to_float(frame));
  }
  for (int frame = 31; frame >= 0; --frame) {
    press_act(rig);
    rig.tick();
    EXPECT_EQ(hand_of(rig).speed, 0.75F * core::to_float(frame));
  }
  EXPECT_EQ(rig.count(EventKind::hand_stopped), 1);
  EXPECT_EQ(rig.count(EventKind::hand_ticked), (396 + 372) / 30);
}

TEST(ClockStop, OnlyTheMoverStopsItAndOnlyAtFullSpeed) {
  Rig rig = spinning();
  press_act(rig);
  spin_up(rig);
  press_act(rig, 1);
  EXPECT_EQ(hand_of(rig).spin, Spin::full);
  press_act(rig);
  EXPECT_EQ(hand_of(rig).spin, Spin::slowing);
}

}  // namespace
}  // namespace party
