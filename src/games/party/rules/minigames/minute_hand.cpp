#include "games/party/rules/minigames/minute_hand.hpp"

#include "games/party/rules/minigames/footwork.hpp"

namespace party {
namespace {

constexpr int most_dial_hearts = 9;
constexpr float waking_seconds = 4;

Tick next_reversal(const MinuteHand& rules, Round& round) {
  const Vec2 wait = round.night() ? rules.reverse_by_night : rules.reverse_by_day;
  return draw_ticks(wait, round.random);
}

struct DialTick {
  const MinuteHand& rules;
  MinuteHandPlay& play;
  const Frame& frame;

  void tell(MinuteHandBeat beat, Seat seat) const {
    const Runner& body = play.dodgers[seat].body;
    frame.tell(beat, seat, lifted(body.at, body.height));
  }

  void sweep(DialHand& hand, Vec2 speeds) const {
    const auto tell_at_tip = [&](MinuteHandBeat beat) {
      frame.tell(beat, nobody, lifted(core::direction(hand.angle) * rules.dial));
    };
    if (run_down(hand.until_reverse)) {
      hand.clockwise = !hand.clockwise;
      hand.until_reverse = next_reversal(rules, frame.round);
      tell_at_tip(MinuteHandBeat::reversed);
    }
    if (hand.until_reverse == core::to_ticks(rules.warning)) tell_at_tip(MinuteHandBeat::warned);
    // A slow start gives everyone time to find themselves.
    const float waking = core::smoothstep(0, waking_seconds, frame.round.seconds());
    const float pace = core::mix(speeds.x, speeds.y, frame.round.share()) * waking;
    hand.speed =
        core::approach(hand.speed, hand.clockwise ? pace : -pace, rules.hand_grip * core::tick_seconds);
    hand.angle = core::wrap_angle(hand.angle + hand.speed * core::tick_seconds);
  }

  void duck(Seat seat) const {
    DialDodger& self = play.dodgers[seat];
    const Input& input = frame.inputs[seat];
    if (self.ducking > 0 && self.body.grounded()) {
      // A tap is good for half of the longest duck.
      const bool let_go = !input.holds(Button::other) && self.ducking < core::to_ticks(rules.duck / 2);
      if (let_go || run_down(self.ducking)) {
        self.ducking = 0;
        self.until_ready = core::to_ticks(rules.duck_rest);
      }
    } else if (self.ducking == 0 && self.until_ready == 0 && self.body.dazed == 0 &&
               (input.presses(Button::other) || input.holds(Button::other))) {
      self.ducking = core::to_ticks(rules.duck);
      if (!self.body.grounded()) self.body.rise = -rules.dive;
      tell(MinuteHandBeat::ducked, seat);
    }
  }

  void dodge(Seat seat) const {
    DialDodger& self = play.dodgers[seat];
    const Input& input = frame.inputs[seat];
    duck(seat);
    if (jump(self.body, rules.legs, input.presses(Button::act))) {
      self.ducking = 0;
      self.until_ready = core::to_ticks(rules.duck_rest);
      tell(MinuteHandBeat::jumped, seat);
    }
    run(self.body, rules.legs, input.move() * (self.ducking > 0 ? 0.25F : 1));
    self.body.at = core::limit_length(self.body.at, rules.dial);
    keep_clear(self.body.at, {}, rules.hub);
  }

  void heckle(Seat seat) const {
    DialDodger& self = play.dodgers[seat];
    Runner& body = self.body;
    run(body, rules.legs, frame.inputs[seat].move());
    const Vec2 outwards = core::unit(body.at, {1, 0});
    const float out = core::approach(core::length(body.at), rules.gallery, 0.2F);
    body.at = outwards * out;
    if (!frame.inputs[seat].presses(Button::act) || self.until_ready > 0) return;
    self.bearing = Runner{.at = body.at, .velocity = -outwards * rules.bearing_speed};
    self.until_ready = core::to_ticks(rules.bearing_every);
    body.facing = -outwards;
    tell(MinuteHandBeat::rolled, seat);
  }

  // Returns whether it rolls on.
  bool roll(Runner& bearing) const {
    bearing.at += bearing.velocity * core::tick_seconds;
    for (const Seat seat : all_seats) {
      DialDodger& hit = play.dodgers[seat];
      if (hit.hearts == 0 || hit.immune > 0 || hit.body.height > rules.clearance) continue;
      if (!core::within(hit.body.at, bearing.at, rules.legs.radius * 1.5F)) continue;
      daze(hit);
      hit.body.velocity = bearing.velocity;
      tell(MinuteHandBeat::tripped, seat);
      return false;
    }
    return !core::within(bearing.at, {}, rules.hub * 0.7F) && core::within(bearing.at, {}, rules.gallery + 1);
  }

  void daze(DialDodger& dodger) const {
    dodger.body.dazed = core::to_ticks(rules.daze);
    dodger.ducking = 0;
  }

  void meet(Seat one, Seat another) const {
    constexpr float head_height = 0.7F;
    if (play.dodgers[one].body.height < play.dodgers[another].body.height) std::swap(one, another);
    DialDodger& upper = play.dodgers[one];
    DialDodger& lower = play.dodgers[another];
    if ((upper.hearts == 0) != (lower.hearts == 0)) return;
    if (upper.body.height - lower.body.height < head_height) {
      jostle(upper.body, lower.body, rules.legs);
    } else if (upper.body.rise < 0 && lower.body.dazed == 0 &&
               core::within(upper.body.at, lower.body.at, rules.legs.radius * 1.5F)) {
      upper.body.rise = rules.legs.jump * 0.6F;
      daze(lower);
      tell(MinuteHandBeat::stomped, another);
    }
  }

