// A whole run.
#pragma once

#include <memory>

#include "core/random.hpp"
#include "core/scratch.hpp"
#include "games/siege/rules/actors.hpp"
#include "games/siege/rules/horde.hpp"
#include "games/siege/rules/village.hpp"
#include "games/siege/rules/yard.hpp"

namespace siege {

constexpr int seat_limit = 3;
constexpr int waves_per_round = 4;  // the last is the boss
constexpr int round_limit = 100'000;
constexpr int enemy_limit = 20'000;
constexpr int node_limit = 10'000;
constexpr int level_limit = 1000;
constexpr int upgrade_limit = 1000;

struct Setup {
  std::optional<Ref<HeroClass>> class_;  // the host's, by default the first
  int players = 1;
  int round = 1;
  bool neglect = false;  // tells a bot never to build or use a station
  int horde = 0;         // keeps this many enemies alive, and lets neither heroes nor walls fall
  bool guests = false;   // the other seats are friends' and not bots', and start out of the world
  std::optional<Ref<HeroClass>> class2;  // the other seats', by default the ones after the host's
  std::optional<Ref<HeroClass>> class3;
};
DW_FIELDS(Setup, class_, players, round, neglect, horde, guests, class2, class3)
void check(const Setup& setup, core::Check& that);

// A tree, rock, vein, bush or wreck. Nodes never move or leave their list.
struct Node {
  static constexpr bool can_lie_dormant = true;
  Ref<Resource> kind;
  std::uint8_t left = 0;  // strikes; at 0 it is depleted and can be walked over
  Vec2 position{};
};
DW_FIELDS(Node, kind, left, position)
void check(const Node& node, core::Check& that);

struct World {
  core::Seed seed = 0;
  int half_size = 72;
  std::vector<sim::Circle> water;          // overlapping circles make a pond
  std::array<std::vector<Vec2>, 4> roads;  // by Side: from the gate to the edge, in steps of about 2 m
  std::vector<Node> nodes;
};
DW_FIELDS(World, seed, half_size, water, roads, nodes)
void check(const World& world, core::Check& that);

// Enemies of one kind that have yet to arrive.
struct Arrivals {
  static constexpr bool can_lie_dormant = true;
  Ref<EnemyKind> kind;
  int count = 0;
};
DW_FIELDS(Arrivals, kind, count)
void check(const Arrivals& arrivals, core::Check& that);

// In a break, the preview of the next wave. In a wave, what is still to come.
struct WavePlan {
  Ref<Faction> faction;
  std::vector<Arrivals> arrivals;  // a boss is first
  std::vector<Side> sides;         // the roads that they take
  float gap = 1;                   // ticks between packs
  float wait = 0;                  // ticks until the next
  int packs_sent = 0;
  int bounty = 0;  // percent added to the coins that they drop, for a night that was called early
};
DW_FIELDS(WavePlan, faction, arrivals, sides, gap, wait, packs_sent, bounty)
void check(const WavePlan& plan, core::Check& that);

DW_ENUM(Phase, break_, wave, over)

struct Terrain;

struct State {
  Setup setup;
  Tick tick = 0;
  int round = 1;
  int wave = 1;  // 1 to 4; in a break, the one that is coming
  Phase phase = Phase::break_;
  Tick phase_ticks = 0;     // since the break or wave began
  Tick break_ticks = 0;     // how long this break lasts
  Tick straggle_ticks = 0;  // since the wave's last arrival
  bool enraged = false;     // true of every enemy at once
  WavePlan plan;
  std::optional<Ref<EnemyKind>> last_boss;

  World world;
  Village village;
  std::vector<Hero> heroes;  // by seat; the first is the host
  std::vector<Enemy> enemies;
  std::vector<Marker> markers;
  std::vector<Shot> shots;
  std::vector<Zone> zones;
  std::vector<Minion> minions;
  std::vector<Pickup> pickups;

  int gear_dropped = 0;  // in this wave
  int kills = 0;
  Tick longest_wave = 0;
  Tick fighting_ticks = 0;
  Id last_id = 0;
  core::Random spawn_random;
  core::Random loot_random;
  core::Random combat_random;
  core::Random folk_random;

  // Neither saved nor hashed. `step` makes them again when they are missing.
  std::shared_ptr<const Terrain> terrain;
  core::Scratch<Horde> crowd;
};
DW_FIELDS(State, setup, tick, round, wave, phase, phase_ticks, break_ticks, straggle_ticks, enraged, plan,
          last_boss, world, village, heroes, enemies, markers, shots, zones, minions, pickups, gear_dropped,
          kills, longest_wave, fighting_ticks, last_id, spawn_random, loot_random, combat_random, folk_random)
void check(const State& state, core::Check& that);

}  // namespace siege
