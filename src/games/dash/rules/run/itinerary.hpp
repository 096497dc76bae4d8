// Chooses a run's patterns, and lays them as the runner nears.
#pragma once

#include "games/dash/rules/run/run.hpp"

namespace dash::running {

// The least clear road around each pattern and shot. It is enough to reach any lane, rested, so a track of
// fair patterns is fair.
constexpr int breather_rows = 5;
constexpr Span horizon = 70 * row_span;
// A shot is fired when the runner is this far from where they will meet.
constexpr Span firing_span = 9 * row_span;

void open_track(const Content& content, const Sides& sides, const RunPlan& plan, core::Seed seed, Run& run);
// Lays what has come within the horizon, and drops what is behind.
void extend_track(const Content& content, Run& run);
// Whether some of the course's patterns, needs or red rings are still ahead of `at`.
bool has_offers_after(const Itinerary& itinerary, Span at);

}  // namespace dash::running
