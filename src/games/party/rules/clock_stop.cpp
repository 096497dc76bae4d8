// The mover stops the central clock's hand over a prize.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

constexpr float full_circle = 360;

// The speed changes as a frame begins, and the hand moves on every tick, so that it is smooth to watch.
void sweep(const ClockStopRules& rules, ClockStop& hand, Tick age) {
  const float wanted = hand.spin == Spin::slowing ? 0 : hand.top_speed;
  if (age % ticks_per_frame == 1) hand.speed = core::approach(hand.speed, wanted, rules.change);
  hand.angle += hand.speed / ticks_per_frame;
  if (hand.angle >= full_circle) hand.angle -= full_circle;
}

}  // namespace

bool Prize::covers(float angle) const {
  const float apart = std::abs(angle - centre);
  return std::min(apart, full_circle - apart) <= width / 2;
}

std::vector<Prize> clock_prizes(const Content& content, const State& state) {
  std::vector<Prize> prizes;
  for (const ClockSector& sector : content.clock_stop.sectors) {
    Prize& prize = prizes.emplace_back(Prize{sector.centre, sector.width});
    if (state.clock.hour == Hour::day) {
      prize.coins = sector.day_coins;
    } else if (state.mover().bag_full()) {
      prize.coins = sector.night_coins;
    } else {
      prize.item = sector.night_item;
    }
  }
  return prizes;
}

float resting_angle(const Content& content, const State& state, ClockStop hand) {
  hand.spin = Spin::slowing;
  for (Tick age = state.age + 1; hand.speed > 0; ++age) sweep(content.clock_stop, hand, age);
  return hand.angle;
}

void start_hand(Referee& referee) {
  add_capped(referee.state.tally.clock_stop, 1);
  const int rank = rank_of(referee.state, referee.seat());
  referee.then(ClockStop{.top_speed = referee.content.clock_stop.top_speeds[rank]});
}

void run(Referee& referee, ClockStop& hand, const BySeat<Input>& inputs) {
  const ClockStopRules& rules = referee.content.clock_stop;
  State& state = referee.state;
  if (hand.spin == Spin::stopped) return;
  if (hand.spin == Spin::full && inputs[referee.seat()].presses(Button::act)) hand.spin = Spin::slowing;
  const int notch = core::floor_to_int(hand.angle / rules.notch);
  sweep(rules, hand, state.age);
  if (hand.spin == Spin::rising && hand.speed >= hand.top_speed) hand.spin = Spin::full;
  if (core::floor_to_int(hand.angle / rules.notch) != notch)
    referee.tell(EventKind::hand_ticked, referee.seat());

  if (hand.spin != Spin::slowing || hand.speed > 0) return;
  hand.spin = Spin::stopped;
  state.length = state.age + length_of(referee.content, state, hand);
  referee.tell(EventKind::hand_stopped, referee.seat());
}

void finish(Referee& referee, const ClockStop& hand) {
  for (const Prize& prize : clock_prizes(referee.content, referee.state)) {
    if (!prize.covers(hand.angle)) continue;
    return prize.item ? referee.give(Cause::clock_stop, *prize.item)
                      : referee.pay(Cause::clock_stop, prize.coins);
  }
  referee.announce(News::no_luck);
}

}  // namespace party
