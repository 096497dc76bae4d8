#include "games/party/rules/minigames/lamplighters.hpp"

#include <utility>

#include "games/party/rules/minigames/footwork.hpp"
#include "games/party/rules/minigames/overtime.hpp"

namespace party {
namespace {

// The tiles that can be reached from the plaza's edge without crossing one of the seat's.
std::array<bool, plaza_tiles> outside_loops(const LamplightersPlay& play, Seat seat) {
  std::array<bool, plaza_tiles> outside{};
  std::array<int, plaza_tiles> waiting{};
  int count = 0;
  const auto reach = [&](int tile) {
    if (outside[tile] || play.owners[tile] == seat) return;
    outside[tile] = true;
    waiting[count++] = tile;
  };
  for (int column = 0; column < plaza_columns; ++column) {
    reach(column);
    reach(plaza_tiles - 1 - column);
  }
  for (int row = 0; row < plaza_rows; ++row) {
    reach(row * plaza_columns);
    reach((row + 1) * plaza_columns - 1);
  }
  while (count > 0) {
    const int tile = waiting[--count];
    // A step off the end of a row comes to another tile of the edge, which is reached already.
    for (const int next : {tile - 1, tile + 1, tile - plaza_columns, tile + plaza_columns}) {
      if (next >= 0 && next < plaza_tiles) reach(next);
    }
  }
  return outside;
}

struct PlazaTick {
  const Lamplighters& rules;
  LamplightersPlay& play;
  const Frame& frame;

  void tell(LamplightersBeat beat, Seat seat, int amount = 0) const {
    frame.tell(beat, seat, lifted(play.lighters[seat].body.at), amount);
  }

  // Returns how many were not the seat's before.
  int light_all(Seat seat, const auto& chosen) const {
    int gained = 0;
    for (int tile = 0; tile < plaza_tiles; ++tile) {
      if (play.owners[tile] == seat || !chosen(tile)) continue;
      play.owners[tile] = seat;
      play.hot_until[tile] = 0;
      ++gained;
    }
    return gained;
  }

  void close_loops(Seat seat) const {
    const auto outside = outside_loops(play, seat);
    const int gained = light_all(seat, [&](int tile) { return !outside[tile]; });
    if (gained > 0) tell(LamplightersBeat::looped, seat, gained);
  }

  void walk(Seat seat) const {
    Runner& body = play.lighters[seat].body;
    Legs legs = rules.legs;
    const Vec2 stick = frame.inputs[seat].move();
    if (play.owners[rules.tile_at(body.at + core::unit(stick) * rules.tile)] == seat)
      legs.speed *= rules.home_pace;
    run(body, legs, stick);
    const Vec2 corner = rules.half_size() - legs.radius;
    fence_in(body, -corner, corner);
  }

  void light_underfoot(Seat seat) const {
    const Runner& body = play.lighters[seat].body;
    const int tile = rules.tile_at(body.at);
    if (body.dazed > 0 || (play.owners[tile] != seat && play.hot(tile, frame.round))) return;
    play.hot_until[tile] = frame.round.age + core::to_ticks(rules.heat);
    if (std::exchange(play.owners[tile], seat) == seat) return;
    frame.tell(LamplightersBeat::lit, seat, lifted(rules.centre_of(tile)));
    close_loops(seat);
  }

  void charge(Seat seat) const {
    float& charge = play.lighters[seat].charge;
    if (charge >= 1) return;
    const float behind = core::to_float(place_of(frame.round, seat)) / (seat_count - 1);
    charge = core::saturate(charge +
                            core::tick_seconds / core::mix(rules.charge_time.x, rules.charge_time.y, behind));
    if (charge >= 1) tell(LamplightersBeat::charged, seat);
  }

  void flare(Seat seat) const {
    Lamplighter& self = play.lighters[seat];
    if (!frame.inputs[seat].presses(Button::act) || self.charge < 1 || self.body.dazed > 0) return;
    self.charge = 0;
    const auto in_reach = [&](Vec2 point) { return core::within(point, self.body.at, rules.flare); };
    tell(LamplightersBeat::flared, seat,
         light_all(seat, [&](int tile) { return in_reach(rules.centre_of(tile)); }));
    for (const Seat rival : all_seats) {
      Runner& body = play.lighters[rival].body;
      if (rival == seat || !in_reach(body.at)) continue;
      body.dazed = core::to_ticks(rules.dazzle);
      body.velocity = core::unit(body.at - self.body.at) * (2 * rules.legs.speed);
      tell(LamplightersBeat::dazzled, rival);
    }
    close_loops(seat);
  }

