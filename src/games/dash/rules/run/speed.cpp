// Velocity, bursts and boosts.
#include "games/dash/rules/run/itinerary.hpp"
#include "games/dash/rules/run/mechanics.hpp"
#include "games/dash/rules/run/stride.hpp"
#include "games/dash/rules/run/ways.hpp"

namespace dash {
namespace running {
namespace {

constexpr float acceleration = 45;  // metres a second, each second
constexpr float boost_acceleration = 90;

float share(int percent) {
  return core::to_float(percent) / 100;
}

float boosted_speed(const RunRules& rules, float cruise, float percent) {
  return std::clamp(cruise * percent / 100, cruise, rules.fastest_boost);
}

float wanted_speed(const Step& step) {
  const RunRules& rules = step.content.run;
  const Runner& runner = step.run.runner;
  const float cruise = cruising_speed(step.content, step.sides, step.run, runner.slot);
  // On its last tick, which it may hold for a while, a boost only protects.
  if (runner.boosting > 1) return boosted_speed(rules, cruise, step.runner_stat(Stat::boost));
  // Never so slow that a pit is too long to jump.
  if (runner.stumbling > 0) return std::max(cruise * share(rules.stumble_speed), rules.slowest * 0.75F);
  const Stretch* stretch = stretch_under(step.run);
  if (runner.bursting > 0 || (stretch != nullptr && stretch->type == Type::speed))
    return std::min(cruise * share(rules.burst_speed), rules.fastest);
  return cruise;
}

// There must be time to react, and then a way through.
bool boost_may_end(const Step& step) {
  const Runner& runner = step.run.runner;
  if (runner.speed > wanted_speed(step) || runner.thrown) return false;
  if (runner.stretch != 0) return true;
  const Survey ahead(step.content, step.run.track, runner.at, horizon / row_span, {});
  for (int lane = std::min(lane_of(runner), runner.lane); lane <= std::max(lane_of(runner), runner.lane);
       ++lane) {
    if (!ahead.is_clear(0, breather_rows, lane)) return false;
  }
  return ahead.has_way({rested, runner.lane, 0});
}

}  // namespace

void drive_boost(const Step& step) {
  Runner& runner = step.run.runner;
  if (runner.boosting > 1) {
    --runner.boosting;
  } else if (runner.boosting == 1 && boost_may_end(step)) {
    runner.boosting = 0;
    step.events.push_back({.kind = EventKind::boost_ended});
  } else if (runner.meter >= 1 && take_press(runner, Move::boost)) {
    constexpr float longest = 60;
    runner.meter = 0;
    runner.stumbling = 0;
    runner.boosting = core::to_ticks(std::clamp(step.runner_stat(Stat::length), 0.0F, longest)) + 1;
    add_capped(step.sides.boosts, 1);
    step.events.push_back({.kind = EventKind::boosted});
  }
}

void charge_boost(const Step& step, float rings) {
  Runner& runner = step.run.runner;
  if (runner.boosting > 0 || runner.meter >= 1) return;
  const float gain = rings * std::max(step.runner_stat(Stat::charge), 0.0F) / 100;
  runner.meter += gain / core::to_float(step.content.run.boost_rings);
  // Rounding must not ask for one ring more.
  if (runner.meter < 0.9999F) return;
  runner.meter = 1;
  step.events.push_back({.kind = EventKind::boost_ready});
}

void set_speed(const Step& step) {
  Runner& runner = step.run.runner;
  const float change = runner.boosting > 0 ? boost_acceleration : acceleration;
  runner.speed = core::approach(runner.speed, wanted_speed(step), change * core::tick_seconds);
  runner.bursting = std::max(runner.bursting - 1, 0);
  runner.stumbling = std::max(runner.stumbling - 1, 0);
}

}  // namespace running

float cruising_speed(const Content& content, const Sides& sides, const Run& run, int slot) {
  const RunRules& rules = content.run;
  const float velocity = stat(content, sides, {Side::heroes, slot}, Stat::velocity);
  const float own =
      std::clamp(velocity * running::share(run.itinerary.course.pace), rules.slowest, rules.fastest);
  if (run.finish != Finish::endless) return own;
  const float progress = core::saturate(to_metres(run.runner.at) / core::to_float(rules.fastest_metres));
  return std::min(core::mix(own, rules.fastest, progress), rules.fastest);
}

bool is_in_ramming_range(const Content& content, const Sides& sides, const Run& run) {
  if (run.finish != Finish::ambush || !run.track.end) return false;
  const Who hero{Side::heroes, run.runner.slot};
  const float speed = running::boosted_speed(content.run, cruising_speed(content, sides, run, hero.slot),
                                             stat(content, sides, hero, Stat::boost));
  return to_metres(*run.track.end - run.runner.at) <= speed * stat(content, sides, hero, Stat::length);
}

}  // namespace dash
