#include "games/party/rules/minigames/net_haul.hpp"

#include <span>

#include "games/party/rules/minigames/overtime.hpp"

namespace party {
namespace {

constexpr Tick ticks_to_net_a_fish = 6;

Swimmer rising_swimmer(const NetHaul& rules, Round& round) {
  Swimmer swimmer{.deep = core::to_ticks(rules.shoal.rising)};
  swimmer.at = round.random.in_disc(0.9F) * rules.water;
  swimmer.heading = round.random.heading();
  return swimmer;
}

Swimmer rising_shoal(const NetHaul& rules, Round& round) {
  Swimmer shoal = rising_swimmer(rules, round);
  shoal.golden = round.random.chance(rules.shoal.golden_chance[static_cast<std::size_t>(round.hour)] *
                                     (1 + round.share()));
  shoal.fish = shoal.golden ? (rules.shoal.fish + 1) / 2 : rules.shoal.fish;
  return shoal;
}

void swim(const NetHaul& rules, Swimmer& swimmer, float speed) {
  run_down(swimmer.deep);
  if (!sim::contains({{}, rules.water - 2.0F}, swimmer.at)) {
    swimmer.heading = core::unit(swimmer.heading - core::unit(swimmer.at) * 0.04F, {1, 0});
  }
  swimmer.at += swimmer.heading * (speed * core::tick_seconds);
}

void drive_trawler(const NetHaul& rules, NetHaulPlay& play, Seat seat, const Frame& frame) {
  Trawler& trawler = play.trawlers[seat];
  Boat& boat = trawler.boat;
  const Input& input = frame.inputs[seat];
  if (trawler.dash.starts(rules.dash, input.presses(Button::act))) {
    boat.velocity = boat.facing * rules.dash.speed;
    frame.tell(NetHaulBeat::dash, seat, lifted(boat.at));
  }
  steer(boat, rules.hull, input.move());
  const float ahead = std::max(0.0F, glm::dot(input.move(), boat.facing));
  glide(boat, rules.hull, trawler.dash.left > 0 ? rules.dash.speed : rules.speed * ahead);
  bool knocked = keep_afloat(boat, rules.hull, rules.water);
  for (Seat earlier = 0; earlier < seat; ++earlier)
    knocked |= collide(boat, play.trawlers[earlier].boat, rules.hull);
  if (knocked) frame.tell(NetHaulBeat::bump, seat, lifted(boat.at));
}

// One side's net, for one tick.
struct Trawl {
  const NetHaul& rules;
  NetHaulPlay& play;
  const Frame& frame;
  int side;
  Net& net = play.nets[side];
  NetEnds ends = net_ends(play, frame.round, side);

  void tell(NetHaulBeat beat, Vec2 at, int amount = 0) const {
    frame.tell(beat, frame.round.member(side), lifted(at), amount);
  }

  // The catch spills out in place of the smallest shoal, for either side to take.
  void tear(NetHaulBeat how, Vec2 at) const {
    Swimmer& smallest = *std::ranges::min_element(play.shoals, {}, &Swimmer::fish);
    if (net.fish > smallest.fish) smallest = {.at = at, .heading = smallest.heading, .fish = net.fish};
    net = {.torn = core::to_ticks(rules.net.mending)};
    tell(how, at);
  }

  void haul() const {
    if (net.fish == 0) return;
    const bool full = net.fish >= rules.net.full;
    const int points = full ? 2 * net.worth : net.worth;
    frame.score(frame.round.member(side), points);
    tell(full ? NetHaulBeat::double_haul : NetHaulBeat::hauled, ends.middle(), points);
    net = {};
  }

  void sweep() const {
    if (frame.round.age % ticks_to_net_a_fish != 0) return;
    for (Swimmer& shoal : play.shoals) {
      if (net.fish >= rules.net.full) return;
      if (shoal.deep > 0 || shoal.fish == 0 || !ends.touches(shoal.at, rules.shoal.radius)) continue;
      --shoal.fish;
      ++net.fish;
      add_capped(net.worth, shoal.golden ? rules.shoal.golden_worth : 1);
      tell(net.fish == rules.net.full ? NetHaulBeat::full : NetHaulBeat::netted, shoal.at);
    }
  }

  // A net that is too long tugs its boats back before it gives.
  void stretch() const {
    if (ends.length() <= rules.net.longest) {
      run_down(net.strain);
      return;
    }
    for (const int slot : {0, 1}) {
      Boat& boat = play.trawlers[frame.round.member(side, slot)].boat;
      boat.velocity += core::unit(ends.middle() - boat.at) * (2 * rules.speed * core::tick_seconds);
    }
    if (net.strain == 0) tell(NetHaulBeat::strained, ends.middle());
    if (++net.strain > core::to_ticks(rules.net.strain)) tear(NetHaulBeat::torn, ends.middle());
  }

