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

// The least gap that the foes allow while the course has more to offer. They spurt, tire and spurt again, and
// at last flag, so that a runner on their heels reaches them just as the last offer is passed.
Span wanted_lead(const Run& run) {
  constexpr Span cycle = 90'000;
  constexpr float spurting_share = 0.2F;
  constexpr float nearest = 6;  // metres beyond the catching gap, like the next
  constexpr float farthest = 16;
  constexpr float flagging = 0.15F;  // metres lost in each metre
  const float phase = to_metres(run.runner.at % cycle) / to_metres(cycle);
  float lead =
      core::mix(nearest, farthest, std::min(phase / spurting_share, (1 - phase) / (1 - spurting_share)));
  if (!has_offers_after(run.itinerary, std::max(run.runner.at, run.itinerary.offers_end)))
    lead = std::clamp(to_metres(run.itinerary.offers_end - run.runner.at) * flagging, 0.0F, lead);
  return catching_gap + to_span(lead);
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
  const Span covered = run.runner.at - step.before;
  run.gap = std::max({run.gap + fled - covered, std::min(wanted_lead(run), run.gap + covered), catching_gap});
  if (run.gap > to_span(step.content.run.widest_gap)) return end_run(step, RunResult::outrun);
  // Nobody is caught until the course has had its say, and the runner is on plain road.
  if (run.gap > catching_gap || has_offers_after(run.itinerary, run.runner.at)) return;
  if (run.runner.stretch != 0 || run.runner.thrown || run.phase != RunPhase::running) return;
  clear_the_road(run);
  end_run(step, RunResult::arrived);
}

}  // namespace dash::running
