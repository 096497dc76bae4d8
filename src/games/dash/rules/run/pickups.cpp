// Rings, red rings and dash pads.
#include "games/dash/rules/run/mechanics.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash::running {
namespace {

// Wide enough below that a jump never costs a ring on the road.
constexpr float reach_below = 0.7F;
constexpr float reach_above = 1.8F;
constexpr float reach_aside = 0.85F;
constexpr float reach_along = 0.7F;
constexpr float strongest_magnet = 20;

float aside(const Runner& runner, const Thing& thing) {
  return core::to_float(thing.lane) * lane_width - runner.x;
}

bool touches(const Step& step, const Thing& thing) {
  const Runner& runner = step.run.runner;
  const float above = thing.height - runner.y;
  return std::abs(aside(runner, thing)) <= reach_aside && above >= -reach_below && above <= reach_above &&
         thing.at <= runner.at + to_span(reach_along);
}

bool is_drawn(const Runner& runner, const Thing& thing, float magnet) {
  constexpr float chest = 0.8F;
  const float along = to_metres(std::max<Span>(thing.at - runner.at, 0));
  return core::square(aside(runner, thing)) + core::square(thing.height - runner.y - chest) +
             core::square(along) <
         core::square(magnet);
}

void take_ring(const Step& step, Thing& thing) {
  thing.spent = true;
  gain_rings(step.content, step.sides, 1);
  step.events.push_back({.kind = EventKind::ring, .subject = thing.id, .amount = 1});
  charge_boost(step, core::to_float(thing.charge) / 100);
}

void take_red_ring(const Step& step, Thing& thing) {
  thing.spent = true;
  add_capped(step.sides.red_rings, 1);
  add_capped(step.sides.red_rings_gathered, 1);
  step.events.push_back({.kind = EventKind::red_ring, .subject = thing.id, .amount = 1});
}

void cross_pad(const Step& step, const Thing& thing) {
  Runner& runner = step.run.runner;
  if (!step.crossed(thing.at) || thing.lane != lane_of(runner) || runner.y > reach_below) return;
  runner.bursting = core::to_ticks(step.content.run.burst_seconds);
  step.events.push_back({.kind = EventKind::dashed, .subject = thing.id});
}

}  // namespace

void gather(const Step& step) {
  const Runner& runner = step.run.runner;
  const float magnet = std::clamp(step.runner_stat(Stat::magnet), 0.0F, strongest_magnet);
  const Span to = runner.at + to_span(std::max(magnet, reach_along));
  for (Thing& thing : things_between(step.run.track, step.before - to_span(reach_along), to)) {
    if (thing.spent) continue;
    if (thing.part == Part::ring && (touches(step, thing) || is_drawn(runner, thing, magnet)))
      take_ring(step, thing);
    if (thing.part == Part::red_ring && touches(step, thing)) take_red_ring(step, thing);
    if (thing.part == Part::dash_pad) cross_pad(step, thing);
  }
}

}  // namespace dash::running
