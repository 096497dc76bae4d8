#include "games/dash/bot/run/sprinter.hpp"

#include "games/dash/bot/run/line.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash {
namespace {

constexpr int rows_in_sight = 32;
// How long before an obstacle it dives or slides.
constexpr Tick ducking_ticks = 15;
// A slip is a reaction that comes this much too late.
constexpr Tick slip_ticks = 26;
// The chance of one at the highest speed, for a bot that makes none at its ease.
constexpr float slips_at_the_limit = 0.1F;

Span covered_in(const Runner& runner, Tick ticks) {
  return to_span(runner.speed * core::to_seconds(ticks));
}

// Whether the jump that it is in carries it over `thing` too.
bool sails_over(const Content& content, const Track& track, Runner runner, const Thing& thing) {
  const running::HurtSpan span = running::hurt_span(content, thing);
  Events ignored;
  while (runner.at <= span.to) {
    running::stride(content, track, runner, false, ignored);
    if (runner.gait != Gait::jumping) return false;
    if (runner.at >= span.from && running::hurts(content.obstacle[*thing.obstacle], runner)) return false;
    if (runner.speed < 1) return false;
  }
  return true;
}

bool is_better_runner(const Content& content, const Run& run, const Sides& sides, int slot, bool gathers) {
  const Stretch* stretch = stretch_ahead(content, run);
  if (stretch != nullptr && (gathers || !stretch->lane)) {
    return has(hero_types(content, sides, slot), stretch->type) &&
           !has(hero_types(content, sides, run.runner.slot), stretch->type);
  }
  return run.finish == Finish::chase &&
         cruising_speed(content, sides, run, slot) > cruising_speed(content, sides, run, run.runner.slot);
}

void swap_if_better(const Content& content, const Run& run, const Sides& sides, bool gathers, Moves& moves) {
  if (run.runner.swap_wait > 0) return;
  for (const Move move : {Move::swap_next, Move::swap_back}) {
    const int slot = swap_slot(sides, run, move);
    if (is_better_runner(content, run, sides, slot, gathers) && !swap_refusal(content, sides, run, slot))
      return moves.press(move);
  }
}

// At a boost's speed it could miss a red ring, or the swap for a stretch.
bool is_time_to_boost(const Content& content, const Run& run, const Sides& sides) {
  if (run.runner.meter < 1) return false;
  const Stretch* stretch = stretch_ahead(content, run);
  if (stretch != nullptr && !stretch->lane &&
      !has(hero_types(content, sides, run.runner.slot), stretch->type))
    return false;
  const Span to = run.runner.at + covered_in(run.runner, 5 * core::ticks_per_second);
  return std::ranges::none_of(running::things_between(run.track, run.runner.at, to),
                              [](const Thing& thing) { return thing.part == Part::red_ring; });
}

}  // namespace

Sprinter::Sprinter(Skill skill, core::Seed seed) : skill_(skill), random_(core::Random::from(seed)) {}

void Sprinter::risk_a_slip(const Content& content, const Run& run, const Sides& sides,
                           const running::Survey& survey) {
  const int row = survey.row_of(run.runner.at + covered_in(run.runner, slip_ticks));
  const auto threatens = [&](int lane) {
    return survey.at(row, lane) != running::Cell::clear && survey.at(row, lane) != running::Cell::onward;
  };
  if (frozen_ > 0 || std::ranges::none_of(std::array{-1, 0, 1}, threatens)) return;
  const float excess = cruising_speed(content, sides, run, run.runner.slot) - skill_.nerve;
  const float strain = excess > 0 ? excess / (content.run.fastest - skill_.nerve) : 0.0F;
  if (random_.chance(skill_.slips + strain * slips_at_the_limit)) frozen_ = slip_ticks;
}

void Sprinter::look_ahead(const Content& content, const Run& run, const Sides& sides) {
  const Runner& runner = run.runner;
  const running::Survey survey(content, run.track, runner.at, rows_in_sight,
                               hero_types(content, sides, runner.slot));
  const int rest = static_cast<int>(std::clamp<Span>(row_ - busy_row_ - 1, 0, running::rested));
  line_ = best_line(run.track, survey, {0, runner.lane, rest}, skill_.gathers);
  if (survey.at(0, runner.lane) != running::Cell::clear) busy_row_ = row_;
  risk_a_slip(content, run, sides, survey);
}

const Thing* Sprinter::next_on_line(const Content& content, const Run& run) const {
  const Runner& runner = run.runner;
  const Span to = runner.at + covered_in(runner, running::jump_ticks);
  for (const Thing& thing : running::things_between(run.track, runner.at - to_span(longest_obstacle), to)) {
    const Span row = std::clamp<Span>(thing.at / row_span - row_, 0, std::ssize(line_) - 1);
    if (thing.spent || thing.lane != line_[static_cast<std::size_t>(row)]) continue;
    if (thing.part == Part::spring && thing.at > runner.at) return &thing;
    if (thing.obstacle && running::hurt_span(content, thing).to >= runner.at) return &thing;
  }
  return nullptr;
}

void Sprinter::vault(const Content& content, const Run& run, Moves& moves) const {
  const Thing* thing = next_on_line(content, run);
  if (thing == nullptr) return;
  const Runner& runner = run.runner;
  const bool airborne = runner.gait == Gait::jumping;
  const bool near = thing->at - runner.at <= covered_in(runner, ducking_ticks);
  if (!thing->obstacle) {
    if (near && airborne) moves.press(Move::slide);
    return;
  }
  const Obstacle& obstacle = content.obstacle[*thing->obstacle];
  if (obstacle.pass == Pass::slide && near) {
    moves.ducking = true;
    if (runner.gait != Gait::sliding) moves.press(Move::slide);
  }
  if (obstacle.pass != Pass::jump) return;
  if (!airborne) {
    const Span middle = thing->at + to_span(obstacle.length / 2);
    if (middle - runner.at <= covered_in(runner, running::jump_ticks / 2)) moves.press(Move::jump);
  } else if (near && thing->at > runner.at && !sails_over(content, run.track, runner, *thing)) {
    moves.press(Move::slide);
  }
}

Moves Sprinter::play(const Content& content, const Run& run, const Sides& sides) {
  const Runner& runner = run.runner;
  if (run.phase != RunPhase::running) return {};
  if (runner.thrown) {
    busy_row_ = runner.at / row_span;
    return {};
  }
  Moves moves;
  if (runner.at / row_span != row_) {
    row_ = runner.at / row_span;
    look_ahead(content, run, sides);
    swap_if_better(content, run, sides, skill_.gathers, moves);
    if (is_time_to_boost(content, run, sides)) moves.press(Move::boost);
  }
  if (frozen_ > 0) {
    --frozen_;
    return moves;
  }
  if (line_[0] != runner.lane) moves.press(line_[0] < runner.lane ? Move::left : Move::right);
  vault(content, run, moves);
  return moves;
}

}  // namespace dash