  bool touches(const DialHand& hand, Vec2 point) const {
    const Vec2 tip = core::direction(hand.angle) * rules.gallery;
    return core::within(point, core::nearest_on_segment(point, {}, tip), rules.hand_width);
  }

  void suffer(Seat seat) const {
    DialDodger& self = play.dodgers[seat];
    if (self.hearts == 0 || self.immune > 0) return;
    const bool by_low = self.body.height < rules.clearance && touches(play.low, self.body.at);
    const bool by_high = self.ducking == 0 && touches(play.high, self.body.at);
    if (!by_low && !by_high) return;
    --self.hearts;
    self.last_struck = frame.round.age;
    self.immune = core::to_ticks(rules.immunity);
    self.body.rise = rules.legs.jump;
    daze(self);
    if (self.hearts == 0) self.until_ready = core::to_ticks(rules.bearing_every / 2);
    tell(self.hearts == 0 ? MinuteHandBeat::out : MinuteHandBeat::struck, seat);
  }

  void offer_heart() const {
    if (frame.round.age % core::to_ticks(rules.heart_every) == 0 && !play.spare_heart) {
      play.spare_heart = frame.round.random.heading() * (rules.dial * 0.7F);
      frame.tell(MinuteHandBeat::heart_shown, nobody, lifted(*play.spare_heart));
    }
    if (!play.spare_heart) return;
    const Vec2 heart = *play.spare_heart;
    const auto gap = [&](Seat seat) {
      const DialDodger& dodger = play.dodgers[seat];
      const bool hurt = dodger.hearts > 0 && dodger.hearts < rules.hearts;
      return hurt ? core::distance(dodger.body.at, heart) : rules.dial;
    };
    const Seat nearest = std::ranges::min(all_seats, {}, gap);
    if (gap(nearest) > 2 * rules.legs.radius) return;
    ++play.dodgers[nearest].hearts;
    play.spare_heart.reset();
    tell(MinuteHandBeat::healed, nearest);
  }

  // Hearts come first, and then who went longest before their latest blow.
  void keep_score() const {
    constexpr int heart_worth = 10'000;
    int standing = 0;
    for (const Seat seat : all_seats) {
      const DialDodger& dodger = play.dodgers[seat];
      const Tick lasted = dodger.last_struck > 0 ? dodger.last_struck : frame.round.age;
      frame.round.scores[seat] = dodger.hearts * heart_worth + std::min(lasted, heart_worth - 1);
      if (dodger.hearts > 0) ++standing;
    }
    frame.round.over = standing <= 1 && frame.round.seconds() >= rules.shortest;
  }
};

}  // namespace

void check(const DialHand& hand, core::Check& that) {
  that.within(hand.angle, -4, 4);
  that.within(hand.speed, -10, 10);
  that.within(hand.until_reverse, 0, count_limit);
}

void check(const DialDodger& dodger, core::Check& that) {
  that.within(dodger.hearts, 0, most_dial_hearts);
  check_timers(that, {&dodger.ducking, &dodger.until_ready, &dodger.immune, &dodger.last_struck});
}

void check(const MinuteHandPlay& play, core::Check& that) {
  that.holds(play.spare_heart, core::within(play.spare_heart.value_or(Vec2()), {}, 100), "is off the dial");
}

void check(const MinuteHand& rules, core::Check& that) {
  that.within(rules.hearts, 1, most_dial_hearts);
  for (const float* amount : {&rules.dial, &rules.hub, &rules.gallery, &rules.hand_grip, &rules.hand_width,
                              &rules.clearance, &rules.dive, &rules.bearing_speed})
    that.within(*amount, 0.05, 30);
  for (const float* seconds : {&rules.warning, &rules.duck, &rules.duck_rest, &rules.immunity, &rules.daze,
                               &rules.heart_every, &rules.bearing_every, &rules.shortest})
    that.within(*seconds, 0.05, 60);
  for (const Vec2* speeds : {&rules.low_speed, &rules.high_speed}) that.all_within(*speeds, 0.1, 8);
  for (const Vec2* waits : {&rules.reverse_by_day, &rules.reverse_by_night}) that.all_within(*waits, 1, 60);
}

MinuteHandPlay begin(const MinuteHand& rules, Round& round) {
  MinuteHandPlay play;
  for (const Seat seat : all_seats)
    play.dodgers[seat] = {.body = in_corner(seat, Vec2(rules.dial / 2)), .hearts = rules.hearts};
  // The hands start between the players, pointing opposite ways.
  const float quarter = core::to_float(round.random.below(4)) * core::pi / 2;
  play.low = {.angle = core::wrap_angle(quarter), .clockwise = !round.night()};
  play.high = {.angle = core::wrap_angle(quarter + core::pi), .clockwise = !round.night()};
  for (DialHand* hand : {&play.low, &play.high}) hand->until_reverse = next_reversal(rules, round);
  return play;
}

void step(const MinuteHand& rules, MinuteHandPlay& play, const Frame& frame) {
  const DialTick tick{rules, play, frame};
  tick.sweep(play.low, rules.low_speed);
  tick.sweep(play.high, rules.high_speed);
  for (const Seat seat : all_seats) {
    DialDodger& dodger = play.dodgers[seat];
    run_down(dodger.until_ready);
    run_down(dodger.immune);
    if (dodger.hearts > 0) {
      tick.dodge(seat);
    } else {
      tick.heckle(seat);
    }
  }
  for (DialDodger& dodger : play.dodgers) {
    if (dodger.bearing && !tick.roll(*dodger.bearing)) dodger.bearing.reset();
  }
  each_pair_of_seats(frame.round, [&](Seat one, Seat another) { tick.meet(one, another); });
  for (const Seat seat : all_seats) tick.suffer(seat);
  tick.offer_heart();
  tick.keep_score();
}

}  // namespace party
