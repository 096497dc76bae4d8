// `look.view.zones`. Lengths are in metres, angles in degrees, and pairs are [least, most].
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// Stands on the horizon, however far one runs.
struct Landmark {
  core::ModelId model;
  float bearing = 0;  // to the right of straight ahead
  float scale = 1;
  float turn = 0;
};
DW_FIELDS(Landmark, model, bearing, scale, turn)
void check(const Landmark& landmark, core::Check& that);

// The horizon has the colour of the light's fog.
struct SkyLook {
  std::string light;
  Color low;
  Color high;
  Color sun;               // or moon
  Vec2 sun_place{20, 14};  // its bearing, and its height over the horizon
  float stars = 0;
  std::optional<core::ModelId> cloud;
  Color cloud_tint;
  Color ridge;  // of the hills that close the view
  float ridge_height = 8;
  std::vector<Landmark> landmarks;
};
DW_FIELDS(SkyLook, light, low, high, sun, sun_place, stars, cloud, cloud_tint, ridge, ridge_height, landmarks)
void check(const SkyLook& sky, core::Check& that);

// Specks that fill the air.
struct Weather {
  int count = 0;
  Color color;
  float size = 0.06F;
  Vec3 drift{};  // a second
  bool shines = false;
};
DW_FIELDS(Weather, count, color, size, drift, shines)
void check(const Weather& weather, core::Check& that);

struct GroundLook {
  std::array<Color, 2> colors;
  Color rock;       // in the walls of a hole
  float level = 0;  // below 0, the road is a pier
  float hills = 0;
  bool sea = false;
};
DW_FIELDS(GroundLook, colors, rock, level, hills, sea)
void check(const GroundLook& ground, core::Check& that);

struct RoadLook {
  std::array<Color, 2> colors;
  Color line;                 // between the lanes
  Vec2 slab{1.25F, 2};        // across and along
  std::optional<Color> seam;  // between the slabs. With none, the road is bare earth.
  std::optional<core::ModelId> edge;
  std::optional<core::ModelId> arch;
  int arches = 1;  // in a row
};
DW_FIELDS(RoadLook, colors, line, slab, seam, edge, arch, arches)
void check(const RoadLook& road, core::Check& that);

// Scenery at one depth, on both sides of the road.
struct Band {
  std::vector<core::ModelId> models;  // name one twice to see more of it
  Vec2 across{5, 8};                  // from the middle of the road
  float every = 12;
  float chance = 1;
  Vec2 scale{0.9F, 1.2F};
  Vec2 turn{0, 360};  // from facing the runner, towards the road
  float seen = 160;   // from how far
  bool lined_up = false;
  bool on_piles = false;  // at the height of the road, whatever the ground's
};
DW_FIELDS(Band, models, across, every, chance, scale, turn, seen, lined_up, on_piles)
void check(const Band& band, core::Check& that);

struct ZoneLook {
  std::string music;  // of its runs
  SkyLook sky;
  Weather weather;
  GroundLook ground;
  RoadLook road;
  std::vector<Band> bands;
};
DW_FIELDS(ZoneLook, music, sky, weather, ground, road, bands)

// By the zone's id.
using ZoneLooks = std::map<std::string, ZoneLook, std::less<>>;

// A zone that has none looks like the first that has.
const ZoneLook& look_of(const Content& content, const ZoneLooks& looks, Ref<Zone> zone);

}  // namespace dash
