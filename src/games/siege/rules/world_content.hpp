// What content says about the land around the village.
#pragma once

#include "games/siege/rules/item.hpp"

namespace siege {

// `count` clumps of up to `size` nodes, each within `spread` of a middle that lies from `nearest` to
// `farthest` beyond the walls.
struct Patch {
  int count = 1;
  int size = 1;
  float spread = 0;
  float nearest = 0;
  float farthest = 60;
  bool at_gates = false;  // beside each road in turn
};
DW_FIELDS(Patch, count, size, spread, nearest, farthest, at_gates)
void check(const Patch& patch, core::Check& that);

struct Resource {
  static constexpr std::string_view table = "resource";
  std::string name;
  std::string about;
  core::ModelId model;
  core::ModelId depleted;  // may be empty
  float radius = 0.5F;
  bool solid = true;
  int strikes = 3;           // until it is depleted
  std::vector<Drop> yields;  // for each strike
  float weapon_chance = 0;   // of finding one with the last strike
  int regrow_rounds = 1;
  std::vector<Patch> patches;
};
DW_FIELDS(Resource, name, about, model, depleted, radius, solid, strikes, yields, weapon_chance,
          regrow_rounds, patches)
void check(const Resource& resource, core::Check& that);

struct WorldRules {
  int half_size = 72;
  int half_size_per_guest = 12;
  int ponds = 5;
  float richer_every = 30;  // each such distance from the walls adds a whole yield
};
DW_FIELDS(WorldRules, half_size, half_size_per_guest, ponds, richer_every)
void check(const WorldRules& rules, core::Check& that);

}  // namespace siege
