#include "match/rollback.hpp"

#include <gmock/gmock.h>

#include "support/example.hpp"

namespace {

using fireflies::EventKind;
using fireflies::Input;
using support::Example;
using support::ExampleMatch;

// Two rich friends at the market.
ExampleMatch at_market(const match::Rulebook<Example>& rules) {
  ExampleMatch played(rules, {.rich = true}, 1);
  while (!std::holds_alternative<fireflies::Market>(played.state().activity))
    played.step(std::array<Input, 2>{});
  return played;
}

const Input buy_net{.command = fireflies::Buy{{0}}};

TEST(Rollback, OwnInputShowsAtOnceAndARightGuessRunsNothingAgain) {
  const auto rules = support::example_rules();
  match::Rollback<Example> guest(at_market(rules), 1);
  guest.advance(buy_net);
  guest.advance({});
  EXPECT_EQ(guest.predicted().state().friends[1].charms.size(), 1);
  EXPECT_TRUE(guest.confirmed().state().friends[1].charms.empty());
  guest.confirm(std::array{Input{}, buy_net});
  EXPECT_EQ(guest.correct(), 0);
  EXPECT_EQ(guest.lead(), 1);
}

TEST(Rollback, AGuessRepeatsHeldControlsButNoCommand) {
  const auto rules = support::example_rules();
  const ExampleMatch start(rules, {}, 1);
  match::Rollback<Example> guest(start, 1);
  const Input walking{.stick = {9000, 0}};
  for (int tick = 0; tick < 4; ++tick) guest.advance({});
  guest.confirm(std::array{Input{walking.stick, fireflies::Leave{}}, Input{}});
  EXPECT_EQ(guest.correct(), 3);
  guest.confirm(std::array{walking, Input{}});
  EXPECT_EQ(guest.correct(), 0);
}

TEST(Rollback, ACommandThatRunsLateIsHeardOnce) {
  const auto rules = support::example_rules();
  match::Rollback<Example> guest(at_market(rules), 1);
  guest.advance(buy_net);
  for (int tick = 0; tick < 8; ++tick) guest.advance({});
  ASSERT_EQ(guest.take_events().size(), 1);
  for (int tick = 0; tick < 9; ++tick) {
    guest.confirm(std::array{Input{}, tick == 4 ? buy_net : Input{}});
    guest.advance({});
  }
  EXPECT_EQ(guest.confirmed().state().friends[1].charms.size(), 1);
  EXPECT_TRUE(guest.take_events().empty());
}

TEST(Rollback, AnEventThatNoGuessForesawIsStillHeard) {
  const auto rules = support::example_rules();
  match::Rollback<Example> guest(at_market(rules), 1);
  for (int tick = 0; tick < 3; ++tick) guest.advance({});
  guest.confirm(std::array{buy_net, Input{}});
  guest.correct();
  const auto events = guest.take_events();
  ASSERT_EQ(events.size(), 1);
  EXPECT_EQ(events[0].kind, EventKind::bought);
}

TEST(Rollback, EachCatchOfALaggyMatchIsHeardOnce) {
  const auto rules = support::example_rules();
  ExampleMatch host(rules, {}, 5);
  support::ExampleBots bots(core::BotLevel::expert, 5);
  match::Rollback<Example> guest(host, 1);
  std::deque<std::vector<Input>> on_the_way;
  std::map<core::Id, int> heard;
  std::vector<core::Id> caught;
  while (!guest.confirmed().over()) {
    const auto inputs = bots.play(host);
    host.step(inputs);
    for (const auto& event : host.events()) {
      if (event.kind == EventKind::caught) caught.push_back(event.subject);
    }
    on_the_way.emplace_back(inputs.begin(), inputs.end());
    guest.advance(inputs[1]);
    for (; on_the_way.size() > 5; on_the_way.pop_front()) guest.confirm(on_the_way.front());
    for (const auto& event : guest.take_events()) {
      if (event.kind == EventKind::caught) ++heard[event.subject];
    }
  }
  ASSERT_GT(caught.size(), 30);
  for (const core::Id firefly : caught) EXPECT_EQ(heard[firefly], 1) << "firefly " << firefly;
}

TEST(EventLedger, AShiftedBurstIsPairedOffAndOnlyAnExtraShotIsNew) {
  match::EventLedger ledger;
  for (const core::Tick tick : {10, 15, 20}) EXPECT_TRUE(ledger.admit(tick, 0, 7));
  ledger.undo_after(5);
  for (const core::Tick tick : {13, 18, 23}) EXPECT_FALSE(ledger.admit(tick, 0, 7));
  EXPECT_TRUE(ledger.admit(24, 0, 7));
}

TEST(EventLedger, AnotherKindOrSubjectOrAFarTickIsAnotherEvent) {
  match::EventLedger ledger;
  ledger.admit(10, 0, 7);
  ledger.undo_after(5);
  EXPECT_TRUE(ledger.admit(10, 1, 7));
  EXPECT_TRUE(ledger.admit(10, 0, 8));
  EXPECT_TRUE(ledger.admit(11 + match::EventLedger::slack, 0, 7));
  EXPECT_FALSE(ledger.admit(7, 0, 7));
}

}  // namespace
