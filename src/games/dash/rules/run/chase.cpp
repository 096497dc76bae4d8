// Foes who flee.
#include "games/dash/rules/run/itinerary.hpp"
#include "games/dash/rules/run/mechanics.hpp"

namespace dash::running {
namespace {

// Foes who have lasted for twice the course gain speed without limit, so that even a dead heat has an end.
float second_wind(const Run& run) {
  constexpr float gain = 0.01F;  // metres a second, for each metre
  const Span from = std::max(Span{2000} * run.itinerary.course.length, 2 * run.itinerary.offers_end);
  return std::max(to_metres(run.runner.at - from), 0.0F) * gain;
}

// The runner is about to brake, and must not come to rest inside anything.
void clear_the_road(Run& run) {
  constexpr Span braking = 8 * row_span;
  const Span to = run.runner.at + braking;
  for (Thing& thing : run.track.things) thing.spent = thing.spent || (thing.obstacle && thing.at < to);
  std::erase_if(run.track.stretches,
                [&](const Stretch& stretch) { return stretch.from > run.runner.at && stretch.from < to; });
}

}  // namespace

float fleeing_speed(const Content& content, const Sides& sides, int pace) {
  float fastest = 0;
  for (int slot = 0; slot < std::ssize(sides.foes); ++slot) {
    if (sides.foes[slot].stands())
      fastest = std::max(fastest, stat(content, sides, {Side::foes, slot}, Stat::velocity));
  }
  return std::min(fastest * core::to_float(pace) / 100, content.run.fastest_boost);
}

void give_chase(const Step& step) {
  Run& run = step.run;
  const Span fled = to_span((run.foes_speed + second_wind(run)) * core::tick_seconds);
  run.gap = std::max(run.gap + fled - (run.runner.at - step.before), catching_gap);
  if (run.gap > to_span(step.content.run.widest_gap)) return end_run(step, RunResult::outrun);
  // They stay just out of reach until the course has had its say, and the runner is on plain road.
  if (run.gap > catching_gap || has_offers_after(run.itinerary, run.runner.at)) return;
  if (run.runner.stretch != 0 || run.runner.thrown || run.phase != RunPhase::running) return;
  clear_the_road(run);
  end_run(step, RunResult::arrived);
}

}  // namespace dash::running
