// `look.view.town` in content: what a town is made of. Where it all stands follows from the board.
#pragma once

#include "games/party/view/common/sea.hpp"
#include "games/party/view/common/setting.hpp"

namespace party {
namespace townscape {

// New colours for a model's joints, by name.
using Livery = std::map<std::string, Color, std::less<>>;

DW_ENUM(Zone, lawn, paving, beach, sea, country)

// Copies of some models, strewn wherever they fit.
struct Sowing {
  Zone zone = Zone::lawn;
  std::vector<core::ModelId> models;
  float density = 1;  // tries in each 100 square metres
  Vec2 scale{1, 1};
  float turn = 180;  // degrees either way
  float spread = 1;  // about this share of the zone has any, in patches
};
DW_FIELDS(Sowing, zone, models, density, scale, turn, spread)
void check(const Sowing& sowing, core::Check& that);

struct Palette {
  Color grass;
  Color light_grass;
  Color street;
  Color plaza;
  Color kerb;
  Color sand;
  std::array<Color, 2> crops;
  Color foam;
  Color brass;
  Color pit;
};
DW_FIELDS(Palette, grass, light_grass, street, plaza, kerb, sand, crops, foam, brass, pit)

struct Theme {
  Palette palette;
  Waters sea;
  std::vector<Livery> liveries;          // each house, stall and boat draws one
  Livery masonry;                        // of the wall and its turrets
  std::vector<core::ModelId> houses;     // the last also fills the gaps
  std::vector<core::ModelId> monuments;  // one of each
  std::vector<core::ModelId> trees;      // for the streets
  std::vector<core::ModelId> edging;     // for the lawns, each 1.5 m long
  float parks = 0.3F;                    // about this share of the town has no houses
  float beach = 0.3F;                    // the share of the quay with sand below it
  std::vector<Sowing> sow;
};
DW_FIELDS(Theme, palette, sea, liveries, masonry, houses, monuments, trees, edging, parks, beach, sow)
void check(const Theme& theme, core::Check& that);

}  // namespace townscape

struct TownLook {
  float dusk_seconds = 2.5F;
  std::array<std::string, 3> light;  // day, dusk and night
  float fog_depth = 200;             // in place of theirs, so that the whole board shows
  float gear_speed = 1;              // of the teeth, in metres a second
  float spinning_gear_speed = 10;
  townscape::Theme usual;
  std::map<std::string, townscape::Theme, std::less<>> theme;  // by board
  std::vector<townscape::Sowing> sow;                          // after any theme's own

  const townscape::Theme& theme_of(const Board& board) const {
    const auto found = theme.find(board.id);
    return found == theme.end() ? usual : found->second;
  }
};
DW_FIELDS(TownLook, dusk_seconds, light, fog_depth, gear_speed, spinning_gear_speed, usual, theme, sow)
void check(const TownLook& look, core::Check& that);

}  // namespace party
