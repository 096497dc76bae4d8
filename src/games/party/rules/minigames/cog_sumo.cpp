#include "games/party/rules/minigames/cog_sumo.hpp"

#include "games/party/rules/minigames/footwork.hpp"
#include "games/party/rules/minigames/overtime.hpp"

namespace party {
namespace {

constexpr float tooth_span = core::tau / sumo_teeth;

struct SumoTick {
  const CogSumo& rules;
  CogSumoPlay& play;
  const Frame& frame;
  const SumoFooting& footing = rules.footing(frame.round);

  void tell(CogSumoBeat beat, Seat seat, int amount = 0) const {
    const Runner& body = play.wrestlers[seat].body;
    frame.tell(beat, seat, lifted(body.at, body.height), amount);
  }

  void turn_cog() const {
    const float turn = footing.spin * core::tick_seconds;
    play.turn = core::wrap_angle(play.turn + turn);
    for (Wrestler& wrestler : play.wrestlers) {
      if (wrestler.on_cog()) wrestler.body.at = core::rotated(wrestler.body.at, turn);
    }
    for (int tooth = 0; tooth < sumo_teeth; ++tooth) {
      const Tick left = play.tooth_falls[tooth] - frame.round.age;
      if (left != 0 && left != core::to_ticks(rules.warning)) continue;
      frame.tell(left == 0 ? CogSumoBeat::tooth_fell : CogSumoBeat::tooth_loose, nobody,
                 lifted(core::direction(tooth_angle(play, tooth)) * rules.rim));
    }
  }

  void choose_move(Seat seat) const {
    Wrestler& self = play.wrestlers[seat];
    const Input& input = frame.inputs[seat];
    if (self.move != SumoMove::walking && self.move != SumoMove::winding) return;
    if (input.presses(Button::other) && self.until_brace == 0) {
      self.move = SumoMove::bracing;
      self.left = core::to_ticks(rules.brace);
      self.until_brace = core::to_ticks(rules.brace + rules.brace_rest);
      self.body.velocity = {};
      tell(CogSumoBeat::braced, seat);
    } else if (self.move == SumoMove::winding && !input.holds(Button::act)) {
      dash(seat);
    } else if (self.move == SumoMove::walking && self.until_dash == 0 &&
               (input.presses(Button::act) || input.holds(Button::act))) {
      self.move = SumoMove::winding;
      self.power = 0;
    }
  }

  void dash(Seat seat) const {
    Wrestler& self = play.wrestlers[seat];
    self.move = SumoMove::dashing;
    self.left = core::to_ticks(rules.dash);
    self.until_dash = core::to_ticks(rules.dash + rules.dash_rest);
    self.shielded = 0;
    self.body.facing = dash_heading(rules, play, seat);
    self.body.velocity = self.body.facing * core::mix(rules.dash_speed.x, rules.dash_speed.y, self.power);
    tell(CogSumoBeat::dashed, seat);
  }

  void wind(Seat seat) const {
    Wrestler& self = play.wrestlers[seat];
    run(self.body, footing.legs, frame.inputs[seat].move() * rules.winding_pace);
    if (self.power >= 1) return;
    self.power = core::saturate(self.power + core::tick_seconds / rules.wind_up);
    if (self.power >= 1) tell(CogSumoBeat::wound, seat);
  }

  void fall(Seat seat) const {
    constexpr float sea_level = -4;
    constexpr float drop_height = 8;
    Wrestler& self = play.wrestlers[seat];
    Runner& body = self.body;
    if (body.height > sea_level) {
      body.at += body.velocity * core::tick_seconds;
      body.rise -= footing.legs.gravity * core::tick_seconds;
      body.height += body.rise * core::tick_seconds;
      if (body.height <= sea_level) tell(CogSumoBeat::splashed, seat);
    }
    if (self.left > 0) return;
    self = {.body = {.at = frame.round.random.in_disc(rules.hub / 2), .height = drop_height},
            .move = SumoMove::dropping};
  }

