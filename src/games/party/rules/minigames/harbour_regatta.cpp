#include "games/party/rules/minigames/harbour_regatta.hpp"

#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

constexpr float regatta_bend = 2.5F;  // the radius at which the course is measured

float lap_length(const HarbourRegatta& rules) {
  return 4 * rules.boom + core::tau * regatta_bend;
}

// From the line, which crosses the middle of the near straight. Only good to within whole laps.
float way_round(const HarbourRegatta& rules, Vec2 point) {
  const Vec2 beside = rules.nearest_on_boom(point);
  const Vec2 out = point - beside;
  const float bend = core::angle_of({out.y, out.x});
  const float straight = out.y >= 0 ? beside.x : (bend > 0 ? 2.0F : -2.0F) * rules.boom - beside.x;
  return straight + bend * regatta_bend;
}

void pull_oar(const Stroke& stroke, Rower& rower, Oar oar, Seat seat, const Frame& frame) {
  using enum HarbourRegattaBeat;
  const float wait = core::to_seconds(rower.since_stroke) / stroke.beat;
  const bool rushed = wait < stroke.early;
  const bool in_rhythm = !rushed && wait <= stroke.late;
  const bool again = oar == rower.oar && wait < 4;
  rower.swing = in_rhythm ? std::min(rower.swing + 1, stroke.full_swing) : rower.swing / 2;

  // A rushed stroke loses more than the time that it saves, so more of them make less way.
  const float power = rushed ? wait * (0.4F + 0.55F * wait) : std::min(wait, 1.0F);
  const float bonus = stroke.swing_bonus * core::to_float(rower.swing) / core::to_float(stroke.full_swing);
  rower.boat.velocity += rower.boat.facing * (stroke.push * power * (1 + bonus));
  const float side = oar == Oar::left ? -1 : 1;
  rower.spin = -side * stroke.turn * power * (again ? 1 : 0.1F);
  rower.oar = oar;
  rower.since_stroke = 0;
  const auto beat = rushed ? rushed_stroke : in_rhythm ? good_stroke : late_stroke;
  frame.tell(beat, seat, lifted(rower.boat.at + rower.boat.starboard() * (1.3F * side)), rower.swing);
}

bool rides_wake(const HarbourRegatta& rules, const Rower& rower, const Rower& leader) {
  const Vec2 behind = rower.boat.at - leader.boat.at;
  const float astern = -glm::dot(behind, leader.boat.facing);
  return leader.progress > rower.progress && astern > 0 && astern < rules.wake_length &&
         std::abs(glm::dot(behind, leader.boat.starboard())) < rules.hull.radius + 0.15F * astern &&
         glm::dot(leader.boat.velocity, rower.boat.facing) > 1;
}

Vec2 current_under(const HarbourRegatta& rules, Hour hour, Vec2 point) {
  for (const sim::Circle& current : rules.currents_at(hour)) {
    if (core::within(point, current.centre, current.radius)) return rules.onward(point) * rules.flow_at(hour);
  }
  return {};
}

void row(const HarbourRegatta& rules, HarbourRegattaPlay& play, Seat seat, const Frame& frame) {
  Rower& rower = play.rowers[seat];
  Boat& boat = rower.boat;
  const Input& input = frame.inputs[seat];
  add_capped(rower.since_stroke, 1);
  if (!rules.finished(rower)) {
    if (input.presses(Button::other)) pull_oar(rules.stroke, rower, Oar::left, seat, frame);
    if (input.presses(Button::act)) pull_oar(rules.stroke, rower, Oar::right, seat, frame);
    steer(boat, rules.hull, input.move());
  }
  const float turned = rower.spin * 0.12F;
  rower.spin = std::abs(turned) < 1e-4F ? 0 : rower.spin - turned;
  veer(boat, turned);
  rower.in_wake =
      std::ranges::any_of(play.rowers, [&](const Rower& by) { return rides_wake(rules, rower, by); });
  glide(boat, rules.hull, rower.in_wake ? rules.wake_speed : 0,
        current_under(rules, frame.round.hour, boat.at));
}

