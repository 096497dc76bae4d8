#include "games/party/rules/minigames/bakery_rush.hpp"

#include <utility>

namespace party {
namespace {

// One cook's tick.
class BakeryShift {
 public:
  BakeryShift(const BakeryRush& rules, BakeryRushPlay& play, int side, int slot, const Frame& frame)
      : rules_(rules),
        play_(play),
        frame_(frame),
        post_{rules, play, side, static_cast<BakeryRole>(slot)},
        seat_(frame.round.member(side, slot)),
        kitchen_(play.kitchens[side]),
        cook_(kitchen_.cooks[slot]),
        partner_(kitchen_.cooks[1 - slot]) {}

  void work() {
    constexpr Tick buffer_ticks = 10;
    walk();
    if (cook_.thrown != Bake::nothing && ++cook_.flight >= core::to_ticks(rules_.flight)) land_toss();
    if (frame_.inputs[seat_].presses(Button::act)) cook_.buffered = buffer_ticks;
    if (cook_.buffered == 0) return;
    if (act()) {
      cook_.buffered = 0;
    } else if (--cook_.buffered == 0) {
      tell(BakeryRushBeat::refused, cook_.runner.at);
    }
  }

 private:
  void tell(BakeryRushBeat beat, Vec2 at, int amount = 0) const {
    frame_.tell(beat, seat_, lifted(at), amount);
  }

  void walk() {
    constexpr float depth = 2.8F;
    const Vec2 span = post_.role == BakeryRole::server ? Vec2(2.2F, 4.85F) : Vec2(6.75F, 10.2F);
    const Vec2 across = post_.side == 0 ? Vec2(-span.y, -span.x) : span;
    run(cook_.runner, rules_.legs, frame_.inputs[seat_].move());
    fence_in(cook_.runner, {across.x, -depth}, {across.y, depth});
  }

  bool act() {
    if (post_.should_toss()) {
      if (cook_.thrown != Bake::nothing) return false;
      cook_.thrown = std::exchange(cook_.held, Bake::nothing);
      cook_.thrown_from = cook_.runner.at;
      cook_.runner.facing = core::unit(partner_.runner.at - cook_.runner.at, cook_.runner.facing);
      tell(BakeryRushBeat::tossed, cook_.runner.at);
      return true;
    }
    const BakeryStation* station = post_.at_hand();
    if (station != nullptr) use(*station);
    return station != nullptr;
  }

  // What a partner has no hands for goes on a tray, and failing that on the floor.
  void land_toss() {
    const Bake bake = std::exchange(cook_.thrown, Bake::nothing);
    cook_.flight = 0;
    if (partner_.held == Bake::nothing) {
      partner_.held = bake;
      return tell(BakeryRushBeat::caught, partner_.runner.at);
    }
    auto& trays = post_.role == BakeryRole::server ? kitchen_.dough_trays : kitchen_.cake_trays;
    const auto free = std::ranges::find(trays, Bake::nothing);
    if (free == trays.end()) return tell(BakeryRushBeat::dropped, partner_.runner.at);
    *free = bake;
    tell(BakeryRushBeat::shelved, partner_.runner.at);
  }

  void use(const BakeryStation& station) {
    const Vec2 at = station.at(post_.side);
    cook_.runner.facing = core::unit(at - cook_.runner.at, cook_.runner.facing);
    switch (station.use) {
      case BakeryUse::trough: cook_.held = Bake::dough; break;
      case BakeryUse::dough_tray: std::swap(cook_.held, kitchen_.dough_trays[station.index]); break;
      case BakeryUse::cake_tray: std::swap(cook_.held, kitchen_.cake_trays[station.index]); break;
      case BakeryUse::oven: return tend(kitchen_.ovens[station.index], at);
      case BakeryUse::customer: return serve(play_.orders[station.index], {0, at.y});
      case BakeryUse::topping:
        cook_.held = bakery_cake(station.index);
        return tell(BakeryRushBeat::topped, at);
    }
    tell(BakeryRushBeat::took, at);
  }

  // Takes out what is there and puts in any dough, in one go.
  void tend(Tick& oven, Vec2 at) {
    const Tick baking = std::exchange(oven, cook_.held == Bake::dough ? 1 : 0);
    const bool burnt = baking >= core::to_ticks(rules_.burnt);
    cook_.held = baking > 0 && !burnt ? Bake::loaf : Bake::nothing;
    if (baking > 0) tell(burnt ? BakeryRushBeat::scraped : BakeryRushBeat::took, at);
    if (oven > 0) tell(BakeryRushBeat::loaded, at);
  }

