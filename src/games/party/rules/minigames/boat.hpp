// A boat in a minigame.
#pragma once

#include "games/party/rules/minigames/round.hpp"
#include "sim/shapes.hpp"

namespace party {

// In metres, radians and seconds.
struct Hull {
  float radius = 0.7F;
  float drag = 1;    // the share of its speed ahead that it loses in a second
  float keel = 4;    // and of its speed sideways
  float rudder = 2;  // how fast the stick turns it
};
DW_FIELDS(Hull, radius, drag, keel, rudder)
void check(const Hull& hull, core::Check& that);

struct Boat {
  Vec2 at{};
  Vec2 velocity{};
  Vec2 facing{1, 0};

  Vec2 starboard() const { return core::perpendicular(facing); }
};
DW_FIELDS(Boat, at, velocity, facing)
void check(const Boat& boat, core::Check& that);

// Rocks, buoys and currents, as content lists them.
using Circles = std::vector<sim::Circle>;
void check_circles(const Circles& circles, core::Check& that);

// A small turn, to starboard if positive.
void veer(Boat& boat, float angle);
// One tick of turning towards where the stick points.
void steer(Boat& boat, const Hull& hull, Vec2 stick);
// One tick of moving. Left alone, the boat settles at `speed` through water that flows at `current`.
void glide(Boat& boat, const Hull& hull, float speed, Vec2 current = {});

// Each of these parts a boat from what it overlaps, and returns whether they met hard enough to be heard.
bool collide(Boat& one, Boat& another, const Hull& hull);
bool fend_off(Boat& boat, const Hull& hull, const sim::Circle& obstacle);
// The water is a rectangle about the origin.
bool keep_afloat(Boat& boat, const Hull& hull, Vec2 half_size);

}  // namespace party
