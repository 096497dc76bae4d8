#include "games/party/rules/minigames/broadside.hpp"

#include "games/party/rules/minigames/overtime.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

// `end` is -1 for the left of the water and 1 for the right.
Boat berth_of(const Broadside& rules, float end) {
  return {.at = rules.water * Vec2(0.8F, 0.35F) * end, .facing = {-end, 0}};
}

Vec2 whirlpool_at(const Broadside& rules, Vec2 point) {
  const float strength = core::saturate(2 * (1 - core::length(point) / rules.whirlpool_radius));
  const Vec2 out = core::unit(point);
  return (core::perpendicular(out) - out * 0.35F) * (rules.whirlpool_speed * strength);
}

void fire_volley(const Broadside& rules, Ship& ship, int battery) {
  const int wing = ship.powder > 0 ? 2 : 1;
  ship.powder = std::max(0, ship.powder - 1);
  ship.grace = 0;
  ship.batteries[battery] = {.loading = core::to_ticks(rules.guns.reload)};
  for (int gun = -wing; gun <= wing; ++gun) {
    const float along = core::to_float(gun);
    ship.volleys[battery][gun + widest_volley / 2] = {
        .at = ship.boat.at + ship.boat.facing * (0.4F * along),
        .heading = core::unit(ship.abeam(battery) + ship.boat.facing * (rules.guns.fan * along)),
        .flight = core::to_ticks(rules.guns.range / rules.guns.speed)};
  }
  ship.boat.velocity -= ship.abeam(battery) * 1.5F;
}

void work_guns(const Broadside& rules, Ship& ship, Seat seat, const Frame& frame) {
  for (const int index : {0, 1}) {
    Battery& battery = ship.batteries[index];
    const Vec3 muzzle = lifted(ship.boat.at + ship.abeam(index));
    if (run_down(battery.loading)) frame.tell(BroadsideBeat::loaded, seat, muzzle);
    buffer_press(battery.buffered, frame.inputs[seat].presses(index == 0 ? Button::other : Button::act));
    if (battery.buffered == 0 || battery.loading > 0) continue;
    fire_volley(rules, ship, index);
    frame.tell(BroadsideBeat::fired, seat, muzzle);
  }
}

void sail(const Broadside& rules, BroadsidePlay& play, int side, const Frame& frame) {
  Ship& ship = play.ships[side];
  const Seat seat = frame.round.member(side);
  if (run_down(ship.sinking)) {
    const float far_end = play.ships[1 - side].boat.at.x > 0 ? -1 : 1;
    ship = {.boat = berth_of(rules, far_end), .grace = core::to_ticks(rules.grace)};
    frame.tell(BroadsideBeat::relaunched, seat, lifted(ship.boat.at));
  }
  if (ship.sinking > 0) return;
  run_down(ship.grace);
  Boat& boat = ship.boat;
  steer(boat, rules.hull, frame.inputs[seat].move());
  glide(boat, rules.hull, rules.speed, frame.round.night() ? whirlpool_at(rules, boat.at) : Vec2());
  bool knocked = keep_afloat(boat, rules.hull, rules.water);
  for (const sim::Circle& rock : rules.rocks) knocked |= fend_off(boat, rules.hull, rock);
  if (knocked) frame.tell(BroadsideBeat::bump, seat, lifted(boat.at));
  work_guns(rules, ship, seat, frame);

  if (!play.keg || !core::within(*play.keg, boat.at, rules.hull.radius + 0.7F)) return;
  play.keg.reset();
  ship.powder = rules.keg_volleys;
  frame.tell(BroadsideBeat::keg_taken, seat, lifted(boat.at));
}

bool strikes(const Broadside& rules, const Cannonball& ball, const Ship& ship) {
  const Vec2 keel = ship.boat.facing * (0.8F * rules.hull.radius);
  const Vec2 nearest = core::nearest_on_segment(ball.at, ship.boat.at - keel, ship.boat.at + keel);
  return ship.sinking == 0 && ship.grace == 0 && core::within(ball.at, nearest, 0.75F * rules.hull.radius);
}

