// Two pairs of boats, each with a net between them, sweep up fish and close together to haul them in.
#pragma once

#include "games/party/rules/minigames/boat.hpp"
#include "games/party/rules/minigames/spurt.hpp"

namespace party {

DW_ENUM(NetHaulBeat, netted, full, hauled, double_haul, strained, torn, stung, cut, mended, dash, bump,
        overtime)

struct Trawler {
  Boat boat;
  Spurt dash;
};
DW_FIELDS(Trawler, boat, dash)

struct Net {
  int fish = 0;
  int worth = 0;
  Tick strain = 0;  // how long it has been stretched too far
  Tick torn = 0;
};
DW_FIELDS(Net, fish, worth, strain, torn)
void check(const Net& net, core::Check& that);

// A shoal, or a jellyfish.
struct Swimmer {
  Vec2 at{};
  Vec2 heading{1, 0};
  int fish = 0;
  bool golden = false;
  Tick deep = 0;  // until it has come up within reach
};
DW_FIELDS(Swimmer, at, heading, fish, golden, deep)
void check(const Swimmer& swimmer, core::Check& that);

struct NetHaulPlay {
  BySeat<Trawler> trawlers;
  std::array<Net, 2> nets;  // by side
  std::array<Swimmer, 5> shoals;
  std::array<Swimmer, 3> jellies;
  bool overtime = false;
};
DW_FIELDS(NetHaulPlay, trawlers, nets, shoals, jellies, overtime)

// In metres and seconds.
struct Netting {
  float closed = 2.1F;  // boats this near haul it in
  float longest = 7.5F;
  float strain = 0.7F;  // how long it bears being longer
  float mending = 2;
  int full = 12;  // fish; a full net counts double
};
DW_FIELDS(Netting, closed, longest, strain, mending, full)
void check(const Netting& netting, core::Check& that);

struct Shoaling {
  int fish = 6;
  float radius = 1;
  float speed = 1;
  float rising = 1.5F;  // seconds
  int golden_worth = 3;
  std::array<float, 2> golden_chance{};  // by hour, at the start; it is doubled by the end
};
DW_FIELDS(Shoaling, fish, radius, speed, rising, golden_worth, golden_chance)
void check(const Shoaling& shoaling, core::Check& that);

struct NetHaul {
  using Play = NetHaulPlay;
  using Beat = NetHaulBeat;
  static constexpr Group group = Group::two_against_two;

  Hull hull;
  Netting net;
  Shoaling shoal;
  Vec2 water{12.5F, 7};
  float speed = 4.5F;
  SpurtPace dash;
  float jelly_radius = 0.45F;
  float jelly_speed = 0.7F;
  float lantern = 5;  // how far from a boat golden fish show at night
  float overtime = 10;
};
DW_FIELDS(NetHaul, hull, net, shoal, water, speed, dash, jelly_radius, jelly_speed, lantern, overtime)
void check(const NetHaul& rules, core::Check& that);

// Where a side's two boats are.
struct NetEnds {
  Vec2 from{};
  Vec2 to{};

  Vec2 middle() const { return (from + to) / 2.0F; }
  float length() const { return core::distance(from, to); }
  Vec2 nearest(Vec2 point) const { return core::nearest_on_segment(point, from, to); }
  bool touches(Vec2 point, float radius) const { return core::within(nearest(point), point, radius); }
};
NetEnds net_ends(const NetHaulPlay& play, const Round& round, int side);
// From 0, for a shoal that nobody can see, to 1.
float visibility(const NetHaul& rules, const NetHaulPlay& play, const Swimmer& shoal, Hour hour);

NetHaulPlay begin(const NetHaul& rules, Round& round);
void step(const NetHaul& rules, NetHaulPlay& play, const Frame& frame);

}  // namespace party