  void drop(Seat seat) const {
    Wrestler& self = play.wrestlers[seat];
    run(self.body, footing.legs, frame.inputs[seat].move());
    self.body.at = core::limit_length(self.body.at, rules.hub * 0.7F);
    if (!self.body.grounded()) return;
    self = {.body = {.at = self.body.at}, .shielded = core::to_ticks(rules.shield)};
    tell(CogSumoBeat::landed, seat);
  }

  void advance(Seat seat) const {
    constexpr float steady_speed = 2;
    Wrestler& self = play.wrestlers[seat];
    Runner& body = self.body;
    for (Tick* timer : {&self.left, &self.until_dash, &self.until_brace, &self.shielded, &self.blame})
      run_down(*timer);
    switch (self.move) {
      case SumoMove::walking: run(body, footing.legs, frame.inputs[seat].move()); break;
      case SumoMove::winding: wind(seat); break;
      case SumoMove::dashing:
        body.at += body.velocity * core::tick_seconds;
        if (self.left == 0) pull_up(self);
        break;
      case SumoMove::bracing:
        if (self.left == 0) self.move = SumoMove::walking;
        break;
      case SumoMove::sliding:
        run(body, {.grip = footing.drag}, {});
        if (core::length(body.velocity) < steady_speed) self.move = SumoMove::walking;
        break;
      case SumoMove::falling: fall(seat); break;
      case SumoMove::dropping: drop(seat); break;
    }
  }

  static void pull_up(Wrestler& wrestler) {
    wrestler.move = SumoMove::walking;
    wrestler.body.velocity *= 0.2F;
  }

  void send_sliding(Seat seat, Seat by, Vec2 velocity) const {
    Wrestler& self = play.wrestlers[seat];
    self.move = SumoMove::sliding;
    self.body.velocity = velocity;
    self.body.facing = core::unit(-velocity, self.body.facing);
    self.shover = by;
    self.blame = core::to_ticks(rules.blame);
  }

  // `dasher` is as it was before the clash, so that two who meet head on both land their blows.
  void strike(Seat seat, const Wrestler& dasher, Seat rival) const {
    Wrestler& struck = play.wrestlers[rival];
    const Vec2 apart = core::unit(struck.body.at - dasher.body.at);
    if (dasher.move != SumoMove::dashing || glm::dot(apart, dasher.body.facing) < 0) return;
    const Vec2 blow =
        core::unit(apart + dasher.body.facing * 2.0F) * core::mix(rules.shove.x, rules.shove.y, dasher.power);
    if (play.wrestlers[seat].move == SumoMove::dashing) pull_up(play.wrestlers[seat]);
    if (struck.shielded > 0) return;
    if (struck.move == SumoMove::bracing) {
      send_sliding(seat, rival, -blow * rules.rebound);
      struck.move = SumoMove::walking;
      struck.body.facing = -apart;
      tell(CogSumoBeat::repelled, rival);
    } else {
      send_sliding(rival, seat, blow);
      tell(CogSumoBeat::shoved, rival);
    }
  }

  void clash(Seat one, Seat another) const {
    Wrestler& first = play.wrestlers[one];
    Wrestler& second = play.wrestlers[another];
    if (!first.on_cog() || !second.on_cog() || !jostle(first.body, second.body, footing.legs)) return;
    const Wrestler second_before = second;
    strike(one, Wrestler(first), another);
    strike(another, second_before, one);
  }