  void serve(BakeryOrder& order, Vec2 at) {
    const bool ordered = std::exchange(cook_.held, Bake::nothing) == bakery_cake(order.topping);
    const int price = ordered ? rules_.price_of(order, frame_.round) : rules_.wrong_price;
    frame_.score(seat_, price);
    tell(ordered ? BakeryRushBeat::served : BakeryRushBeat::fobbed_off, at, price);
    // A topping that nobody is asking for is the likeliest, so that few cakes go to waste.
    order.waited = -core::to_ticks(rules_.turnover);
    order.topping = frame_.round.random.weighted(bakery_toppings, [&](int topping) {
      const auto asks = [&](const BakeryOrder& each) { return each.open() && each.topping == topping; };
      return std::ranges::any_of(play_.orders, asks) ? 1.F : 5.F;
    });
    add_capped(order.number, 1);
  }

  const BakeryRush& rules_;
  BakeryRushPlay& play_;
  const Frame& frame_;
  BakeryPost post_;
  Seat seat_;
  BakeryKitchen& kitchen_;
  BakeryCook& cook_;
  BakeryCook& partner_;
};

void bakery_heat(const BakeryRush& rules, BakeryKitchen& kitchen, int side, const Frame& frame) {
  for (const BakeryStation& station : bakery_stations) {
    if (station.use != BakeryUse::oven || kitchen.ovens[station.index] == 0) continue;
    Tick& baking = kitchen.ovens[station.index];
    add_capped(baking, 1);
    const auto tell_at = [&](float seconds, BakeryRushBeat beat) {
      if (baking == core::to_ticks(seconds))
        frame.tell(beat, frame.round.member(side, 1), lifted(station.at(side)));
    };
    tell_at(rules.baked, BakeryRushBeat::baked);
    tell_at(rules.scorching, BakeryRushBeat::scorching);
    tell_at(rules.burnt, BakeryRushBeat::burnt);
  }
}

}  // namespace

void check(const BakeryCook& cook, core::Check& that) {
  that.within(cook.buffered, 0, count_limit);
  that.all_within(cook.thrown_from, -2e4, 2e4);
  that.within(cook.flight, 0, count_limit);
}

void check(const BakeryKitchen& kitchen, core::Check& that) {
  that.all_within(kitchen.ovens, 0, count_limit);
}

void check(const BakeryOrder& order, core::Check& that) {
  that.within(order.topping, 0, bakery_toppings - 1);
  that.within(order.waited, -count_limit, count_limit);
  that.within(order.number, 0, count_limit);
}

void check(const BakeryRush& rules, core::Check& that) {
  for (const float* seconds : {&rules.flight, &rules.baked, &rules.turnover, &rules.tip}) {
    that.within(*seconds, 0.1, 30);
  }
  that.within(rules.scorching, rules.baked, 60);
  that.within(rules.burnt, rules.scorching, 60);
  that.within(rules.rush, 0, 60);
  that.within(rules.reach, 1.2, 4);
  for (const int* price : {&rules.price, &rules.best_price, &rules.wrong_price}) that.within(*price, 0, 100);
}

BakeryRushPlay begin(const BakeryRush& /*rules*/, Round& round) {
  BakeryRushPlay play;
  for (const int side : {0, 1}) {
    const float sign = side == 0 ? -1 : 1;
    play.kitchens[side].cooks = {
        {{.runner = {.at = {3.5F * sign, 0}}}, {.runner = {.at = {8.5F * sign, 0}}, .held = Bake::dough}}};
  }
  for (int topping = 0; topping < bakery_toppings; ++topping) play.orders[topping].topping = topping;
  round.random.shuffle(play.orders);
  return play;
}

void step(const BakeryRush& rules, BakeryRushPlay& play, const Frame& frame) {
  for (BakeryOrder& order : play.orders) add_capped(order.waited, 1);
  if (frame.round.length - frame.round.age == core::to_ticks(rules.rush)) {
    frame.tell(BakeryRushBeat::rushed, nobody, {});
  }
  // The kitchens take turns to go first, for when both reach a customer at once.
  const int first = frame.round.age % 2;
  for (const int side : {first, 1 - first}) {
    bakery_heat(rules, play.kitchens[side], side, frame);
    for (const int slot : {0, 1}) BakeryShift(rules, play, side, slot, frame).work();
  }
}

}  // namespace party
