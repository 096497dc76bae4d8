#include "games/dash/rules/run/stride.hpp"

namespace dash::running {
namespace {

// What rules/run/ways.hpp promises rests on these, so they are not content.
constexpr float lane_seconds = 0.11F;
constexpr float jump_speed = 9.8F;
constexpr float gravity = 36;
constexpr float apex_speed = 2;  // below which gravity is lighter
constexpr float apex_gravity = 22;
constexpr float dive_speed = 22;
constexpr float glide_climb = 7;
constexpr float throw_apex = 4.6F;
constexpr float spring_reach = 0.6F;
constexpr Span spring_span = 1000;
constexpr Tick slide_ticks = 36;

const Thing* side_in_the_way(const Content& content, const Track& track, const Runner& runner, int lane) {
  if (runner.boosting > 0) return nullptr;
  for (const Thing& thing : things_between(track, runner.at - to_span(longest_obstacle), runner.at)) {
    if (!thing.obstacle || thing.spent || thing.lane != lane) continue;
    const Obstacle& obstacle = content.obstacle[*thing.obstacle];
    if (!obstacle.flat() && runner.at <= hurt_span(content, thing).to && hurts(obstacle, runner))
      return &thing;
  }
  return nullptr;
}

// A route is fenced on its open side, and is entered only at its mouth.
void mind_fences(const Track& track, Runner& runner, Events& events) {
  for (const Stretch& stretch : track.stretches) {
    if (!stretch.lane || runner.at < stretch.from || runner.at >= stretch.to) continue;
    const bool inside = runner.stretch == stretch.id;
    if (inside == (runner.lane == *stretch.lane)) continue;
    runner.lane = inside ? *stretch.lane : 0;
    events.push_back({.kind = EventKind::bumped, .subject = stretch.id});
  }
}

void take_off(Runner& runner, float rise) {
  runner.gait = Gait::jumping;
  runner.rise = rise;
  runner.diving = false;
  runner.sliding = 0;
}

void start_slide(Runner& runner, Events& events) {
  if (runner.gait != Gait::sliding) events.push_back({.kind = EventKind::slid});
  runner.gait = Gait::sliding;
  runner.sliding = slide_ticks;
}

void land(Runner& runner, Events& events) {
  runner.y = 0;
  runner.rise = 0;
  runner.gait = Gait::running;
  runner.thrown.reset();
  events.push_back({.kind = EventKind::landed});
  if (std::exchange(runner.diving, false)) start_slide(runner, events);
}

void jump_or_slide(Runner& runner, bool ducking, Events& events) {
  if (runner.gait == Gait::jumping) {
    if (!take_press(runner, Move::slide) || runner.diving) return;
    runner.diving = true;
    events.push_back({.kind = EventKind::dived});
  } else if (take_press(runner, Move::jump)) {
    take_off(runner, jump_speed);
    events.push_back({.kind = EventKind::jumped});
  } else if (take_press(runner, Move::slide) || (ducking && runner.gait == Gait::running)) {
    start_slide(runner, events);
  } else if (runner.gait == Gait::sliding) {
    runner.sliding = std::max(runner.sliding - 1, 0);
    if (runner.sliding == 0 && !ducking) runner.gait = Gait::running;
  }
}

bool glides(const Track& track, const Runner& runner) {
  return std::ranges::any_of(track.stretches, [&](const Stretch& stretch) {
    return stretch.id == runner.stretch && stretch.type == Type::fly;
  });
}

void meet_springs(const Track& track, Runner& runner, Span before, Events& events) {
  if (runner.thrown || runner.y > spring_reach) return;
  for (const Thing& thing : things_between(track, before - spring_span, runner.at)) {
    if (thing.part != Part::spring || thing.lane != lane_of(runner)) continue;
    take_off(runner, 0);
    runner.thrown = thing.at;
    events.push_back({.kind = EventKind::sprang, .subject = thing.id});
  }
}

void follow_throw(Runner& runner, Events& events) {
  const Span flown = runner.at - *runner.thrown;
  if (flown >= throw_rows * row_span) return land(runner, events);
  runner.y = throw_height(flown);
}

}  // namespace

float throw_height(Span flown) {
  const float share = core::saturate(to_metres(flown) / to_metres(throw_rows * row_span));
  return 4 * throw_apex * share * (1 - share);
}

HurtSpan hurt_span(const Content& content, const Thing& thing) {
  constexpr Span most_grace = 400;
  constexpr Span brink = 900;  // a jump from just past the edge of a hole still comes off
  const Obstacle& obstacle = content.obstacle[*thing.obstacle];
  const Span length = to_span(obstacle.length);
  const Span grace = std::min(length / 5, most_grace);
  return {thing.at + (obstacle.hole ? std::min(brink, length / 2) : grace), thing.at + length - grace};
}

bool hurts(const Obstacle& obstacle, const Runner& runner) {
  // A jump counts from its first tick, so that one made at the last moment is never too late.
  if (obstacle.pass == Pass::jump) return runner.rise <= 0 && runner.y <= obstacle.height * 0.6F;
  if (obstacle.pass == Pass::slide && (runner.gait == Gait::sliding || runner.diving)) return false;
  return runner.y < obstacle.height * 0.9F;
}

void buffer_presses(Runner& runner, Moves moves) {
  for (int move = 0; move < move_count; ++move) {
    Tick& kept = runner.waiting[move];
    kept = moves.has(static_cast<Move>(move)) ? buffer_ticks + 1 : std::max(kept - 1, 0);
  }
}

bool take_press(Runner& runner, Move move) {
  return std::exchange(runner.waiting[static_cast<int>(move)], 0) > 0;
}

void steer(const Content& content, const Track& track, Runner& runner, Events& events) {
  const int chosen = runner.lane;
  if (take_press(runner, Move::left)) --runner.lane;
  if (take_press(runner, Move::right)) ++runner.lane;
  runner.lane = std::clamp(runner.lane, -1, 1);
  mind_fences(track, runner, events);
  if (runner.lane != chosen)
    events.push_back({.kind = EventKind::lane_changed, .amount = runner.lane - chosen});

  const int lane = lane_of(runner);
  const float x = runner.x;
  runner.x = core::approach(x, core::to_float(runner.lane) * lane_width,
                            lane_width / lane_seconds * core::tick_seconds);
  if (lane_of(runner) == lane) return;
  if (const Thing* thing = side_in_the_way(content, track, runner, lane_of(runner))) {
    runner.x = x;
    runner.lane = lane;
    events.push_back({.kind = EventKind::bumped, .subject = thing->id});
  }
}

void fall(Runner& runner, Events& events) {
  constexpr float deepest = -8;
  if (runner.gait != Gait::jumping) return;
  const float pull = std::abs(runner.rise) < apex_speed ? apex_gravity : gravity;
  runner.rise = runner.diving ? -dive_speed : std::max(runner.rise - pull * core::tick_seconds, -dive_speed);
  runner.y = std::max(runner.y + runner.rise * core::tick_seconds, deepest);
  if (runner.y <= 0 && !runner.sinking) land(runner, events);
}

void stride(const Content& content, const Track& track, Runner& runner, bool ducking, Events& events) {
  steer(content, track, runner, events);
  const Span before = runner.at;
  runner.at += to_span(runner.speed * core::tick_seconds);
  if (glides(track, runner)) {
    take_off(runner, 0);
    runner.y = core::approach(runner.y, glide_height, glide_climb * core::tick_seconds);
    return;
  }
  if (!runner.thrown) {
    jump_or_slide(runner, ducking, events);
    fall(runner, events);
  }
  meet_springs(track, runner, before, events);
  if (runner.thrown) follow_throw(runner, events);
}

}  // namespace dash::running
