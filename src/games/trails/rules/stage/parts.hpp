// What stages are made of. docs/trails-stages.md describes each part.
#pragma once

#include "core/check.hpp"
#include "games/trails/rules/stage/geometry.hpp"

namespace trails {

DW_ENUM(Part,
        // These fill a cell.
        air, ground, block, ledge, slick, belt, spikes, bramble, bog, veil, tick_block, tock_block, sun_block,
        moon_block, bell_block,
        // These fill a cell, and are things too.
        crumble, door,
        // Things.
        start, exit, checkpoint, sign, ember, orb, piece, key, spring, wisp, bell, tube, platform, raft, wind,
        gear, pendulum, piston, vent,
        // Enemies, and what the spitter spits.
        beetle, burr, moth, hopper, spider, boar, spitter, seed)

constexpr bool fills_cell(Part part) {
  return part <= Part::door;
}

constexpr bool is_thing(Part part) {
  return part >= Part::crumble;
}

constexpr bool is_enemy(Part part) {
  return part >= Part::beetle && part != Part::seed;
}

// Solid at all times.
constexpr bool is_firm(Part part) {
  return part == Part::ground || part == Part::block || part == Part::slick || part == Part::belt;
}

// A part's numbers, where a stage gives none. Lengths are in metres.
struct Habits {
  static constexpr std::string_view table = "part";
  Vec2 size{1, 1};
  Way way = Way::up;
  std::vector<Vec2> path;
  float radius = 0;
  float swing = 0;
  float seconds = 0;
  float speed = 0;
  float reach = 0;
  float warning = 0;  // seconds before it strikes, crumbles or sets off
  float active = 0;   // the share of each round for which a vent or a gust blows
  float rest = 0;     // seconds for which it is gone, or stays where it got to
};
DW_FIELDS(Habits, size, way, path, radius, swing, seconds, speed, reach, warning, active, rest)
void check(const Habits& habits, core::Check& that);

using Kit = core::Table<Habits>;

// One line of a stage's legend: what a mark in the grid stands for, or what stands `at` one place.
struct Entry {
  std::string mark;
  std::optional<Cell> at;  // column and row, from 1 at the top left
  Part part = Part::air;
  int width = 1;  // with `at`; a row of marks gives its own
  std::optional<Way> way;
  std::vector<Vec2> path;  // corners, from where it starts, with y up
  bool loop = false;       // round the path, and not there and back
  std::optional<float> radius;
  std::optional<float> swing;  // degrees to each side
  std::optional<float> seconds;
  float phase = 0;  // the share of its round that has passed at the start
  std::optional<float> speed;
  std::optional<float> reach;
  std::optional<float> active;
  float scale = 1;
  std::string text;         // of a sign
  std::vector<int> phases;  // of the fight, from 1, in which it is there; all unless given
};
DW_FIELDS(Entry, mark, at, part, width, way, path, loop, radius, swing, seconds, phase, speed, reach, active,
          scale, text, phases)
void check(const Entry& entry, core::Check& that);

// What the marks mean in every stage, unless its legend says otherwise.
const std::vector<Entry>& usual_legend();

constexpr int most_phases = 8;

}  // namespace trails
