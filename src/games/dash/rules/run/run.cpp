// PLACEHOLDER
#include "games/dash/rules/run/run.hpp"

namespace dash {

Run start_run(const Content&, const Sides&, const RunPlan& plan, core::Seed) {
  return {.finish = plan.finish,
          .phase = RunPhase::running,
          .track = {.regions = {{0, plan.zone}}, .end = 60'000}};
}
void step_run(const Content& content, Run& run, Sides& sides, Moves, Events&) {
  run.runner.speed = 15;
  run.runner.at += 250;
  if (run.runner.at % 1000 == 0) gain_rings(content, sides, 1);
  if (run.runner.at < *run.track.end) return;
  sides.red_rings += 2;
  run.phase = RunPhase::over;
  run.result = run.finish == Finish::endless ? RunResult::deadly : RunResult::arrived;
}
Placing placing_of(const Content&, const Run& run, const Thing& thing) {
  return {core::to_float(thing.lane) * lane_width, thing.height, to_metres(thing.at - run.runner.at)};
}
const Stretch* stretch_under(const Run&) {
  return nullptr;
}
const Stretch* stretch_ahead(const Content&, const Run&) {
  return nullptr;
}
int swap_slot(const Sides&, const Run&, Move) {
  return 0;
}
Refused swap_refusal(const Content&, const Sides&, const Run&, int) {
  return {};
}
Types needs_of(const Content&, const Course& course) {
  return course.needs;
}
void check_tracks(const Content&, Mismatches&) {}
void validate(const Content&, const Sides&, const Run&, core::Problems&) {}

}  // namespace dash
