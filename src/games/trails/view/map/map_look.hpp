// How the world maps look: `[view.map]`. Places on a map are counted in tiles, with y down, as a stage's are.
#pragma once

#include "games/trails/view/common/setting.hpp"

namespace trails {

using EffectId = core::Link<gfx::EffectTable>;

// Something that grows wherever it hides no tile and no path.
struct MapGrowth {
  core::ModelId model;
  float chance = 0.1F;  // in each cell of the ground that no earlier entry has taken
  Vec2 scale{0.8F, 1.2F};
  float reach = 1000;  // metres from the trail
  bool afloat = false;
};
DW_FIELDS(MapGrowth, model, chance, scale, reach, afloat)
void check(const MapGrowth& growth, core::Check& that);

// What lies round the tiles of one place.
struct MapPlace {
  std::array<Color, 2> ground{{{0.37F, 0.62F, 0.31F}, {0.58F, 0.74F, 0.35F}}};
  float hills = 1;        // metres
  float water = 0;        // from none to a lake
  float lift = 0;         // of its tiles, in metres
  core::ModelId terrace;  // under each tile
  core::ModelId bridge;   // between tiles, in place of a path
  EffectId air;           // drifts round each tile
  std::vector<MapGrowth> growth;
  std::vector<core::ModelId> works;  // built where there is no tile, next to one
};
DW_FIELDS(MapPlace, ground, hills, water, lift, terrace, bridge, air, growth, works)
void check(const MapPlace& place, core::Check& that);

// It gives way to any tile within its `room`.
struct MapLandmark {
  core::ModelId model;
  Vec2 at{};
  float turn = 0;
  float scale = 1;
  float room = 2;  // metres
};
DW_FIELDS(MapLandmark, model, at, turn, scale, room)
void check(const MapLandmark& landmark, core::Check& that);

// How one line of a tale is staged. Places are in metres from Pip's tile, and angles in degrees.
struct TaleShot {
  Vec3 target{0, 1, 0};
  float distance = 16;
  float pitch = 22;
  float yaw = 0;
  std::string light;  // the world's unless given
  float sun = -30;    // above the horizon
  float lamps = 0;    // the share that is lit, from Pip outwards
  std::string pip = "idle";
  float pip_turn = 0;
  std::string boss;  // its clip; with none, it is not there
  Vec3 boss_at{3, 0, -1};
  float boss_scale = 1;
  bool freed = false;     // the boss, of its blight; a tale's first shot decides
  std::string landmarks;  // their clip, for those that have it
  EffectId effect;        // played on the boss, or else on Pip
  bool totals = false;    // shows what the player has done
};
DW_FIELDS(TaleShot, target, distance, pitch, yaw, light, sun, lamps, pip, pip_turn, boss, boss_at, boss_scale,
          freed, landmarks, effect, totals)
void check(const TaleShot& shot, core::Check& that);

struct MapWorld {
  std::string music;
  std::string light;
  std::string cleared_light;
  std::string cleared_clip;  // for the landmarks that have it
  core::ModelId picture;     // of its puzzle: a square, seen from +z
  Vec2 rise{};               // metres for each tile to the right, and for each tile up
  float depth = 0;           // of the ground under the tiles
  Color path;
  Color shore;
  Color water;
  std::vector<MapLandmark> landmarks;
  // The last shot serves for any further lines.
  std::vector<TaleShot> opening{TaleShot{}};
  std::vector<TaleShot> ending{TaleShot{}};
};
DW_FIELDS(MapWorld, music, light, cleared_light, cleared_clip, picture, rise, depth, path, shore, water,
          landmarks, opening, ending)
void check(const MapWorld& world, core::Check& that);

struct MapLook {
  float distance = 36;
  float pitch = 45;
  float pip_scale = 2;
  TaleShot front;  // behind the page on which a game begins
  std::map<std::string, MapWorld, std::less<>> world;
  std::map<std::string, MapPlace, std::less<>> place;

  // A world or a place that has no entry looks like the first.
  const MapWorld& of(const Content& content, Ref<World> which) const;
  const MapPlace& of(const Content& content, const Stage& stage) const;
};
DW_FIELDS(MapLook, distance, pitch, pip_scale, front, world, place)
void check(const MapLook& look, core::Check& that);

}  // namespace trails
