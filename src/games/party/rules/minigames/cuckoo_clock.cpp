#include "games/party/rules/minigames/cuckoo_clock.hpp"

#include "games/party/rules/minigames/timers.hpp"

namespace party {
namespace {

constexpr int cuckoo_mallet_side = 0;
constexpr int cuckoo_rider_side = 1;

Vec3 cuckoo_before(Vec2 point) {
  return {point.x, point.y, 1.5F};
}

// Ends a rider's song, for better or worse.
void cuckoo_spend_door(const CuckooClock& rules, CuckooClockPlay& play, CuckooRider& rider,
                       const Frame& frame) {
  const bool sang = rider.notes > 0;
  rider.notes = 0;
  rider.singing = false;
  play.shut[rider.door] = core::to_ticks(rules.rewind);
  if (rider.door != play.golden || !sang) return;
  play.golden =
      frame.round.random.weighted(cuckoo_doors, [&](int door) { return play.taken(door) ? 0.F : 1.F; });
  frame.tell(CuckooClockBeat::gilded, nobody, cuckoo_before(cuckoo_door_at(play.golden)));
}

void cuckoo_sing(const CuckooClock& rules, const CuckooClockPlay& play, CuckooRider& rider, Seat seat,
                 const Frame& frame) {
  constexpr float spring_speed = 5;
  add_capped(rider.sung, 1);
  // The spring goes on stretching, so the way back grows with the prize.
  const Tick note = core::to_ticks(rules.note);
  const auto notes = static_cast<int>(rules.song.size());
  const float share = core::saturate(core::to_float(rider.sung) / core::to_float(note * notes));
  rider.out = core::approach(rider.out, core::mix(0.5F, 1.0F, share), spring_speed * core::tick_seconds);
  if (rider.sung % note == 0) {
    const int worth = rules.song[std::min(rider.sung / note, notes) - 1];
    add_capped(rider.notes, worth * (rider.door == play.golden ? rules.golden_notes : 1));
    frame.tell(CuckooClockBeat::sang, seat, cuckoo_before(cuckoo_door_at(rider.door)), rider.notes);
  }
  rider.singing = frame.inputs[seat].holds(Button::act) && share < 1;
}

void cuckoo_retreat(const CuckooClock& rules, CuckooClockPlay& play, CuckooRider& rider, Seat seat,
                    const Frame& frame) {
  rider.out = core::approach(rider.out, 0, core::tick_seconds / rules.retreat);
  if (rider.out > 0 || rider.notes == 0) return;
  frame.score(seat, rider.notes);
  frame.tell(CuckooClockBeat::banked, seat, cuckoo_before(cuckoo_door_at(rider.door)), rider.notes);
  cuckoo_spend_door(rules, play, rider, frame);
}

void cuckoo_lurk(const CuckooClock& rules, const CuckooClockPlay& play, CuckooRider& rider, Seat seat,
                 const Frame& frame) {
  const Input& input = frame.inputs[seat];
  if ((input.holds(Button::act) || input.presses(Button::act)) && play.shut[rider.door] == 0) {
    rider.singing = true;
    rider.sung = 0;
    frame.tell(CuckooClockBeat::popped, seat, cuckoo_before(cuckoo_door_at(rider.door)));
    return;
  }
  const std::optional<Flick> way = flick_of(input.move(), {});
  const int next = way ? cuckoo_door_towards(play, rider.door, *way) : rider.door;
  if (next == rider.door) return;
  rider.from = rider.door;
  rider.door = next;
  rider.moving = core::to_ticks(rules.hop);
  frame.tell(CuckooClockBeat::moved, seat, cuckoo_before(cuckoo_door_at(next)));
}

void cuckoo_ride(const CuckooClock& rules, CuckooClockPlay& play, int slot, const Frame& frame) {
  CuckooRider& rider = play.riders[slot];
  const Seat seat = frame.round.member(cuckoo_rider_side, slot);
  if (rider.dazed > 0) {
    --rider.dazed;
    rider.out = std::min(rider.out, core::to_seconds(rider.dazed) / rules.retreat);
  } else if (rider.moving > 0) {
    --rider.moving;
  } else if (rider.singing) {
    cuckoo_sing(rules, play, rider, seat, frame);
  } else if (rider.out > 0) {
    cuckoo_retreat(rules, play, rider, seat, frame);
  } else {
    cuckoo_lurk(rules, play, rider, seat, frame);
  }
}

void cuckoo_land_blow(const CuckooClock& rules, CuckooClockPlay& play, Seat striker, const Frame& frame) {
  for (int slot = 0; slot < cuckoo_riders; ++slot) {
    CuckooRider& rider = play.riders[slot];
    if (!rider.exposed() || !core::within(play.mallet.aim, cuckoo_door_at(rider.door), rules.reach)) continue;
    frame.score(striker, rules.bonk + rider.notes);
    frame.tell(CuckooClockBeat::bonked, frame.round.member(cuckoo_rider_side, slot),
               cuckoo_before(cuckoo_door_at(rider.door)), rules.bonk + rider.notes);
    rider.dazed = core::to_ticks(rules.daze);
    cuckoo_spend_door(rules, play, rider, frame);
    return;
  }
  frame.tell(CuckooClockBeat::missed, striker, cuckoo_before(play.mallet.aim));
}

void cuckoo_aim(const CuckooClock& rules, CuckooMallet& mallet, Vec2 stick) {
  constexpr float grip = 70;
  const float speed = mallet.stage == MalletStage::level    ? rules.speed
                      : mallet.stage == MalletStage::raised ? rules.raised_speed
                                                            : 0;
  const Vec2 wanted = Vec2(stick.x, -stick.y) * speed;
  mallet.velocity += core::limit_length(wanted - mallet.velocity, grip * core::tick_seconds);
  mallet.aim += mallet.velocity * core::tick_seconds;
  const Vec2 first = cuckoo_door_at(0);
  const Vec2 last = cuckoo_door_at(cuckoo_doors - 1);
  mallet.aim = {std::clamp(mallet.aim.x, first.x, last.x), std::clamp(mallet.aim.y, last.y, first.y)};
}

void cuckoo_wield(const CuckooClock& rules, CuckooClockPlay& play, const Frame& frame) {
  constexpr Tick buffer_ticks = 8;
  const Seat seat = frame.round.member(cuckoo_mallet_side);
  const Input& input = frame.inputs[seat];
  CuckooMallet& mallet = play.mallet;
  add_capped(mallet.age, 1);
  buffer_press(mallet.buffered, input.presses(Button::act), buffer_ticks);
  cuckoo_aim(rules, mallet, input.move());
  const auto enter = [&](MalletStage stage, std::optional<CuckooClockBeat> beat = {}) {
    mallet.stage = stage;
    mallet.age = 0;
    if (beat) frame.tell(*beat, seat, cuckoo_before(mallet.aim));
  };
  switch (mallet.stage) {
    case MalletStage::level:
      if (mallet.buffered > 0) enter(MalletStage::raised, CuckooClockBeat::wound);
      break;
    case MalletStage::raised:
      mallet.buffered = 0;
      if (input.presses(Button::other)) {
        enter(MalletStage::level, CuckooClockBeat::feinted);
      } else if (mallet.age >= core::to_ticks(rules.wind_up) && !input.holds(Button::act)) {
        enter(MalletStage::falling, CuckooClockBeat::swung);
      }
      break;
    case MalletStage::falling:
      if (mallet.age < core::to_ticks(rules.fall)) break;
      cuckoo_land_blow(rules, play, seat, frame);
      enter(MalletStage::stuck);
      break;
    case MalletStage::stuck:
      if (mallet.age < core::to_ticks(rules.stuck)) break;
      if (input.holds(Button::act)) mallet.buffered = buffer_ticks;
      enter(MalletStage::level);
      break;
  }
}

}  // namespace

void check(const CuckooRider& rider, core::Check& that) {
  for (const int* door : {&rider.door, &rider.from}) that.within(*door, 0, cuckoo_doors - 1);
  for (const int* count : {&rider.moving, &rider.sung, &rider.notes, &rider.dazed}) {
    that.within(*count, 0, count_limit);
  }
  that.within(rider.out, 0, 1);
}

void check(const CuckooMallet& mallet, core::Check& that) {
  that.all_within(mallet.aim, -100, 100);
  that.all_within(mallet.velocity, -100, 100);
  that.within(mallet.age, 0, count_limit);
  that.within(mallet.buffered, 0, count_limit);
}

void check(const CuckooClockPlay& play, core::Check& that) {
  that.all_within(play.shut, 0, count_limit);
  that.within(play.golden, 0, cuckoo_doors - 1);
}

void check(const CuckooClock& rules, core::Check& that) {
  for (const float* seconds : {&rules.hop, &rules.note, &rules.retreat, &rules.rewind, &rules.daze,
                               &rules.wind_up, &rules.fall, &rules.stuck, &rules.tick}) {
    that.within(*seconds, 0.05, 10);
  }
  for (const float* speed : {&rules.speed, &rules.raised_speed}) that.within(*speed, 1, 40);
  that.within(rules.reach, 0.5, 1.7);
  that.within(rules.golden_notes, 1, 10);
  that.all_within(rules.song, 1, 100);
  that.within(rules.bonk, 0, 100);
}

Vec2 cuckoo_door_at(int door) {
  return {3.8F * (core::to_float(door % cuckoo_columns) - 1.5F), door < cuckoo_columns ? 7.1F : 3.6F};
}

int cuckoo_door_towards(const CuckooClockPlay& play, int door, Flick way) {
  if (way == Flick::up || way == Flick::down) {
    const int next = door % cuckoo_columns + (way == Flick::down ? cuckoo_columns : 0);
    return play.taken(next) ? door : next;
  }
  const int row_start = door - door % cuckoo_columns;
  const int stride = way == Flick::left ? -1 : 1;
  for (int next = door + stride; next >= row_start && next < row_start + cuckoo_columns; next += stride) {
    if (!play.taken(next)) return next;
  }
  return door;
}

CuckooClockPlay begin(const CuckooClock& /*rules*/, Round& /*round*/) {
  return {.riders = {{{.door = 0}, {.door = 3}, {.door = 4}}},
          .mallet = {.aim = (cuckoo_door_at(0) + cuckoo_door_at(cuckoo_doors - 1)) / 2.0F},
          .golden = 6};
}

void step(const CuckooClock& rules, CuckooClockPlay& play, const Frame& frame) {
  for (Tick& shut : play.shut) run_down(shut);
  for (int slot = 0; slot < cuckoo_riders; ++slot) cuckoo_ride(rules, play, slot, frame);
  cuckoo_wield(rules, play, frame);
  if (frame.round.age % core::to_ticks(rules.tick) == 0)
    frame.score(frame.round.member(cuckoo_mallet_side), 1);
}

}  // namespace party
