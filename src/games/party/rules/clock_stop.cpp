// The mover stops the central clock's hand over a prize.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

constexpr float full_circle = 360;

void change_speed(ClockStop& hand, float change) {
  hand.speed = core::approach(hand.speed, hand.spin == Spin::slowing ? 0 : hand.top_speed, change);
}

bool covers(const Prize& prize, float angle) {
  const float apart = std::abs(angle - prize.centre);
  return std::min(apart, full_circle - apart) <= prize.width / 2;
}

}  // namespace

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

void start_hand(Referee& referee) {
  add_capped(referee.state.tally.clock_stop, 1);
  const int rank = rank_of(referee.state, referee.seat());
  referee.then(ClockStop{.top_speed = referee.content.clock_stop.top_speeds[rank]});
}

// The speed changes as a frame begins, and the hand moves on every tick, so that it is smooth to watch.
void run(Referee& referee, ClockStop& hand, const BySeat<Input>& inputs) {
  const ClockStopRules& rules = referee.content.clock_stop;
  State& state = referee.state;
  if (hand.spin == Spin::stopped) return;
  if (hand.spin == Spin::full && inputs[referee.seat()].presses(Button::act)) hand.spin = Spin::slowing;
  if (state.age % ticks_per_frame == 1) change_speed(hand, rules.change);
  if (hand.spin == Spin::rising && hand.speed >= hand.top_speed) hand.spin = Spin::full;

  const int notch = core::floor_to_int(hand.angle / rules.notch);
  hand.angle += hand.speed / ticks_per_frame;
  if (hand.angle >= full_circle) hand.angle -= full_circle;
  if (core::floor_to_int(hand.angle / rules.notch) != notch)
    referee.tell(EventKind::hand_ticked, referee.seat());

  if (hand.spin != Spin::slowing || hand.speed > 0) return;
  hand.spin = Spin::stopped;
  state.length = state.age + length_of(referee.content, state, hand);
  referee.tell(EventKind::hand_stopped, referee.seat());
}

void finish(Referee& referee, const ClockStop& hand) {
  for (const Prize& prize : clock_prizes(referee.content, referee.state)) {
    if (!covers(prize, hand.angle)) continue;
    return prize.item ? referee.give(Cause::clock_stop, *prize.item)
                      : referee.pay(Cause::clock_stop, prize.coins);
  }
  referee.announce(News::no_luck);
}

}  // namespace party