  bool snagged() const {
    for (Swimmer& jelly : play.jellies) {
      if (jelly.deep > 0 || !ends.touches(jelly.at, rules.jelly_radius)) continue;
      tear(NetHaulBeat::stung, jelly.at);
      jelly = rising_swimmer(rules, frame.round);
      return true;
    }
    for (const int slot : {0, 1}) {
      const Trawler& rival = play.trawlers[frame.round.member(1 - side, slot)];
      if (rival.dash.left == 0 || !ends.touches(rival.boat.at, rules.hull.radius / 2)) continue;
      tear(NetHaulBeat::cut, rival.boat.at);
      return true;
    }
    return false;
  }

  void work() const {
    if (net.torn > 0) {
      // It cannot be mended while the boats are too far apart.
      if (net.torn == 1 && ends.length() > rules.net.longest) return;
      if (run_down(net.torn)) tell(NetHaulBeat::mended, ends.middle());
    } else if (ends.length() <= rules.net.closed) {
      haul();
    } else if (!snagged()) {
      sweep();
      stretch();
    }
  }
};

}  // namespace

void check(const Net& net, core::Check& that) {
  that.within(net.fish, 0, 40);
  for (const int* count : {&net.worth, &net.strain, &net.torn}) that.within(*count, 0, count_limit);
}

void check(const Swimmer& swimmer, core::Check& that) {
  that.all_within(swimmer.at, -1e4, 1e4);
  that.all_within(swimmer.heading, -1.01, 1.01);
  that.within(swimmer.fish, 0, 40);
  that.within(swimmer.deep, 0, count_limit);
}

void check(const Netting& netting, core::Check& that) {
  for (const float* value : {&netting.closed, &netting.longest, &netting.strain, &netting.mending})
    that.within(*value, 0.1, 30);
  that.within(netting.full, 1, 40);
}

void check(const Shoaling& shoaling, core::Check& that) {
  for (const int* count : {&shoaling.fish, &shoaling.golden_worth}) that.within(*count, 1, 40);
  for (const float* value : {&shoaling.radius, &shoaling.speed, &shoaling.rising})
    that.within(*value, 0.1, 10);
  that.all_within(shoaling.golden_chance, 0, 1);
}

void check(const NetHaul& rules, core::Check& that) {
  that.within(rules.overtime, 1, 15);
  that.all_within(rules.water, 4, 50);
  for (const float* value : {&rules.speed, &rules.jelly_radius, &rules.jelly_speed, &rules.lantern})
    that.within(*value, 0.1, 30);
}

NetEnds net_ends(const NetHaulPlay& play, const Round& round, int side) {
  return {play.trawlers[round.member(side, 0)].boat.at, play.trawlers[round.member(side, 1)].boat.at};
}

float visibility(const NetHaul& rules, const NetHaulPlay& play, const Swimmer& shoal, Hour hour) {
  if (hour == Hour::day || !shoal.golden) return 1;
  float nearest = rules.lantern;
  for (const Trawler& trawler : play.trawlers)
    nearest = std::min(nearest, core::distance(trawler.boat.at, shoal.at));
  return core::saturate(rules.lantern - nearest);
}

NetHaulPlay begin(const NetHaul& rules, Round& round) {
  NetHaulPlay play;
  for (const Seat seat : all_seats) {
    const float inwards = round.sides[seat] == 0 ? 1 : -1;
    play.trawlers[seat].boat = {.at = {-inwards * (rules.water.x - 1.5F), round.slot(seat) == 0 ? -2 : 2},
                                .facing = {inwards, 0}};
  }
  for (Swimmer& shoal : play.shoals) shoal = rising_shoal(rules, round);
  for (Swimmer& jelly : play.jellies) jelly = rising_swimmer(rules, round);
  // All that swims starts in sight, and well away from the boats.
  for (const std::span<Swimmer> kind : {std::span<Swimmer>(play.shoals), std::span<Swimmer>(play.jellies)}) {
    for (Swimmer& swimmer : kind) {
      swimmer.at.x /= 2;
      swimmer.deep = 0;
    }
  }
  return play;
}

void step(const NetHaul& rules, NetHaulPlay& play, const Frame& frame) {
  for (const Seat seat : all_seats) drive_trawler(rules, play, seat, frame);
  for (Swimmer& jelly : play.jellies) swim(rules, jelly, rules.jelly_speed);
  for (Swimmer& shoal : play.shoals) {
    if (shoal.fish == 0) shoal = rising_shoal(rules, frame.round);
    swim(rules, shoal, rules.shoal.speed);
  }
  // The sides take turns at a shoal that both have reached.
  const int first = frame.round.age / ticks_to_net_a_fish % 2;
  for (const int side : {first, 1 - first}) Trawl{rules, play, frame, side}.work();
  if (play_off_tie(frame.round, play.overtime, rules.overtime)) frame.tell(NetHaulBeat::overtime, nobody, {});
}

}  // namespace party
