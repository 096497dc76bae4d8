// A stage as its maker writes it.
#pragma once

#include <memory>

#include "games/trails/rules/stage/boss.hpp"
#include "games/trails/rules/stage/route.hpp"

namespace trails {

constexpr int longest_side = 1000;  // cells
constexpr int most_cells = 100'000;
constexpr int most_things = 3000;
constexpr int most_movers = 400;
constexpr int most_locks = 16;  // keys and doors together

struct Layout;
struct World;

// Where a stage is set. The view has a scene of the same id.
struct Place {
  static constexpr std::string_view table = "place";
  std::string name;
};
DW_FIELDS(Place, name)

// A wall of blight that sets out `lead` metres behind wherever Pip starts.
struct Tide {
  Way way = Way::right;
  float speed = 4;  // metres a second
  float lead = 10;
};
DW_FIELDS(Tide, way, speed, lead)
void check(const Tide& tide, core::Check& that);

// The solver's routes from the start to the exit. One is empty if the stage lacks its prize.
struct Proof {
  Route clear;  // the fastest
  Route orb;
  Route piece;  // with the orb too
  bool operator==(const Proof&) const = default;
};
DW_FIELDS(Proof, clear, orb, piece)
void check(const Proof& proof, core::Check& that);

struct Stage {
  static constexpr std::string_view table = "stage";
  std::string name;
  std::string about;
  std::optional<Ref<World>> world;
  std::optional<Cell> tile;  // on the world's map, with y down
  std::optional<Ref<Place>> place;
  bool dark = false;     // lit by lamps alone
  float tempo = 1.5F;    // seconds for which each set of timed blocks stays
  float time_goal = 60;  // seconds
  std::optional<Tide> tide;
  std::string grid;
  std::vector<Entry> legend;
  std::optional<Boss> boss;
  Proof proof;

  mutable std::shared_ptr<const Layout> layout;  // see `layout_of`
};
DW_FIELDS(Stage, name, about, world, tile, place, dark, tempo, time_goal, tide, grid, legend, boss, proof)
void check(const Stage& stage, core::Check& that);

struct World {
  static constexpr std::string_view table = "world";
  std::string name;
  Ref<Stage> first;
  Ref<Stage> last;  // its boss opens the next world
  std::optional<Ref<Stage>> secret;
  std::string costume;  // the name of what the secret stage earns
  std::vector<std::string> opening;
  std::vector<std::string> ending;
};
DW_FIELDS(World, name, first, last, secret, costume, opening, ending)

// A grid's marks, looked up in its legend. The entries point into the stage.
struct Sketch {
  struct Mark {
    const Entry* entry;
    Cell cell;      // with y up
    int width = 1;  // cells
  };

  explicit Sketch(const Stage& stage);

  int count(Part part) const;
  // "row 3, column 17", as an editor counts within the grid.
  std::string place_of(Cell cell) const;

  Cell size{};
  std::vector<Mark> marks;  // all but the air, a row at a time from the top
  std::vector<std::string> faults;
};

}  // namespace trails
