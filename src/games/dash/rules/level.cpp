#include "games/dash/rules/level.hpp"

#include "games/dash/rules/camp.hpp"

namespace dash {
namespace {

core::Seed fresh_seed(core::Random& random) {
  return random.next();
}

void open_run(const Content& content, Level& level, const RunPlan& plan, core::Random& random) {
  level.sides.fleeing = plan.finish == Finish::chase;
  level.section = start_run(content, level.sides, plan, fresh_seed(random));
}

void open_duel(const Content& content, Level& level, core::Random& random) {
  level.section = start_duel(content, level.sides, fresh_seed(random));
}

void open_stage(const Content& content, Level& level, core::Random& random) {
  const Stage& stage = content.stage[*level.outing.stage];
  level.zone = stage.zone;
  level.sides.rings = stage.purse;
  face(content, level.sides, stage.enemies, stage.might);
  if (!stage.has_track()) return open_duel(content, level, random);
  Finish finish = stage.head_start > 0 ? Finish::chase : Finish::ambush;
  if (stage.enemies.empty()) finish = Finish::goal;
  open_run(content, level, {stage.zone, stage.course, finish, stage.head_start}, random);
}

// The track is fresh. It asks for no type, for whoever had it may have fallen, and it has no red ring, which
// would pay for stalling.
void resume_chase(const Content& content, Level& level, core::Random& random) {
  const Stage& stage = content.stage[*level.outing.stage];
  Course course{.difficulty = stage.course.difficulty, .pace = stage.course.pace, .red_rings = 0};
  // The foes' second wind goes by the length, which a course of named patterns need not give.
  course.length = std::max(course.length, stage.course.length);
  open_run(content, level, {stage.zone, course, Finish::chase, stage.head_start / 2 + 1}, random);
}

void open_rush_leg(const Content& content, Level& level, core::Random& random) {
  constexpr int most_legs = 1000;
  const RushRules& rules = content.rush;
  const int leg = std::min(level.duels_won, most_legs);
  level.zone = rules.zones[leg / rules.legs_in_zone % std::ssize(rules.zones)];
  if (level.outing.rush == Rush::only_dash) {
    return open_run(content, level, {.zone = level.zone, .finish = Finish::endless, .may_need_types = true},
                    random);
  }
  const Encounter encounter = rush_encounter(content, leg, random);
  face(content, level.sides, encounter.enemies, encounter.might);
  if (level.outing.rush == Rush::only_duel) return open_duel(content, level, random);
  const Course course{.length = rules.leg_length,
                      .difficulty = std::min(1 + leg / rules.legs_to_harden, hardest_difficulty),
                      .pace = std::min(100 + leg * rules.leg_pace, fastest_pace),
                      .red_rings = 1};
  open_run(content, level,
           {.zone = level.zone, .course = course, .finish = Finish::ambush, .may_need_types = true}, random);
}

void close_section(Level& level, Events& events) {
  level.distance = level.metres();
  add_capped(level.sections, 1);
  events.push_back({.kind = EventKind::section_began});
}

std::optional<Verdict> after_run(const Content& content, Level& level, core::Random& random, Events& events) {
  switch (level.run()->result) {
    case RunResult::no_rings: return Verdict::no_rings;
    case RunResult::deadly: return Verdict::deadly;
    case RunResult::lacked_type: return Verdict::lacked_type;
    case RunResult::outrun: return Verdict::outrun;
    case RunResult::none:
    case RunResult::arrived: break;
  }
  if (level.sides.foes.empty()) return Verdict::won;
  close_section(level, events);
  if (level.outing.stage) level.at_arrival = level.sides;
  open_duel(content, level, random);
  return std::nullopt;
}

std::optional<Verdict> after_duel(const Content& content, Level& level, core::Random& random,
                                  Events& events) {
  const DuelResult result = level.duel()->result;
  if (result == DuelResult::lost) return Verdict::beaten;
  if (result == DuelResult::won) add_capped(level.duels_won, 1);
  if (result == DuelResult::won && level.outing.stage) return Verdict::won;
  close_section(level, events);
  if (level.outing.stage) {
    resume_chase(content, level, random);
  } else {
    open_rush_leg(content, level, random);
  }
  return std::nullopt;
}

}  // namespace

int Level::metres() const {
  const Span running = run() != nullptr ? run()->runner.at / 1000 : 0;
  return static_cast<int>(std::clamp<Span>(distance + running, 0, count_limit));
}

Level start_level(const Content& content, const Grids& grids, const Outing& outing, core::Random& random) {
  Level level{.outing = outing, .sides = muster(content, units_of(grids.main), units_of(grids.support))};
  if (outing.rush == Rush::only_duel) level.sides.rings = content.rush.purse;
  if (outing.stage) {
    open_stage(content, level, random);
  } else {
    open_rush_leg(content, level, random);
  }
  return level;
}

Level start_rematch(const Content& content, Progress& progress, const Reckoning& lost, core::Random& random) {
  add_capped(progress.bank, -lost.banked);
  add_capped(progress.distance, -lost.distance);
  add_capped(progress.rings, -lost.gathered);
  Level level{.outing = lost.outing,
              .zone = lost.zone,
              .sides = *lost.rematch,
              .distance = lost.distance,
              .at_arrival = lost.rematch};
  open_duel(content, level, random);
  return level;
}

std::optional<Verdict> step_level(const Content& content, Level& level, const Input& input,
                                  core::Random& random, Events& events) {
  if (Run* run = std::get_if<Run>(&level.section)) {
    step_run(content, *run, level.sides, input.moves, events);
    return run->phase == RunPhase::over ? after_run(content, level, random, events) : std::nullopt;
  }
  Duel& duel = std::get<Duel>(level.section);
  const bool ordered = input.command && input.command->verb == Verb::order;
  step_duel(content, duel, level.sides, ordered ? std::optional(input.command->order) : std::nullopt, events);
  return duel.beat == Beat::over ? after_duel(content, level, random, events) : std::nullopt;
}

}  // namespace dash
