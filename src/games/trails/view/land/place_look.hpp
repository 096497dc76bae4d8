// How a place looks: `[scene.ID]`, for each `[place.ID]` of the rules. Lengths are in metres, angles in
// degrees, and pairs are [least, most].
#pragma once

#include "games/trails/rules/content.hpp"
#include "ui/assets.hpp"

namespace trails::scenery {

using core::Vec3;
using gfx::Color;

DW_ENUM(Pattern,
        rock,     // facets, in strata
        glaze,    // facets that shine
        bark,     // ridges along a trunk or a bough
        courses,  // bricks or boards, each row half a unit along
        plates)   // riveted, edge to edge

struct Material {
  Pattern pattern = Pattern::rock;
  std::array<Color, 2> colors;
  Color deep;        // far inside, and in the joints
  Color cap;         // of what can be stood on
  float ragged = 0;  // how far the cap hangs down in tongues
  Vec2 unit{1, 0.5F};
};
DW_FIELDS(Material, pattern, colors, deep, cap, ragged, unit)
void check(const Material& material, core::Check& that);

// Each fills one cell, around its centre. Spikes point up, and an end or a bracket is a ledge's right one.
struct Fittings {
  core::ModelId ledge;
  core::ModelId ledge_end;
  core::ModelId bracket;
  core::ModelId spikes;
  core::ModelId bramble;
};
DW_FIELDS(Fittings, ledge, ledge_end, bracket, spikes, bramble)

struct Bog {
  Color surface;
  Color body;
  Color deep;
};
DW_FIELDS(Bog, surface, body, deep)

DW_ENUM(Perch, floor, ceiling,
        side,   // the model points away along +x
        front,  // set into the ground
        wall)   // behind an enclosed space

// Models that are strewn over the terrain.
struct Dressing {
  Perch on = Perch::floor;
  std::vector<core::ModelId> models;  // name one twice to see more of it
  float chance = 0.2F;                // for each cell
  int apart = 1;                      // cells from one that may have it to the next
  Vec2 scale{0.85F, 1.2F};
  Vec2 behind{0.7F, 1.3F};  // the plane of play
  float turn = 25;          // to either side
};
DW_FIELDS(Dressing, on, models, chance, apart, scale, behind, turn)
void check(const Dressing& dressing, core::Check& that);

// One depth of the backdrop: a row of models, on hills if it has any, or with `rise` a whole wall of them.
struct Tier {
  float depth = 20;
  float haze = 0.5F;
  Vec2 at{};  // of one model, from the middle of the picture at the foot of the stage
  std::optional<Color> hills;
  float swell = 2;  // of the hills
  std::vector<core::ModelId> models;
  float every = 6;
  float rise = 0;  // from one row to the next
  float chance = 1;
  Vec2 scale{1, 1};
  Vec3 scatter{};  // to either side
  float turn = 0;
  float spin = 0;  // a second, against its neighbours
  float sway = 0;
};
DW_FIELDS(Tier, depth, haze, at, hills, swell, models, every, rise, chance, scale, scatter, turn, spin, sway)
void check(const Tier& tier, core::Check& that);

struct Sky {
  Color high;
  Color low;
  Color haze;
  Color pit;                    // what a fall disappears into
  std::optional<Color> sun;     // or moon
  Vec2 sun_place{0.25F, 0.8F};  // in the picture, from its bottom left
  int stars = 0;
  std::optional<Color> shafts;
};
DW_FIELDS(Sky, high, low, haze, pit, sun, sun_place, stars, shafts)
void check(const Sky& sky, core::Check& that);

// Specks that fill the air.
struct Motes {
  int count = 0;
  Color color;
  float size = 0.06F;
  Vec2 drift{};       // a second
  bool soft = false;  // a glimmer or a puff, where others are flakes
};
DW_FIELDS(Motes, count, color, size, drift, soft)
void check(const Motes& motes, core::Check& that);

}  // namespace trails::scenery

namespace trails {

struct PlaceLook {
  std::string dress = "forest";  // what its parts' models begin with
  std::string music;
  std::string light;
  scenery::Material ground;
  scenery::Material block;
  scenery::Material slick;
  scenery::Material wall;  // behind enclosed spaces
  int tallest_tunnel = 4;  // in cells, that counts as enclosed
  bool outdoors = false;   // so that a cave must not show the backdrop
  scenery::Fittings fittings;
  scenery::Bog bog;
  std::vector<scenery::Dressing> dressing;
  std::vector<scenery::Tier> backdrop;  // the nearest first
  scenery::Sky sky;
  std::vector<scenery::Motes> motes;
};
DW_FIELDS(PlaceLook, dress, music, light, ground, block, slick, wall, tallest_tunnel, outdoors, fittings, bog,
          dressing, backdrop, sky, motes)
void check(const PlaceLook& look, core::Check& that);

using PlaceLooks = std::map<std::string, PlaceLook, std::less<>>;

// The first place's, for a stage that names none or whose place has no look.
const PlaceLook& look_of(const Content& content, const PlaceLooks& looks, const Stage& stage);

}  // namespace trails
