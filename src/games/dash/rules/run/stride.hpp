// How the runner's body moves, and what it touches. It changes nothing else, so a bot can try it on a copy.
#pragma once

#include <span>

#include "games/dash/rules/run/run.hpp"

namespace dash::running {

constexpr Tick buffer_ticks = 6;
constexpr Tick jump_ticks = 36;
constexpr float glide_height = 1.4F;
// A spring's throw goes by distance, so it lands in the same place at any speed.
constexpr int throw_rows = 6;
float throw_height(Span flown);

// The lane that it is nearest to, and the only one whose obstacles it can hit.
inline int lane_of(const Runner& runner) {
  return runner.x > lane_width / 2 ? 1 : runner.x < -lane_width / 2 ? -1 : 0;
}

// Those whose near end is from `from` to `to`.
template <class SomeTrack>
auto things_between(SomeTrack& track, Span from, Span to) {
  const auto first = std::ranges::lower_bound(track.things, from, {}, &Thing::at);
  return std::span(first, std::ranges::upper_bound(first, track.things.end(), to, {}, &Thing::at));
}

// The part of an obstacle's length that hurts, which is less than it looks.
struct HurtSpan {
  Span from = 0;
  Span to = 0;
};
HurtSpan hurt_span(const Content& content, const Thing& thing);
// Whether it would, if it were level with the runner and in its lane.
bool hurts(const Obstacle& obstacle, const Runner& runner);

// Keeps this tick's presses for a few more, and forgets older ones.
void buffer_presses(Runner& runner, Moves moves);
// Uses up a press that is being kept.
bool take_press(Runner& runner, Move move);

void steer(const Content& content, const Track& track, Runner& runner, Events& events);
void fall(Runner& runner, Events& events);
// One tick forwards at the runner's speed, with the presses that it keeps.
void stride(const Content& content, const Track& track, Runner& runner, bool ducking, Events& events);

}  // namespace dash::running
