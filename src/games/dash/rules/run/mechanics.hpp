// The parts of one tick of a run, in the order in which they act.
#pragma once

#include "games/dash/rules/run/run.hpp"

namespace dash::running {

struct Step {
  const Content& content;
  Run& run;
  Sides& sides;
  Events& events;
  Span before = run.runner.at;  // where the runner was when the tick began

  float runner_stat(Stat which) const { return stat(content, sides, {Side::heroes, run.runner.slot}, which); }
  // Whether this tick's stride took the runner onto or over `place`.
  bool crossed(Span place) const { return before < place && place <= run.runner.at; }
};

void swap_runner(const Step& step);
void drive_boost(const Step& step);
void set_speed(const Step& step);
void cross_stretches(const Step& step);
void gather(const Step& step);
void meet_obstacles(const Step& step);
void count_close_calls(const Step& step);
void fire_shots(const Step& step);
void give_chase(const Step& step);

float fleeing_speed(const Content& content, const Sides& sides, int pace);
void charge_boost(const Step& step, float rings);
// The first result of a run stands.
void end_run(const Step& step, RunResult result, core::Id cause = 0);
// A lost runner either drops through the road or stops dead.
void crash(const Step& step, RunResult result, core::Id cause, bool sinks);

}  // namespace dash::running