  void lose_footing(Seat seat, Seat leader) const {
    Wrestler& self = play.wrestlers[seat];
    if (!self.on_cog() || cog_bears(rules, play, self.body.at, frame.round.age)) return;
    self.move = SumoMove::falling;
    self.left = core::to_ticks(rules.fall);
    self.body.velocity = core::limit_length(self.body.velocity, 3) + core::unit(self.body.at) * 1.5F;
    self.body.rise = 3;
    frame.score(seat, -rules.fall_cost);
    tell(CogSumoBeat::slipped, seat, rules.fall_cost);
    if (self.blame == 0 || self.shover == nobody) return;
    const int points = rules.ring_out + (seat == leader ? rules.bounty : 0);
    frame.score(self.shover, points);
    tell(CogSumoBeat::ring_out, self.shover, points);
  }
};

}  // namespace

void check(const Wrestler& wrestler, core::Check& that) {
  check_timers(that, {&wrestler.left, &wrestler.until_dash, &wrestler.until_brace, &wrestler.shielded,
                      &wrestler.blame});
  that.within(wrestler.power, 0, 1);
  that.within(wrestler.shover, nobody, seat_count - 1);
}

void check(const CogSumoPlay& play, core::Check& that) {
  that.within(play.turn, -4, 4);
  that.all_within(play.tooth_falls, 0, count_limit);
}

void check(const SumoFooting& footing, core::Check& that) {
  that.within(footing.spin, -3, 3);
  that.within(footing.drag, 1, 200);
}

void check(const CogSumo& rules, core::Check& that) {
  for (const float* metres : {&rules.hub, &rules.rim, &rules.tip}) that.within(*metres, 2, 20);
  for (const float* seconds :
       {&rules.first_tooth, &rules.tooth_every, &rules.warning, &rules.wind_up, &rules.dash, &rules.dash_rest,
        &rules.brace, &rules.brace_rest, &rules.blame, &rules.fall, &rules.shield, &rules.overtime})
    that.within(*seconds, 0.05, 30);
  for (const float* share : {&rules.winding_pace, &rules.aim_help, &rules.rebound}) that.within(*share, 0, 1);
  for (const Vec2* speeds : {&rules.dash_speed, &rules.shove}) that.all_within(*speeds, 1, 30);
  for (const int* points : {&rules.ring_out, &rules.bounty, &rules.fall_cost}) that.within(*points, 0, 100);
}

float tooth_angle(const CogSumoPlay& play, int tooth) {
  return play.turn + tooth_span * core::to_float(tooth);
}

bool cog_bears(const CogSumo& rules, const CogSumoPlay& play, Vec2 point, Tick by) {
  if (core::within(point, {}, rules.hub)) return true;
  const float around = core::wrap_angle(core::angle_of(point) - play.turn) / tooth_span + sumo_teeth;
  const int nearest = std::max(0, core::round_to_int(around));
  if (play.tooth_falls[nearest % sumo_teeth] <= by) return false;
  const bool on_tip = std::abs(around - core::to_float(nearest)) < 0.35F;
  return core::within(point, {}, on_tip ? rules.tip : rules.rim);
}

Vec2 dash_heading(const CogSumo& rules, const CogSumoPlay& play, Seat seat) {
  const Runner& body = play.wrestlers[seat].body;
  Vec2 heading = body.facing;
  float best = rules.aim_help;
  for (const Wrestler& rival : play.wrestlers) {
    const Vec2 towards = core::unit(rival.body.at - body.at);
    const float ahead = glm::dot(towards, body.facing);
    if (ahead <= best || !rival.on_cog() || !core::within(rival.body.at, body.at, rules.dash_length(1) + 1))
      continue;
    best = ahead;
    heading = towards;
  }
  return heading;
}

CogSumoPlay begin(const CogSumo& rules, Round& round) {
  CogSumoPlay play;
  for (const Seat seat : all_seats) play.wrestlers[seat].body = in_corner(seat, Vec2(rules.hub * 0.55F));
  for (int tooth = 0; tooth < sumo_teeth; ++tooth)
    play.tooth_falls[tooth] = core::to_ticks(rules.first_tooth + rules.tooth_every * core::to_float(tooth));
  round.random.shuffle(play.tooth_falls);
  return play;
}

void step(const CogSumo& rules, CogSumoPlay& play, const Frame& frame) {
  const SumoTick tick{rules, play, frame};
  const Seat leader = leading_side(frame.round);
  tick.turn_cog();
  for (const Seat seat : all_seats) tick.choose_move(seat);
  for (const Seat seat : all_seats) tick.advance(seat);
  each_pair_of_seats(frame.round, [&](Seat one, Seat another) { tick.clash(one, another); });
  for (const Seat seat : all_seats) tick.lose_footing(seat, leader);
  if (play_off_tie(frame.round, play.overtime, rules.overtime)) frame.tell(CogSumoBeat::overtime, nobody, {});
}

}  // namespace party
