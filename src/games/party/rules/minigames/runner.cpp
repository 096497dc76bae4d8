#include "games/party/rules/minigames/runner.hpp"

#include "games/party/rules/minigames/timers.hpp"

namespace party {

void check(const Legs& legs, core::Check& that) {
  that.within(legs.speed, 0.1, 30);
  that.within(legs.grip, 0.1, 500);
  that.within(legs.radius, 0.05, 5);
  that.within(legs.jump, 0, 50);
  that.within(legs.gravity, 1, 200);
}

void check(const Runner& runner, core::Check& that) {
  for (const Vec2* vector : {&runner.at, &runner.velocity, &runner.facing})
    that.all_within(*vector, -1e4, 1e4);
  that.within(runner.height, -1e4, 1e4);
  that.within(runner.rise, -1e4, 1e4);
  that.within(runner.dazed, 0, count_limit);
  that.within(runner.buffered, 0, count_limit);
}

void run(Runner& runner, const Legs& legs, Vec2 stick) {
  if (runner.dazed > 0) {
    --runner.dazed;
    stick = {};
  }
  runner.facing = core::unit(stick, runner.facing);
  runner.velocity += core::limit_length(stick * legs.speed - runner.velocity, legs.grip * core::tick_seconds);
  runner.at += runner.velocity * core::tick_seconds;
  if (runner.grounded()) return;
  runner.rise -= legs.gravity * core::tick_seconds;
  runner.height += runner.rise * core::tick_seconds;
  if (runner.height <= 0) runner.height = runner.rise = 0;
}

bool jump(Runner& runner, const Legs& legs, bool pressed) {
  buffer_press(runner.buffered, pressed);
  if (runner.buffered == 0 || !runner.grounded() || runner.dazed > 0) return false;
  runner.buffered = 0;
  runner.rise = legs.jump;
  return true;
}

void fence_in(Runner& runner, Vec2 low, Vec2 high) {
  for (const int axis : {0, 1}) {
    const float inside = std::max(low[axis], std::min(runner.at[axis], high[axis]));
    if (inside != runner.at[axis]) runner.velocity[axis] = 0;
    runner.at[axis] = inside;
  }
}

bool jostle(Runner& one, Runner& another, const Legs& legs) {
  const float overlap = 2 * legs.radius - core::distance(one.at, another.at);
  if (overlap <= 0) return false;
  const Vec2 push = core::unit(another.at - one.at, {1, 0}) * (overlap / 2);
  one.at -= push;
  another.at += push;
  return true;
}

}  // namespace party
