#include "games/dash/rules/run/run.hpp"

#include "games/dash/rules/run/itinerary.hpp"
#include "games/dash/rules/run/mechanics.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash {
namespace running {
namespace {

// Braking is exponential, so it takes the runner as far as this long at its speed would.
constexpr float braking_seconds = 0.3F;
constexpr float sinking_seconds = 0.06F;
constexpr Span standoff = 5000;  // from foes who wait

void begin_phase(Run& run, RunPhase phase) {
  run.phase = phase;
  run.age = 0;
}

void count_down(const Step& step) {
  constexpr int counts = 3;
  constexpr Tick beat = countdown_ticks / counts;
  Run& run = step.run;
  swap_runner(step);
  steer(step.content, run.track, run.runner, step.events);
  if (run.age >= countdown_ticks) {
    begin_phase(run, RunPhase::running);
    step.events.push_back({.kind = EventKind::started});
  } else if (run.age % beat == 1) {
    step.events.push_back({.kind = EventKind::counted, .amount = counts - run.age / beat});
  }
}

bool has_arrived(const Run& run) {
  if (!run.track.end) return false;
  const Span short_by =
      run.finish == Finish::ambush ? standoff + to_span(run.runner.speed * braking_seconds) : 0;
  return run.runner.at + short_by >= *run.track.end;
}

// It fells nobody: there is always a duel.
void ram(const Step& step) {
  for (Fighter& foe : step.sides.foes)
    foe.hp -= static_cast<int>(std::int64_t{foe.hp} * step.content.run.ram / 100);
  step.run.rammed = true;
  step.events.push_back({.kind = EventKind::rammed, .amount = step.content.run.ram});
}

void arrive(const Step& step) {
  const Run& run = step.run;
  if (run.phase == RunPhase::running && run.finish == Finish::ambush && run.runner.boosting > 0) ram(step);
  end_run(step, RunResult::arrived);
}

void race(const Step& step, Moves moves) {
  Run& run = step.run;
  swap_runner(step);
  drive_boost(step);
  set_speed(step);
  stride(step.content, run.track, run.runner, moves.ducking, step.events);
  cross_stretches(step);
  gather(step);
  meet_obstacles(step);
  count_close_calls(step);
  fire_shots(step);
  if (run.finish == Finish::chase) give_chase(step);
  if (has_arrived(run)) arrive(step);
  for (const Region& region : run.track.regions) {
    if (step.crossed(region.from)) step.events.push_back({.kind = EventKind::zone_entered});
  }
}

void come_to_rest(const Step& step) {
  Run& run = step.run;
  Runner& runner = run.runner;
  runner.waiting = {};
  if (run.result == RunResult::arrived) {
    runner.lane = 0;
    steer(step.content, run.track, runner, step.events);
  }
  fall(runner, step.events);
  runner.speed *= 1 - core::tick_seconds / (runner.sinking ? sinking_seconds : braking_seconds);
  runner.at += to_span(runner.speed * core::tick_seconds);
  if (run.age >= ending_ticks) begin_phase(run, RunPhase::over);
}

}  // namespace

void end_run(const Step& step, RunResult result, core::Id cause) {
  Run& run = step.run;
  if (run.phase != RunPhase::running) return;
  begin_phase(run, RunPhase::ending);
  run.result = result;
  Runner& runner = run.runner;
  runner.boosting = runner.stumbling = runner.bursting = 0;
  runner.diving = false;
  runner.thrown.reset();
  if (runner.gait == Gait::sliding) runner.gait = Gait::running;
  step.events.push_back(
      {.kind = result == RunResult::arrived ? EventKind::arrived : EventKind::run_lost, .subject = cause});
}

void crash(const Step& step, RunResult result, core::Id cause, bool sinks) {
  if (step.run.phase != RunPhase::running) return;
  end_run(step, result, cause);
  Runner& runner = step.run.runner;
  runner.sinking = sinks;
  runner.rise = std::min(runner.rise, 0.0F);
  if (sinks) {
    runner.gait = Gait::jumping;
  } else {
    runner.speed = 0;
  }
}

}  // namespace running

Run start_run(const Content& content, const Sides& sides, const RunPlan& plan, core::Seed seed) {
  Run run{.finish = plan.finish};
  const auto first = std::ranges::find_if(sides.heroes, &Fighter::stands);
  if (first != sides.heroes.end()) run.runner.slot = static_cast<int>(first - sides.heroes.begin());
  if (plan.finish == Finish::chase) {
    run.gap = std::max(Span{1000} * plan.head_start, catching_gap);
    run.foes_speed = running::fleeing_speed(content, sides, plan.course.pace);
  }
  running::open_track(content, sides, plan, seed, run);
  return run;
}

void step_run(const Content& content, Run& run, Sides& sides, Moves moves, Events& events) {
  if (run.phase == RunPhase::over) return;
  const running::Step step{content, run, sides, events};
  add_capped(run.age, 1);
  running::buffer_presses(run.runner, moves);
  if (run.phase == RunPhase::countdown) {
    running::count_down(step);
  } else if (run.phase == RunPhase::running) {
    running::race(step, moves);
  } else {
    running::come_to_rest(step);
  }
  running::extend_track(content, run);
}

}  // namespace dash
