// How obstacles move, what they cost, and a boss's shots.
#include "games/dash/rules/run/itinerary.hpp"
#include "games/dash/rules/run/mechanics.hpp"
#include "games/dash/rules/run/patterns.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash {
namespace running {
namespace {

void stumble(const Step& step, Thing& thing, const Obstacle& obstacle) {
  if (step.sides.rings == 0) return crash(step, RunResult::no_rings, thing.id, false);
  const RunRules& rules = step.content.run;
  const int toll = core::round_to_int(core::to_float(rules.toll) * step.runner_stat(Stat::toll) / 100);
  const int lost = std::clamp(toll, 0, step.sides.rings);
  step.sides.rings -= lost;
  add_capped(step.sides.stumbles, 1);
  thing.spent = !obstacle.flat();
  step.run.runner.stumbling = core::to_ticks(rules.stumble_seconds * obstacle.drag);
  step.run.runner.bursting = 0;
  step.events.push_back({.kind = EventKind::stumbled, .subject = thing.id, .amount = lost});
}

void smash(const Step& step, Thing& thing, int rings) {
  thing.spent = true;
  gain_rings(step.content, step.sides, rings);
  step.events.push_back({.kind = EventKind::smashed, .subject = thing.id, .amount = rings});
}

void meet(const Step& step, Thing& thing) {
  const Runner& runner = step.run.runner;
  const Obstacle& obstacle = step.content.obstacle[*thing.obstacle];
  if (runner.boosting > 0) {
    if (!obstacle.hole && runner.y <= obstacle.height) smash(step, thing, step.content.run.smash_rings);
    return;
  }
  if (!hurts(obstacle, runner)) return;
  if (obstacle.deadly) return crash(step, RunResult::deadly, thing.id, obstacle.hole);
  if (runner.stumbling == 0) return stumble(step, thing, obstacle);
  if (!obstacle.flat()) smash(step, thing, 0);
}

// From 0 while it is `far` metres off to 1 once it is `near`.
float progress_between(float ahead, float far, float near) {
  return core::saturate((far - ahead) / (far - near));
}

}  // namespace

void meet_obstacles(const Step& step) {
  const Runner& runner = step.run.runner;
  for (Thing& thing : things_between(step.run.track, step.before - to_span(longest_obstacle), runner.at)) {
    if (!thing.obstacle || thing.spent || thing.lane != lane_of(runner)) continue;
    // The whole stride counts, or a thin obstacle could fall between two ticks.
    const HurtSpan span = hurt_span(step.content, thing);
    if (span.from <= runner.at && (span.to >= runner.at || step.crossed(span.from))) meet(step, thing);
  }
}

// It pays only as the obstacle goes by, so a swerve into another, or back again, earns nothing.
void count_close_calls(const Step& step) {
  const RunRules& rules = step.content.run;
  Runner& runner = step.run.runner;
  if (step.run.phase != RunPhase::running || runner.boosting > 0 || runner.stumbling > 0 || runner.thrown)
    return;
  const Span near = runner.at + to_span(runner.speed * rules.close_seconds);
  for (const Thing& thing : things_between(step.run.track, step.before - to_span(longest_obstacle), near)) {
    if (!thing.obstacle || thing.spent) continue;
    const Span from = hurt_span(step.content, thing).from;
    if (thing.lane == lane_of(runner)) {
      if (from > runner.at) runner.threat = thing.id;
    } else if (thing.id == runner.threat && step.crossed(from)) {
      step.events.push_back({.kind = EventKind::close_call, .subject = thing.id});
      charge_boost(step, core::to_float(rules.close_charge));
    }
  }
}

void fire_shots(const Step& step) {
  std::vector<PlannedShot>& shots = step.run.itinerary.shots;
  if (shots.empty() || shots.front().at - step.run.runner.at > firing_span) return;
  const PlannedShot shot = shots.front();
  shots.erase(shots.begin());
  const int aim = step.run.runner.lane;
  for (int lane = -1; lane <= 1; ++lane) {
    if (lane != aim && !step.content.obstacle[shot.obstacle].wide) continue;
    const core::Id id = add_thing(
        step.run.track, {.part = Part::obstacle, .obstacle = shot.obstacle, .at = shot.at, .lane = lane});
    if (lane == aim) step.events.push_back({.kind = EventKind::shot_fired, .subject = id});
  }
}

}  // namespace running

// Every motion is over, or straight along the lane, well before the runner arrives: hits go by `at` and
// `lane`.
Placing placing_of(const Content& content, const Run& run, const Thing& thing) {
  using running::progress_between;
  Placing placing{core::to_float(thing.lane) * lane_width, thing.height, to_metres(thing.at - run.runner.at)};
  if (!thing.obstacle) return placing;
  switch (content.obstacle[*thing.obstacle].motion) {
    case Motion::still: break;
    case Motion::oncoming:
    case Motion::aimed:
      placing.progress = progress_between(placing.ahead, to_metres(running::firing_span), 0);
      placing.ahead += (1 - placing.progress) * to_metres(running::oncoming_rows * row_span);
      break;
    case Motion::crossing:
      placing.progress = progress_between(placing.ahead, 27, 13);
      placing.x = core::mix(core::to_float(thing.from_lane) * lane_width, placing.x,
                            core::smoothstep(0, 1, placing.progress));
      break;
    case Motion::falling:
      placing.progress = progress_between(placing.ahead, 26, 15);
      placing.y = 9 * (1 - core::square(placing.progress));
      break;
    case Motion::rising: placing.progress = progress_between(placing.ahead, 16, 12); break;
  }
  return placing;
}

}  // namespace dash
