// Track that takes a type, and the swaps that bring one in.
#include "games/dash/rules/run/mechanics.hpp"
#include "games/dash/rules/run/patterns.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash {
namespace running {
namespace {

bool runner_has(const Step& step, Type type) {
  return has(hero_types(step.content, step.sides, step.run.runner.slot), type);
}

// In time to be in the middle lane when the route begins.
void turn_aside(const Step& step, const Stretch& route) {
  constexpr float lead_seconds = 0.1F;
  Runner& runner = step.run.runner;
  const Span ahead = route.from - runner.at;
  if (ahead <= 0 || ahead > to_span(runner.speed * lead_seconds) || runner.lane != route.lane) return;
  if (runner_has(step, route.type)) return;
  runner.lane = 0;
  step.events.push_back({.kind = EventKind::bumped, .subject = route.id});
}

void reach_stretch(const Step& step, const Stretch& stretch) {
  Runner& runner = step.run.runner;
  if (!runner_has(step, stretch.type)) {
    if (!stretch.lane) crash(step, RunResult::lacked_type, stretch.id, stretch.type != Type::power);
    return;
  }
  if (stretch.lane && stretch.lane != lane_of(runner)) return;
  runner.stretch = stretch.id;
  step.events.push_back({.kind = EventKind::stretch_entered, .subject = stretch.id});
}

// A wall stands in the middle of each row.
void break_walls(const Step& step, const Stretch& stretch) {
  const Span at = step.run.runner.at;
  if (step.crossed(at - at % row_span + row_span / 4))
    step.events.push_back({.kind = EventKind::smashed, .subject = stretch.id});
}

float swap_seconds(const Content& content, const Sides& sides, int slot) {
  return content.run.swap_seconds *
         core::saturate(stat(content, sides, {Side::heroes, slot}, Stat::swap) / 100);
}

// One that the hero in `slot` would be on, or would reach before it could be swapped out again.
const Stretch* fatal_stretch(const Content& content, const Sides& sides, const Run& run, int slot) {
  constexpr float reaction_seconds = 0.5F;
  const float speed = std::max(run.runner.speed, cruising_speed(content, sides, run, slot));
  const Span stuck_until =
      run.runner.at + to_span(speed * (swap_seconds(content, sides, slot) + reaction_seconds));
  for (const Stretch& stretch : run.track.stretches) {
    const bool coming = !stretch.lane && stretch.from > run.runner.at && stretch.from <= stuck_until;
    if ((coming || stretch.id == run.runner.stretch) && !has(hero_types(content, sides, slot), stretch.type))
      return &stretch;
  }
  return nullptr;
}

}  // namespace

void cross_stretches(const Step& step) {
  Runner& runner = step.run.runner;
  for (const Stretch& stretch : step.run.track.stretches) {
    if (step.crossed(std::max<Span>(stretch.from - sign_span(step.content), 1)))
      step.events.push_back({.kind = EventKind::warned, .subject = stretch.id});
    if (stretch.lane) turn_aside(step, stretch);
    if (step.crossed(stretch.from)) reach_stretch(step, stretch);
    if (runner.stretch != stretch.id) continue;
    if (runner.at >= stretch.to) {
      runner.stretch = 0;
      step.events.push_back({.kind = EventKind::stretch_left, .subject = stretch.id});
    } else if (stretch.type == Type::power) {
      break_walls(step, stretch);
    }
  }
}

void swap_runner(const Step& step) {
  Runner& runner = step.run.runner;
  runner.swap_wait = std::max(runner.swap_wait - 1, 0);
  for (const Move move : {Move::swap_next, Move::swap_back}) {
    if (runner.swap_wait > 0 || !take_press(runner, move)) continue;
    const int slot = swap_slot(step.sides, step.run, move);
    if (swap_refusal(step.content, step.sides, step.run, slot)) continue;
    step.events.push_back(
        {.kind = EventKind::swapped, .who = {Side::heroes, slot}, .by = {Side::heroes, runner.slot}});
    runner.slot = slot;
    runner.swap_wait = core::to_ticks(swap_seconds(step.content, step.sides, slot));
  }
}

}  // namespace running

const Types& hero_types(const Content& content, const Sides& sides, int slot) {
  return content.unit[*sides.heroes[slot].unit].types;
}

Span sign_span(const Content& content) {
  const RunRules& rules = content.run;
  return to_span(
      std::max((rules.swap_seconds + 1) * rules.fastest, (rules.swap_seconds + 0.2F) * rules.fastest_boost));
}

const Stretch* stretch_under(const Run& run) {
  return core::find_by(run.track.stretches, run.runner.stretch, &Stretch::id);
}

const Stretch* stretch_ahead(const Content& content, const Run& run) {
  for (const Stretch& stretch : run.track.stretches) {
    if (stretch.from > run.runner.at)
      return stretch.from - run.runner.at <= sign_span(content) ? &stretch : nullptr;
  }
  return nullptr;
}

int swap_slot(const Sides& sides, const Run& run, Move move) {
  const int count = static_cast<int>(sides.heroes.size());
  for (int places = 1; places < count; ++places) {
    const int slot = (run.runner.slot + (move == Move::swap_back ? count - places : places)) % count;
    if (sides.heroes[slot].stands()) return slot;
  }
  return run.runner.slot;
}

Refused swap_refusal(const Content& content, const Sides& sides, const Run& run, int slot) {
  constexpr std::array<std::string_view, 3> lacks{"refusal.swap_lacks_speed", "refusal.swap_lacks_fly",
                                                  "refusal.swap_lacks_power"};
  if (run.phase >= RunPhase::ending) return core::Refusal{"refusal.not_now"};
  if (!sides.holds({Side::heroes, slot}) || slot == run.runner.slot)
    return core::Refusal{"refusal.swap_alone"};
  const std::string& name = name_of(content, sides.heroes[slot]);
  if (!sides.heroes[slot].stands()) return core::Refusal{.reason = "refusal.swap_fallen", .subject = name};
  if (run.runner.swap_wait > 0) return core::Refusal{"refusal.swap_waiting"};
  if (const Stretch* stretch = running::fatal_stretch(content, sides, run, slot))
    return core::Refusal{.reason = lacks[static_cast<int>(stretch->type)], .subject = name};
  return std::nullopt;
}

Types needs_of(const Content& content, const Course& course) {
  Types needs = course.needs;
  for (const Ref<Pattern> ref : course.patterns) {
    const Pattern& pattern = content.pattern[ref];
    if (running::needs_its_type(pattern) && !has(needs, *pattern.type)) needs.push_back(*pattern.type);
  }
  return needs;
}

}  // namespace dash