  // Moths make for the brightest colour: the leader's, as near as they can find it.
  Vec2 next_meal(const PlazaMoth& moth) const {
    const Seat leader = leading_side(frame.round);
    const auto appeal = [&](int tile) {
      if (play.owners[tile] == nobody || play.hot(tile, frame.round)) return 0.0F;
      const float nearness = 1 / core::square(1 + core::length_squared(rules.centre_of(tile) - moth.at));
      return play.owners[tile] == leader ? 10 * nearness : nearness;
    };
    return rules.centre_of(std::max(0, frame.round.random.weighted(plaza_tiles, appeal)));
  }

  void flutter(PlazaMoth& moth) const {
    const float speed = rules.moth_speed * (moth.scared > 0 ? 2.5F : 1);
    moth.at += core::limit_length(moth.goal - moth.at, speed * core::tick_seconds);
    if (moth.scared > 0) {
      if (run_down(moth.scared)) moth.goal = next_meal(moth);
      return;
    }
    for (const Seat seat : all_seats) {
      const Vec2 player = play.lighters[seat].body.at;
      if (!core::within(player, moth.at, rules.moth_fright)) continue;
      moth.scared = core::to_ticks(rules.moth_flight);
      moth.goal =
          rules.centre_of(rules.tile_at(moth.at + core::unit(moth.at - player) * (3 * rules.moth_fright)));
      frame.tell(LamplightersBeat::shooed, seat, lifted(moth.at));
      return;
    }
    if (!core::within(moth.at, moth.goal, 0.05F)) return;
    const int tile = rules.tile_at(moth.at);
    play.hot_until[tile] = 0;
    const Seat owner = std::exchange(play.owners[tile], nobody);
    if (owner != nobody) frame.tell(LamplightersBeat::snuffed, owner, lifted(moth.at));
    moth.goal = next_meal(moth);
  }

  void count_tiles() const {
    frame.round.scores = {};
    for (const Seat owner : play.owners) {
      if (owner != nobody) ++frame.round.scores[owner];
    }
  }
};

}  // namespace

void check(const Lamplighter& lighter, core::Check& that) {
  that.within(lighter.charge, 0, 1);
}

void check(const PlazaMoth& moth, core::Check& that) {
  for (const Vec2* point : {&moth.at, &moth.goal}) that.all_within(*point, -100, 100);
  that.within(moth.scared, 0, count_limit);
}

void check(const LamplightersPlay& play, core::Check& that) {
  that.all_within(play.owners, nobody, seat_count - 1);
  that.all_within(play.hot_until, 0, 2 * count_limit);
}

void check(const Lamplighters& rules, core::Check& that) {
  that.within(rules.tile, 0.5, 3);
  for (const float* amount : {&rules.home_pace, &rules.heat, &rules.flare, &rules.dazzle, &rules.moth_speed,
                              &rules.moth_fright, &rules.moth_flight, &rules.overtime})
    that.within(*amount, 0.1, 10);
  that.all_within(rules.charge_time, 0.5, 60);
}

Vec2 Lamplighters::centre_of(int index) const {
  const int row = index / plaza_columns;
  return (Vec2(index % plaza_columns, row) + 0.5F) * tile - half_size();
}

int Lamplighters::tile_at(Vec2 point) const {
  const Vec2 cell = (point + half_size()) / tile;
  return std::clamp(core::floor_to_int(cell.y), 0, plaza_rows - 1) * plaza_columns +
         std::clamp(core::floor_to_int(cell.x), 0, plaza_columns - 1);
}

LamplightersPlay begin(const Lamplighters& rules, Round& /*round*/) {
  LamplightersPlay play;
  play.owners.fill(nobody);
  for (const Seat seat : all_seats)
    play.lighters[seat] = {.body = in_corner(seat, rules.half_size() - 2.5F * rules.tile), .charge = 0.5F};
  for (int moth = 0; moth < std::ssize(play.moths); ++moth) {
    const Vec2 perch = in_corner(moth, Vec2(rules.tile / 2)).at;
    play.moths[moth] = {.at = perch, .goal = perch, .scared = core::to_ticks(2 * rules.moth_flight)};
  }
  return play;
}

void step(const Lamplighters& rules, LamplightersPlay& play, const Frame& frame) {
  const PlazaTick tick{rules, play, frame};
  for (const Seat seat : all_seats) tick.walk(seat);
  each_pair_of_seats(frame.round, [&](Seat one, Seat another) {
    jostle(play.lighters[one].body, play.lighters[another].body, rules.legs);
  });
  // The seats take turns to go first, so that none always has the last word on a tile.
  for (const Seat turn : all_seats) {
    const Seat seat = (turn + frame.round.age) % seat_count;
    tick.light_underfoot(seat);
    tick.charge(seat);
    tick.flare(seat);
  }
  if (frame.round.night()) {
    for (PlazaMoth& moth : play.moths) tick.flutter(moth);
  }
  tick.count_tiles();
  if (play_off_tie(frame.round, play.overtime, rules.overtime))
    frame.tell(LamplightersBeat::overtime, nobody, {});
}

}  // namespace party
