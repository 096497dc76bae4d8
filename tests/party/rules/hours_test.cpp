#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// A letter for each turn from this one to `last`: D by day, and n by night.
std::string hours_until(Rig& rig, int last) {
  std::string hours;
  for (int turn = rig.state.turn; turn <= last; ++turn) {
    if (turn != rig.state.turn) rig.idle_to(turn);
    hours += rig.state.clock.hour == Hour::day ? 'D' : 'n';
  }
  return hours;
}

// Seat 0 has landed on, or passed, something of that kind on that turn.
Rig reaching(Kind kind, int turn, int coins = 10) {
  Rig rig(ring_with());
  rig.idle_to(turn);
  rig.state.board.places[rig.me().place + 1].kind = kind;
  rig.me().coins = coins;
  rig.roll(1);
  return rig;
}

// Puts it in seat 0's way once more, on a later turn.
void reach_again(Rig& rig, Kind kind, int turn) {
  rig.idle_to(turn);
  rig.state.board.places[rig.me().place + 1].kind = kind;
  rig.roll(1);
}

TEST(DayNightCycle, ThreeTurnsOfEachAlternateFromDayToTheVeryEnd) {
  Rig rig(ring_with());
  rig.state.turns = 13;
  EXPECT_EQ(hours_until(rig, 13), "DDDnnnDDDnnnD");
  EXPECT_EQ(rig.count(News::hour_change), 4);
  EXPECT_EQ(turns_until_change(rig.state.clock), 3);
  EXPECT_EQ(Rig(party::Setup{}).state.clock.hour, Hour::day);
}

TEST(DayNightCycle, TheForecastComesTrue) {
  Rig rig = reaching(Kind::wish, 2);
  rig.answer({Verb::accept});
  std::string forecast;
  for (int ahead = 0; ahead < 9; ++ahead) {
    forecast += hour_after(rig.content, rig.state.clock, ahead) == Hour::day ? 'D' : 'n';
  }
  EXPECT_EQ(hours_until(rig, 10), forecast);
}

TEST(Solstice, SummerMakesThisDayFourTurnsInAllAndTheNextNightTwo) {
  for (const int turn : {1, 3}) {
    Rig rig = reaching(Kind::wish, turn);
    rig.send(0, {.command = Command{Verb::accept}});
    EXPECT_EQ(turns_until_change(rig.state.clock), 5 - turn);
    EXPECT_EQ(hours_until(rig, 13), std::string("DDDDnnDDDnnnD").substr(turn - 1));
    EXPECT_EQ(rig.state.tally.solstice, 1);
  }
}

TEST(Solstice, WinterMakesThisNightFourTurnsAndTheNextDayTwo) {
  Rig rig = reaching(Kind::wish, 5);
  rig.answer({Verb::accept});
  EXPECT_EQ(hours_until(rig, 13), "nnnDDnnnD");
}

TEST(Solstice, TheWishMayBeDeclined) {
  Rig rig = reaching(Kind::wish, 1);
  rig.answer({Verb::decline});
  EXPECT_EQ(hours_until(rig, 7), "DDDnnnD");
  EXPECT_EQ(rig.state.tally.solstice, 0);
  EXPECT_EQ(rig.me().happenings, 1);
}

TEST(Solstice, TheSpacesDoNothingUntilTheShortenedPhaseIsOver) {
  Rig rig = reaching(Kind::wish, 1);
  rig.answer({Verb::accept});
  for (const int turn : {2, 4, 5, 6}) reach_again(rig, Kind::wish, turn);
  EXPECT_EQ(rig.count(Topic::wish), 1);
  EXPECT_EQ(rig.count(News::tower_asleep), 4);
  reach_again(rig, Kind::wish, 7);
  EXPECT_EQ(rig.topic(), Topic::wish);
}

TEST(ParcelCart, ByDayItOffersThreeWaresForTenCoinsAndSaysWhenTheyWouldCome) {
  Rig rig = reaching(Kind::cart, 2);
  ASSERT_EQ(rig.topic(), Topic::cart);
  std::vector<Ref<Item>> wares;
  for (const Choice& choice : rig.offered()) {
    if (choice.command.verb == Verb::buy && choice.price == 10) wares.push_back(*choice.command.item);
  }
  EXPECT_EQ(wares, items({"twin_dice", "gate_key", "swap_stone"}));
  EXPECT_THAT(delivery_turns(rig.content, rig.state), ElementsAre(7, 13));
  rig.answer({Verb::buy, item("gate_key")});
  EXPECT_EQ(rig.me().coins, 3);
  EXPECT_THAT(rig.me().bag, IsEmpty());
  EXPECT_EQ(rig.me().order->left, 2);
}