void knock_about(const HarbourRegatta& rules, HarbourRegattaPlay& play, Seat seat, const Frame& frame) {
  Boat& boat = play.rowers[seat].boat;
  bool knocked = false;
  for (Seat rival = seat + 1; rival < seat_count; ++rival) {
    knocked |= collide(boat, play.rowers[rival].boat, rules.hull);
  }
  for (const sim::Circle& rock : rules.rocks) knocked |= fend_off(boat, rules.hull, rock);
  knocked |= fend_off(boat, rules.hull, {rules.nearest_on_boom(boat.at), rules.boom_radius});
  knocked |= keep_afloat(boat, rules.hull, rules.water);
  if (knocked) frame.tell(HarbourRegattaBeat::bump, seat, lifted(boat.at));
}

// The score is the way made in centimetres, and then the time to spare.
void log_progress(const HarbourRegatta& rules, HarbourRegattaPlay& play, Seat seat, const Frame& frame) {
  using enum HarbourRegattaBeat;
  Rower& rower = play.rowers[seat];
  if (rules.finished(rower)) return;
  const float length = lap_length(rules);
  const float ahead = way_round(rules, rower.boat.at) - rower.progress;
  rower.progress += ahead - length * std::floor(ahead / length + 0.5F);
  int& score = frame.round.scores[seat];
  score = core::round_to_int(100 * rower.progress);
  if (rower.progress < length * core::to_float(rower.laps + 1)) return;

  ++rower.laps;
  const auto beat = rules.finished(rower) ? finish : rower.laps == rules.laps - 1 ? last_lap : lap;
  frame.tell(beat, seat, lifted(rower.boat.at), rower.laps + 1);
  if (beat != finish) return;
  add_capped(score, 100 * std::clamp(frame.round.length - frame.round.age, 0, 10'000));
  if (play.closing == 0) play.closing = core::to_ticks(rules.closing);
}

}  // namespace

void check(const Rower& rower, core::Check& that) {
  that.within(rower.spin, -10, 10);
  that.within(rower.progress, -1e5, 1e5);
  for (const int* count : {&rower.since_stroke, &rower.swing, &rower.laps})
    that.within(*count, 0, count_limit);
}

void check(const HarbourRegattaPlay& play, core::Check& that) {
  that.within(play.closing, 0, count_limit);
}

void check(const Stroke& stroke, core::Check& that) {
  that.within(stroke.beat, 0.1, 2);
  that.within(stroke.early, 0.1, 1);
  that.within(stroke.late, 1, 3);
  that.within(stroke.push, 0.1, 10);
  that.within(stroke.full_swing, 1, 20);
  for (const float* share : {&stroke.turn, &stroke.swing_bonus}) that.within(*share, 0, 2);
}

void check(const HarbourRegatta& rules, core::Check& that) {
  that.all_within(rules.water, 4, 50);
  that.within(rules.laps, 1, 20);
  that.all_within(rules.flow, -10, 10);
  for (const float* size :
       {&rules.boom, &rules.boom_radius, &rules.closing, &rules.wake_length, &rules.wake_speed})
    that.within(*size, 0.1, 20);
  check_circles(rules.rocks, that);
  for (const Circles& currents : rules.currents) check_circles(currents, that);
}

HarbourRegattaPlay begin(const HarbourRegatta& rules, Round& round) {
  BySeat<Seat> lanes = all_seats;
  round.random.shuffle(lanes);
  HarbourRegattaPlay play;
  for (const Seat seat : all_seats) {
    // The outer lanes start ahead, to make up for the first bend.
    const float lane = core::to_float(lanes[seat]);
    Rower& rower = play.rowers[seat];
    rower.boat.at = {0.7F * lane - 3.6F, rules.boom_radius + rules.hull.radius * (1.3F + 2.1F * lane)};
    rower.progress = rower.boat.at.x;
  }
  return play;
}

void step(const HarbourRegatta& rules, HarbourRegattaPlay& play, const Frame& frame) {
  for (const Seat seat : all_seats) row(rules, play, seat, frame);
  for (const Seat seat : all_seats) knock_about(rules, play, seat, frame);
  for (const Seat seat : all_seats) log_progress(rules, play, seat, frame);
  const auto home =
      std::ranges::count_if(play.rowers, [&](const Rower& rower) { return rules.finished(rower); });
  if (run_down(play.closing) || home >= seat_count - 1) frame.round.over = true;
}

}  // namespace party
