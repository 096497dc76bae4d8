// How a map looks and sounds: `[scene.ID]`, for each `landscape` of the rules. Lengths are in metres, and
// pairs of numbers are [least, most].
#pragma once

#include "games/quest/view/land/lands.hpp"

namespace quest::land {

using gfx::Color;
using gfx::Mat4;

struct Soil {
  std::array<Color, 2> colors;  // between which it drifts
  Color blotches;
  Color hillside;
  std::array<Color, 2> rock;  // in strata
  float steep = 1.3F;         // the slope at which rock shows
  Color road{0.8F, 0.66F, 0.45F};
  Color paving{0.66F, 0.64F, 0.64F};
  Color field{0.5F, 0.37F, 0.24F};
  Color beach{0.8F, 0.72F, 0.53F};
  float beach_width = 1;
  Color timber{0.6F, 0.44F, 0.28F};  // of bridges
};
DW_FIELDS(Soil, colors, blotches, hillside, rock, steep, road, paving, field, beach, beach_width, timber)
void check(const Soil& soil, core::Check& that);

struct Liquid {
  Color shallow{0.42F, 0.74F, 0.76F};
  Color deep{0.2F, 0.5F, 0.7F};
  Color foam{0.9F, 0.96F, 0.96F};
  float glow = 0;  // of a dungeon's pools, which light the room from 0.5
};
DW_FIELDS(Liquid, shallow, deep, foam, glow)
void check(const Liquid& liquid, core::Check& that);

struct Air {
  Color haze;      // tints the fog
  Color sunlight;  // likewise the sun
  Color zenith{0.3F, 0.57F, 1};
  float sight = 1;      // multiplies the depth of the fog
  float clouds = 0.5F;  // the share of them that are out
  float peaks = 6;      // the skyline's height in degrees
  float snow = 0;       // on them, from 0 to 1
  bool coast = false;   // the sea lies to the south, at a height of 0
};
DW_FIELDS(Air, haze, sunlight, zenith, sight, clouds, peaks, snow, coast)
void check(const Air& air, core::Check& that);

DW_ENUM(Habitat,
        hillside,  // where nobody walks
        verge,     // at the foot of that, and turned along it
        ground, bank, shallows,
        field)  // in rows

struct Planting {
  Habitat on = Habitat::ground;
  std::vector<core::ModelId> models;  // name one twice to see more of it
  float every = 2;
  float chance = 1;
  float clumps = 0;  // the size of the drifts that it grows in, if it does
  Vec2 scale{0.8F, 1.25F};
};
DW_FIELDS(Planting, on, models, every, chance, clumps, scale)
void check(const Planting& planting, core::Check& that);

DW_ENUM(Hours, always, day, night)

// Specks in the air.
struct Weather {
  int count = 60;
  Color color;
  float size = 0.05F;
  Vec3 drift{};  // a second
  float flutter = 0.4F;
  float height = 9;  // up to which they fill the air
  bool shines = false;
  Hours by = Hours::always;
};
DW_FIELDS(Weather, count, color, size, drift, flutter, height, shines, by)
void check(const Weather& weather, core::Check& that);

// A dungeon's stonework.
struct Hall {
  std::string light = "day";
  std::string dark_light = "night";
  bool cave = false;  // living rock, where others are built
  std::array<Color, 2> floor;
  std::array<Color, 2> wall;
  Color stain;  // in patches on both
  Color trim;
  Color ledge;  // the lip of what can be climbed
  core::ModelId torch;
  std::vector<core::ModelId> hangings;  // on walls
  std::vector<core::ModelId> litter;    // at their feet
  std::vector<core::ModelId> pendants;  // from the vault
};
DW_FIELDS(Hall, light, dark_light, cave, floor, wall, stain, trim, ledge, torch, hangings, litter, pendants)

struct TrackTable {
  static constexpr std::string_view table = "track";
};

struct Sounds {
  core::Link<TrackTable> music;
  core::Link<TrackTable> night_music;  // unless given, as by day
  core::SoundId ambience;
  core::SoundId night_ambience;  // likewise
  core::SoundId step{"step_grass"};
  core::SoundId road_step{"step_sand"};
  core::SoundId paving_step{"step_stone"};
  core::SoundId bridge_step{"step_wood"};
};
DW_FIELDS(Sounds, music, night_music, ambience, night_ambience, step, road_step, paving_step, bridge_step)

struct Landscape {
  Sounds sounds;
  Soil soil;
  Liquid water;
  Air air;
  std::vector<Planting> plants;
  std::vector<Weather> weather;
  Hall hall;
};
DW_FIELDS(Landscape, sounds, soil, water, air, plants, weather, hall)
void check(const Landscape& landscape, core::Check& that);

}  // namespace quest::land
