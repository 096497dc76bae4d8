#include "games/party/rules/minigames/barrel_run.hpp"

#include "games/party/rules/minigames/footwork.hpp"

namespace party {
namespace {

struct StreetTick {
  const BarrelRun& rules;
  BarrelRunPlay& play;
  const Frame& frame;

  void tell(BarrelRunBeat beat, Seat seat, const Runner& body, int amount = 0) const {
    frame.tell(beat, seat, rules.in_street(body.at, body.height), amount);
  }

  // Whether the seat is a climber, and not on the way back down.
  bool climbs(Seat seat) const {
    return frame.round.sides[seat] == BarrelRun::climbing_side && play.folk[seat].busy == 0;
  }

  void send_barrel(Seat seat, bool keg) const {
    StreetFolk& self = play.folk[seat];
    const float cost = keg ? rules.keg_cost : 1;
    const auto slot = std::ranges::find_if(play.barrels, [](const auto& barrel) { return !barrel; });
    if (play.stock < cost || slot == play.barrels.end()) {
      tell(BarrelRunBeat::empty, seat, self.body);
      return;
    }
    play.stock -= cost;
    self.busy = core::to_ticks(rules.pause);
    *slot = StreetBarrel{.body = {.at = self.body.at + Vec2(0, rules.barrel.radius),
                                  .velocity = {frame.inputs[seat].move().x * rules.slant, rules.launch},
                                  .rise = keg ? rules.barrel.jump : 0},
                         .keg = keg};
    tell(keg ? BarrelRunBeat::tossed : BarrelRunBeat::rolled, seat, self.body);
  }

  void man_the_top(Seat seat) const {
    StreetFolk& self = play.folk[seat];
    const Input& input = frame.inputs[seat];
    run(self.body, rules.roller, {input.move().x, 0});
    const float reach = rules.half_width - rules.barrel.radius;
    fence_in(self.body, {-reach, -rules.landing}, {reach, -rules.landing});
    play.stock = std::min(rules.stock, play.stock + core::tick_seconds / rules.restock);
    // A roll asked for during the pause waits for its end.
    if (input.presses(Button::act)) self.body.buffered = self.busy + 1;
    run_down(self.busy);
    if (run_down(self.body.buffered)) {
      send_barrel(seat, false);
    } else if (input.presses(Button::other) && self.busy == 0) {
      send_barrel(seat, true);
    }
  }

  void leap_down(Seat seat) const {
    StreetFolk& self = play.folk[seat];
    self.body.at.y += (rules.length - self.body.at.y) / core::to_float(self.busy);
    const float left = core::saturate(core::to_seconds(self.busy - 1) / rules.leap);
    self.body.height = 14 * left * (1 - left);
    if (run_down(self.busy)) tell(BarrelRunBeat::returned, seat, self.body);
  }

  void plant(Seat seat) const {
    StreetFolk& self = play.folk[seat];
    if (std::ssize(play.flags) >= rules.flags) return;
    play.flags.push_back(seat);
    const int missing = rules.flags - static_cast<int>(play.flags.size());
    tell(missing == 1 ? BarrelRunBeat::last_flag : BarrelRunBeat::planted, seat, self.body, missing);
    if (missing > 0) {
      self = {.body = {.at = self.body.at}, .busy = core::to_ticks(rules.leap)};
      return;
    }
    frame.round.scores = {0, 1};
    frame.round.over = true;
  }

  void climb(Seat seat) const {
    StreetFolk& self = play.folk[seat];
    Runner& body = self.body;
    run_down(self.immune);
    if (jump(body, rules.climber, frame.inputs[seat].presses(Button::act)))
      tell(BarrelRunBeat::jumped, seat, body);
    Vec2 stick = frame.inputs[seat].move();
    if (stick.y < 0) stick.y *= body.grounded() ? rules.uphill_pace : rules.airborne_pace;
    Legs legs = rules.climber;
    if (body.dazed > 0) legs.grip = rules.tumble / rules.daze;
    run(body, legs, stick);
    for (const Vec2 bollard : rules.bollards)
      keep_clear(body.at, bollard, rules.bollard_radius + legs.radius);
    const float reach = rules.half_width - legs.radius;
    fence_in(body, {-reach, 0}, {reach, rules.length});
    if (body.at.y <= 0 && body.dazed == 0) plant(seat);
  }

  void glance_off_things(Runner& body) const {
    const float reach = rules.half_width - rules.barrel.radius;
    if (std::abs(body.at.x) > reach && body.at.x * body.velocity.x > 0) {
      body.velocity.x = -body.velocity.x;
      tell(BarrelRunBeat::knocked, nobody, body);
    }
    for (const Vec2 bollard : rules.bollards) {
      if (!keep_clear(body.at, bollard, rules.bollard_radius + rules.barrel.radius)) continue;
      const float aside = body.at.x < bollard.x ? -rules.slant : rules.slant;
      if (body.velocity.x != aside) tell(BarrelRunBeat::knocked, nobody, body);
      body.velocity = {aside, std::min(body.velocity.y, rules.launch)};
    }
  }

