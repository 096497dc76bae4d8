// What makes a run from a file safe to step.
#include "games/dash/rules/run/patterns.hpp"
#include "games/dash/rules/run/stride.hpp"

namespace dash {
namespace {

// Millimetres: over a year at the highest speed.
constexpr double longest_track = 1e13;

void check_place(core::Check& that, const Span& place) {
  that.within(place, 0, longest_track);
}

void check_place(core::Check& that, const std::optional<Span>& place) {
  that.holds(place, !place || (*place >= 0 && static_cast<double>(*place) <= longest_track),
             "is off the track");
}

}  // namespace

void check(const Thing& thing, core::Check& that) {
  check_place(that, thing.at);
  that.holds(thing.obstacle, thing.obstacle.has_value() == (thing.part == Part::obstacle),
             "only an obstacle has a kind, and each has one");
  that.within(thing.lane, -1, 1);
  that.within(thing.from_lane, -1, 1);
  that.within(thing.height, 0, 10);
  that.within(thing.charge, 0, 10'000);
}

void check(const Stretch& stretch, core::Check& that) {
  that.holds(stretch.id, stretch.id != 0, "must not be 0");
  check_place(that, stretch.from);
  check_place(that, stretch.to);
  const auto from = static_cast<double>(stretch.from);
  that.within(stretch.to, from, from + running::most_pattern_rows * row_span);
  that.holds(stretch.lane, !stretch.lane || stretch.lane == -1 || stretch.lane == 1, "must be an outer lane");
}

void check(const Region& region, core::Check& that) {
  check_place(that, region.from);
}

void check(const Track& track, core::Check& that) {
  that.holds(track.things, std::ranges::is_sorted(track.things, {}, &Thing::at), "are out of order");
  that.holds(track.stretches, std::ranges::is_sorted(track.stretches, {}, &Stretch::from),
             "are out of order");
  that.holds(track.regions, std::ranges::is_sorted(track.regions, {}, &Region::from), "are out of order");
  that.not_empty(track.regions);
  check_place(that, track.end);
  that.within(track.last_id, 0, 4e9);
}

void check(const PlannedPattern& planned, core::Check& that) {
  that.within(planned.from, row_span, longest_track);
}

void check(const PlannedShot& shot, core::Check& that) {
  check_place(that, shot.at);
}

void check(const Itinerary& itinerary, core::Check& that) {
  that.within(itinerary.planned, row_span, longest_track);
  for (const Span* place : {&itinerary.offers_end, &itinerary.stretch_due, &itinerary.need_due,
                            &itinerary.red_ring_due, &itinerary.volley_due})
    check_place(that, *place);
  that.within(itinerary.zones_passed, 0, count_limit);
}

void check(const Runner& runner, core::Check& that) {
  check_place(that, runner.at);
  check_place(that, runner.thrown);
  that.within(runner.speed, 0, 60);
  that.within(runner.lane, -1, 1);
  that.within(runner.x, -lane_width, lane_width);
  that.within(runner.y, -10, 40);
  that.within(runner.rise, -30, 30);
  that.within(runner.meter, 0, 1);
  for (const Tick* ticks :
       {&runner.stumbling, &runner.boosting, &runner.swap_wait, &runner.sliding, &runner.bursting})
    that.within(*ticks, 0, 10'000);
  that.all_within(runner.waiting, 0, running::buffer_ticks + 1);
}

void check(const Run& run, core::Check& that) {
  that.within(run.age, 0, count_limit);
  check_place(that, run.gap);
  that.within(run.foes_speed, 0, 60);
  that.holds(run.result, (run.result == RunResult::none) == (run.phase < RunPhase::ending),
             "comes when the run ends, and not before");
  that.holds(run.finish,
             run.track.end.has_value() == (run.finish == Finish::goal || run.finish == Finish::ambush),
             "only a goal or an ambush has an end, and each has one");
  that.holds(run.itinerary, run.track.end || run.itinerary.planned >= run.runner.at, "is behind the runner");
}

void validate(const Content&, const Sides& sides, const Run& run, core::Problems& problems) {
  if (!sides.holds({Side::heroes, run.runner.slot}) || !sides.heroes[run.runner.slot].stands())
    problems.push_back({.cause = "the runner is not a standing hero"});
  if (run.finish == Finish::chase && sides.foes.empty()) problems.push_back({.cause = "a chase has no foes"});
  if (run.runner.stretch != 0 && stretch_under(run) == nullptr)
    problems.push_back({.cause = "the runner is on a stretch that is not there"});
}

}  // namespace dash