void fly(const Broadside& rules, Cannonball& ball, Ship& target, Seat gunner, const Frame& frame) {
  ball.at += ball.heading * (rules.guns.speed * core::tick_seconds);
  const auto blocks = [&](const sim::Circle& rock) {
    return core::within(ball.at, rock.centre, rock.radius);
  };
  if (strikes(rules, ball, target)) {
    ball.flight = 0;
    target.boat.velocity += ball.heading;
    frame.score(gunner, 1);
    frame.tell(BroadsideBeat::hit, gunner, lifted(ball.at), 1);
    add_capped(target.holes, 1);
    if (target.holes < rules.holes_to_sink) return;
    target.sinking = core::to_ticks(rules.sinking);
    frame.score(gunner, rules.sinking_bonus);
    frame.tell(BroadsideBeat::sunk, gunner, lifted(target.boat.at), rules.sinking_bonus);
  } else if (std::ranges::any_of(rules.rocks, blocks)) {
    ball.flight = 0;
    frame.tell(BroadsideBeat::chipped, gunner, lifted(ball.at));
  } else if (run_down(ball.flight)) {
    frame.tell(BroadsideBeat::missed, gunner, lifted(ball.at));
  }
}

// It comes up on the half of the water that holds whoever is behind.
void float_keg(const Broadside& rules, BroadsidePlay& play, const Frame& frame) {
  Round& round = frame.round;
  if (play.keg || round.age % core::to_ticks(rules.keg_every) != 0) return;
  Vec2 at = round.random.in_disc(0.7F) * rules.water;
  const int lead = round.scores[0] - round.scores[1];
  if (lead != 0 && at.x * play.ships[lead > 0 ? 1 : 0].boat.at.x < 0) at = -at;
  for (const sim::Circle& rock : rules.rocks) at = sim::pushed_out({at, rules.hull.radius}, rock);
  play.keg = at;
  frame.tell(BroadsideBeat::keg_adrift, nobody, lifted(at));
}

}  // namespace

void check(const Battery& battery, core::Check& that) {
  check_timers(that, {&battery.loading, &battery.buffered});
}

void check(const Cannonball& ball, core::Check& that) {
  that.all_within(ball.at, -1e4, 1e4);
  that.all_within(ball.heading, -1.01, 1.01);
  that.within(ball.flight, 0, 10'000);
}

void check(const Ship& ship, core::Check& that) {
  for (const int* count : {&ship.holes, &ship.powder, &ship.sinking, &ship.grace})
    that.within(*count, 0, count_limit);
}

void check(const BroadsidePlay& play, core::Check& that) {
  that.holds(play.keg, core::within(play.keg.value_or(Vec2()), {}, 1e3F), "must be on the water");
}

void check(const Gunnery& guns, core::Check& that) {
  for (const float* value : {&guns.speed, &guns.range}) that.within(*value, 1, 40);
  that.within(guns.fan, 0, 0.5);
  that.within(guns.reload, 0.1, 10);
  that.holds(guns.reload, guns.reload * guns.speed >= guns.range, "must outlast a ball's flight");
}

void check(const Broadside& rules, core::Check& that) {
  that.within(rules.overtime, 1, 15);
  that.all_within(rules.water, 4, 50);
  check_circles(rules.rocks, that);
  for (const int* count : {&rules.holes_to_sink, &rules.sinking_bonus, &rules.keg_volleys})
    that.within(*count, 1, 20);
  for (const float* value : {&rules.speed, &rules.sinking, &rules.grace, &rules.keg_every,
                             &rules.whirlpool_radius, &rules.whirlpool_speed})
    that.within(*value, 0.1, 30);
}

BroadsidePlay begin(const Broadside& rules, Round& /*round*/) {
  return {.ships = {Ship{.boat = berth_of(rules, -1)}, Ship{.boat = berth_of(rules, 1)}}};
}

void step(const Broadside& rules, BroadsidePlay& play, const Frame& frame) {
  for (const int side : {0, 1}) sail(rules, play, side, frame);
  auto& [one, another] = play.ships;
  if (one.sinking == 0 && another.sinking == 0 && collide(one.boat, another.boat, rules.hull)) {
    frame.tell(BroadsideBeat::bump, nobody, lifted((one.boat.at + another.boat.at) / 2.0F));
  }
  for (const int side : {0, 1}) {
    for (auto& volley : play.ships[side].volleys) {
      for (Cannonball& ball : volley) {
        if (ball.flight > 0) fly(rules, ball, play.ships[1 - side], frame.round.member(side), frame);
      }
    }
  }
  float_keg(rules, play, frame);
  if (play_off_tie(frame.round, play.overtime, rules.overtime))
    frame.tell(BroadsideBeat::overtime, nobody, {});
}

}  // namespace party
