#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seats 0 and 2 serve, and seats 1 and 3 bake.
class BakeryBout : public Bout {
 public:
  BakeryBout() : Bout("bakery_rush") {}

  BakeryRushPlay& bakery() { return play<BakeryRush>(); }
  BakeryCook& cook(Seat seat) { return bakery().kitchens[seat / 2].cooks[seat % 2]; }
  void press(Seat seat) {
    inputs[seat].press(Button::act);
    tick();
  }
  void use(Seat seat, BakeryUse use, int index = 0) {
    for (const BakeryStation& station : bakery_stations) {
      if (station.use == use && station.index == index) cook(seat).runner.at = station.at(seat / 2);
    }
    press(seat);
  }
  void toss(Seat seat) {
    press(seat);
    wait(rules<BakeryRush>().flight);
  }
};

TEST(Minigames, BakeryRushTakesDoughThroughBothPartnersToACustomer) {
  BakeryBout bout;
  bout.cook(1).held = Bake::nothing;
  bout.use(0, BakeryUse::trough);
  bout.toss(0);
  bout.use(1, BakeryUse::oven);
  bout.wait(bout.rules<BakeryRush>().baked);
  bout.use(1, BakeryUse::oven);
  bout.use(1, BakeryUse::topping, bout.bakery().orders[2].topping);
  bout.toss(1);
  bout.use(0, BakeryUse::customer, 2);
  EXPECT_GT(bout.round().scores[0], bout.rules<BakeryRush>().price) << "the customer waited, and tips";
}

TEST(Minigames, BakeryRushBurnsALoafThatIsLeftIn) {
  BakeryBout bout;
  bout.use(1, BakeryUse::oven);
  bout.wait(bout.rules<BakeryRush>().burnt);
  bout.use(1, BakeryUse::oven);
  EXPECT_EQ(bout.cook(1).held, Bake::nothing);
  EXPECT_EQ(bout.bakery().kitchens[0].ovens[0], 0);
}

TEST(Minigames, BakeryRushShelvesWhatFullHandsCannotCatchUntilTheTraysAreFull) {
  BakeryBout bout;
  for (int tosses = 0; tosses < 3; ++tosses) {
    bout.use(0, BakeryUse::trough);
    bout.toss(0);
  }
  EXPECT_EQ(bout.count(BakeryRushBeat::shelved), 2);
  EXPECT_EQ(bout.count(BakeryRushBeat::dropped), 1);
}

TEST(Minigames, BakeryRushLetsAWrongCakeSendTheRivalsCustomerAway) {
  BakeryBout bout;
  const int ordered = bout.bakery().orders[0].topping;
  bout.cook(0).held = bakery_cake((ordered + 1) % bakery_toppings);
  bout.cook(2).held = bakery_cake(ordered);
  bout.use(0, BakeryUse::customer);
  bout.use(2, BakeryUse::customer);
  EXPECT_EQ(bout.round().scores[0], bout.rules<BakeryRush>().wrong_price);
  EXPECT_EQ(bout.round().scores[1], 0);
}

}  // namespace
}  // namespace party