TEST(ParcelCart, TheTurnsShownAllowForASolstice) {
  Rig rig = reaching(Kind::wish, 4);
  rig.answer({Verb::accept});
  reach_again(rig, Kind::cart, 8);
  EXPECT_THAT(delivery_turns(rig.content, rig.state), ElementsAre(13, 19));
}

TEST(ParcelCart, ItIsGoneByNightAndDoesNotStopThePoor) {
  EXPECT_EQ(reaching(Kind::cart, 4).count(Topic::cart), 0);
  EXPECT_EQ(reaching(Kind::cart, 1, 9).count(Topic::cart), 0);
}

TEST(ParcelCart, PassingByDayWithAnOrderOpenPaysInstead) {
  for (const auto& [id, refund] : {std::pair{"twin_dice", 2}, {"gate_key", 5}, {"swap_stone", 3}}) {
    Rig rig = reaching(Kind::cart, 1, 30);
    rig.answer({Verb::buy, item(id)});
    reach_again(rig, Kind::cart, 2);
    EXPECT_EQ(rig.me().coins, 20 + 3 + refund + 3);
    reach_again(rig, Kind::cart, 4);
    EXPECT_EQ(rig.count(Cause::cart_refund), 1);
    EXPECT_EQ(rig.count(Topic::cart), 1);
  }
}

TEST(ParcelCart, ItStaysOpenOnTheVeryLastTurn) {
  Rig rig = reaching(Kind::cart, 20);
  EXPECT_EQ(rig.topic(), Topic::cart);
  EXPECT_THAT(delivery_turns(rig.content, rig.state), ElementsAre(25, 31));
}

TEST(MorningDelivery, OneItemComesBeforeTheRollOnTheFirstTurnOfEachLaterDay) {
  Rig rig = reaching(Kind::cart, 1);
  rig.answer({Verb::buy, item("twin_dice")});
  for (int turn = 2; turn <= 19; ++turn) {
    rig.idle_to(turn);
    EXPECT_EQ(std::ssize(rig.me().bag), (turn >= 7 ? 1 : 0) + (turn >= 13 ? 1 : 0)) << turn;
  }
  EXPECT_EQ(rig.me().bag, items({"twin_dice", "twin_dice"}));
  EXPECT_EQ(rig.count(Cause::delivery), 2);
  EXPECT_EQ(rig.state.tally.delivery, 2);
  EXPECT_FALSE(rig.me().order);
}

TEST(MorningDelivery, AFullBagPutsOffThatItemAndAnyAfterItByADay) {
  Rig rig = reaching(Kind::cart, 1);
  rig.answer({Verb::buy, item("swap_stone")});
  rig.me().bag = items({"gate_key", "gate_key", "gate_key"});
  rig.idle_to(7);
  EXPECT_EQ(rig.count(Topic::discard), 0);
  rig.me().bag.clear();
  for (const auto& [turn, parcels] : {std::pair{12, 0U}, {13, 1U}, {18, 1U}, {19, 2U}}) {
    rig.idle_to(turn);
    EXPECT_EQ(rig.me().bag.size(), parcels) << turn;
  }
}

TEST(NightCoach, ARideCostsTenAndTheMoveGoesOnFromTheDropOff) {
  Rig rig = reaching(Kind::coach, 4);
  ASSERT_EQ(rig.topic(), Topic::coach);
  rig.answer({Verb::accept});
  EXPECT_EQ(rig.me().place, ring_drop_off + 1);
  EXPECT_EQ(rig.me().coins, 3);
  EXPECT_EQ(rig.state.tally.coach, 1);
}

TEST(NightCoach, ItRunsOnlyByNightForThoseWhoCanPayAndMayBeDeclined) {
  EXPECT_EQ(reaching(Kind::coach, 3).count(Topic::coach), 0);
  EXPECT_EQ(reaching(Kind::coach, 4, 9).count(Topic::coach), 0);
  Rig rig = reaching(Kind::coach, 4);
  rig.answer({Verb::decline});
  EXPECT_EQ(rig.me().place, 5);
  EXPECT_EQ(rig.me().coins, 13);
}

}  // namespace
}  // namespace party
