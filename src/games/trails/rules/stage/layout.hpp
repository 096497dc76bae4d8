// A stage made ready to play. All that moves has a track, with a pose for each tick, so a game in progress
// holds little more than a clock.
#pragma once

#include <span>

#include "core/pack.hpp"
#include "games/trails/rules/stage/stage.hpp"

namespace trails {

// A thing's place in `Layout::things`.
using ThingId = std::int32_t;
constexpr ThingId no_thing = -1;

struct Tile {
  Part part = Part::air;
  Way way = Way::up;  // that spikes point, or a belt runs
  std::int16_t thing = no_thing;
};

DW_ENUM(Act, idle, moving,
        warning,   // about to strike, crumble or come back
        striking,  // or blowing
        resting,   // after a strike
        absent)

struct Pose {
  Point at{};  // its centre
  Act act = Act::idle;
  Way facing = Way::right;
};

// What a thing moves along, for the view to draw.
enum class Rail : std::uint8_t { none, path, orbit, swing };

struct Thing {
  Part part = Part::air;
  Way way = Way::up;
  Point home{};  // the centre of its marks: a pivot, a nozzle, a spider's anchor
  Point half{};  // of what can be touched
  std::vector<Pose> track;
  bool waits = false;       // at the start of its track until it is set off, and then runs through it once
  std::optional<Box> lure;  // where Pip sets it off
  Rail rail = Rail::none;
  std::vector<Point> corners;  // of its path, from `home`; a tube's last is where it leads
  Span force = 0;              // millimetres a tick, of a spring or a wind
  Tick lasts = 0;              // a bell's ring, or how long a wisp or an enemy is gone
  std::uint8_t phases = 0xFF;  // a bit for each phase of a fight
  std::string text;

  // All that it ever covers.
  Box swept() const;
};

struct Layout {
  static constexpr int district_cells = 4;

  Layout(const Kit& kit, const Stage& stage);

  // The top and bottom rows go on for ever, and the sides are slick walls.
  const Tile& tile(Cell cell) const {
    static constexpr Tile wall{Part::slick};
    return cell.x < 0 || cell.x >= size.x ? wall : tiles[std::clamp(cell.y, 0, size.y - 1) * size.x + cell.x];
  }
  // Each thing that Pip might touch from `point`.
  std::span<const ThingId> near(Point point) const { return districts[district_of(point)]; }
  int district_of(Point point) const {
    const Cell district = glm::clamp(cell_of(point), Cell(0), size - 1) / district_cells;
    return district.y * districts_across() + district.x;
  }
  int districts_across() const { return (size.x + district_cells - 1) / district_cells; }
  // The districts that a box overlaps.
  std::vector<int> districts_in(const Box& box) const;

  // Where something stands in a column and row, as a stage counts them.
  Point feet_at(Vec2 place) const { return to_point({place.x - 0.5F, core::to_float(size.y) - place.y}); }
  int count(Part part) const { return static_cast<int>(std::ranges::count(things, part, &Thing::part)); }

  Cell size{};
  std::vector<Tile> tiles;
  std::vector<Thing> things;
  std::vector<std::vector<ThingId>> districts;
  ThingId start = 0;
  Tick tempo = 1;
  std::optional<Tide> tide;
  std::optional<Boss> boss;
  core::Hash fingerprint = 0;  // of all that decides what is where
};

// Made on first use, and kept in the stage, which must have passed its checks. Loading makes the content's
// own, so that threads can share them.
const Layout& layout_of(const Kit& kit, const Stage& stage);

}  // namespace trails