  bool bowls_over(const StreetBarrel& barrel, Seat seat) const {
    StreetFolk& hit = play.folk[seat];
    if (!climbs(seat) || hit.immune > 0 || (!barrel.keg && hit.body.height > rules.clearance)) return false;
    if (!core::within(hit.body.at, barrel.body.at, rules.barrel.radius + rules.climber.radius / 2))
      return false;
    hit.body.velocity = {barrel.body.velocity.x / 2, rules.tumble};
    hit.body.rise = rules.climber.jump;
    hit.body.dazed = core::to_ticks(rules.daze);
    hit.immune = core::to_ticks(rules.immunity);
    tell(BarrelRunBeat::bowled, seat, hit.body);
    return true;
  }

  // Returns whether it rolls on.
  bool roll(StreetBarrel& barrel) const {
    Runner& body = barrel.body;
    body.velocity.y =
        core::approach(body.velocity.y, rules.barrel.speed, rules.barrel.grip * core::tick_seconds);
    body.at += body.velocity * core::tick_seconds;
    if (barrel.keg) {
      body.rise -= rules.barrel.gravity * core::tick_seconds;
      body.height = std::max(0.0F, body.height + body.rise * core::tick_seconds);
      if (body.height <= 0) {
        body.rise = rules.barrel.jump;
        tell(BarrelRunBeat::bounced, nobody, body);
      }
    }
    glance_off_things(body);
    const bool hit = std::ranges::any_of(all_seats, [&](Seat seat) { return bowls_over(barrel, seat); });
    if (!hit && body.at.y < rules.length + 1) return true;
    tell(BarrelRunBeat::smashed, nobody, body);
    return false;
  }
};

}  // namespace

void check(const StreetFolk& folk, core::Check& that) {
  for (const Tick* timer : {&folk.busy, &folk.immune}) that.within(*timer, 0, 10'000);
}

void check(const BarrelRunPlay& play, core::Check& that) {
  that.within(play.stock, 0, 9);
  that.all_within(play.flags, 0, seat_count - 1);
  that.at_most(play.flags, most_street_flags);
}

void check(const BarrelRun& rules, core::Check& that) {
  that.within(rules.flags, 1, most_street_flags);
  for (const float* metres : {&rules.half_width, &rules.length}) that.within(*metres, 2, 40);
  const auto on_street = [&](Vec2 at) {
    return std::abs(at.x) < rules.half_width && at.y > 0 && at.y < rules.length;
  };
  that.holds(rules.bollards, std::ranges::all_of(rules.bollards, on_street), "must all stand in the street");
  for (const float* share : {&rules.slope, &rules.uphill_pace, &rules.airborne_pace})
    that.within(*share, 0, 1);
  for (const float* barrels : {&rules.stock, &rules.keg_cost}) that.within(*barrels, 1, 9);
  for (const float* amount :
       {&rules.landing, &rules.bollard_radius, &rules.restock, &rules.pause, &rules.launch, &rules.slant,
        &rules.clearance, &rules.tumble, &rules.daze, &rules.immunity, &rules.leap})
    that.within(*amount, 0.05, 20);
}

BarrelRunPlay begin(const BarrelRun& rules, Round& round) {
  BarrelRunPlay play{.stock = rules.stock};
  for (const Seat seat : all_seats) {
    const float lane = core::to_float(round.slot(seat) - 1) * rules.half_width * 0.6F;
    play.folk[seat].body = round.sides[seat] == BarrelRun::roller_side
                               ? Runner{.at = {0, -rules.landing}}
                               : Runner{.at = {lane, rules.length}, .facing = {0, -1}};
  }
  // The roller wins unless the last flag goes up.
  round.scores = {1, 0};
  return play;
}

void step(const BarrelRun& rules, BarrelRunPlay& play, const Frame& frame) {
  const StreetTick tick{rules, play, frame};
  for (const Seat seat : all_seats) {
    if (frame.round.sides[seat] == BarrelRun::roller_side) {
      tick.man_the_top(seat);
    } else if (play.folk[seat].busy > 0) {
      tick.leap_down(seat);
    } else {
      tick.climb(seat);
    }
  }
  each_pair_of_seats(frame.round, [&](Seat one, Seat another) {
    if (tick.climbs(one) && tick.climbs(another))
      jostle(play.folk[one].body, play.folk[another].body, rules.climber);
  });
  for (std::optional<StreetBarrel>& barrel : play.barrels) {
    if (barrel && !tick.roll(*barrel)) barrel.reset();
  }
}

}  // namespace party
