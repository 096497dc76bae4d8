// A map worked out: its heights, what is in the way, and where each thing stands. It never changes.
#pragma once

#include "core/pack.hpp"
#include "games/quest/rules/content/content.hpp"

namespace quest {

constexpr float sheer_top = 1000;  // of what cannot be climbed
constexpr float pit_floor = -12;
constexpr int nothing = -1;  // in place of a thing's or a room's index

// A value at each corner of the 2 m cells out of doors, and blended between them.
class Field {
 public:
  static constexpr int corners = static_cast<int>(map_side / cell_side) + 1;

  Field() = default;
  explicit Field(float fill) : values_(std::size_t{corners} * corners, fill) {}

  float& operator[](Cell corner) { return values_[corner.y * corners + corner.x]; }
  float operator[](Cell corner) const { return values_[corner.y * corners + corner.x]; }
  // Beyond the map, as at its edge.
  float at(Vec2 point) const;
  Vec2 slope(Vec2 point) const;

 private:
  std::vector<float> values_;
};

// An upright box with rounded corners, which goes down for ever.
struct Solid {
  Vec2 centre{};
  Vec2 half{};
  float top = sheer_top;
  Vec2 axis{1, 0};  // along its x
  float radius = 0;
  float slope = 0;  // of the top, along the axis
  int thing = nothing;

  struct Gap {
    float distance;  // negative inside
    Vec2 outward;
  };
  Gap gap_to(Vec2 point) const;
  float top_at(Vec2 point) const { return top + slope * glm::dot(point - centre, axis); }
};

struct Placed {
  Thing thing;
  Part part = Part::spot;
  Vec2 at{};
  float y = 0;
  Vec2 facing{0, 1};
  int room = nothing;
};

struct Scenery {
  core::ModelId model;
  Vec2 at{};
  float y = 0;
  float turn = 0;  // radians
  float scale = 1;
  bool landmark = false;
};

DW_ENUM(Terrain, rock, wall, floor, pit, pool)  // rock is what no room has drawn

struct Tile {
  Terrain terrain = Terrain::rock;
  std::uint8_t level = 0;
  std::int8_t room = nothing;  // none in a doorway

  float top() const {
    return terrain == Terrain::floor  ? core::to_float(level) * level_height
           : terrain < Terrain::floor ? sheer_top
                                      : pit_floor;
  }
};

struct Chamber {
  Vec2 low{};
  Vec2 high{};
  Vec2 entrance{};
};

// What may be within reach of a point in one square of the map.
struct District {
  static constexpr float side = 8;
  static constexpr float reach = 3.5F;
  std::vector<int> solids;
  std::vector<int> things;
};

struct Layout {
  bool indoors = false;
  Vec2 size{map_side};

  // Out of doors.
  Field height;
  Field clearance;  // the distance to where nobody can walk, which is negative there
  Field openness;   // the same for hillsides and crags alone
  Field shore;      // the distance to water, which is negative in it
  Field water;      // the height of the nearest water
  std::array<Field, core::enum_values<Cover>.size()> covers;  // the distance to each, likewise

  // Indoors.
  Cell cells{};
  std::vector<Tile> tiles;
  std::vector<Chamber> rooms;

  std::vector<Solid> solids;  // the map's bridges come first, in order
  std::vector<Scenery> scenery;
  std::vector<Placed> things;
  std::vector<District> districts;
  Vec2 arrival{};  // for a match that begins here
  core::Hash fingerprint = 0;

  float land_at(Vec2 point) const { return indoors ? pit_floor : height.at(point); }
  float clearance_at(Vec2 point) const { return indoors ? map_side : clearance.at(point); }
  const Tile& tile(Cell cell) const;
  int room_at(Vec2 point) const { return tile(cell_at(point)).room; }
  const District& district(Vec2 point) const { return districts[district_index(point)]; }
  int district_index(Vec2 point) const;

  static Cell cell_at(Vec2 point) {
    return {core::floor_to_int(point.x / cell_side), core::floor_to_int(point.y / cell_side)};
  }
  static Vec2 centre_of(Cell cell) { return (Vec2(cell) + 0.5F) * cell_side; }
};

// The way that something turned by that many degrees faces.
inline Vec2 facing_of(float degrees) {
  return {core::sine(core::radians(degrees)), core::cosine(core::radians(degrees))};
}

// Gives every map its layout, with neighbours meeting exactly.
void lay_out_maps(Content& content);

// Its steps. The first two fill the fields or the tiles, and the last adds props and things.
void shape_land(const Map& map, Layout& layout);
void dig_rooms(const Content& content, const Map& map, Layout& layout);
void join_lands(Layout& first, Layout& second, Cell way);
void furnish(const Content& content, const Map& map, Layout& layout);

}  // namespace quest
