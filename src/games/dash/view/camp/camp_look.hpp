// `look.view.camp`. Lengths are in metres on the map, where the road runs along x and the camera is on the +z
// side.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// A model of any size, shrunk to fit the map.
struct Miniature {
  core::ModelId model;
  float size = 1;  // of its longest side
  bool afloat = false;
  Vec2 at{};  // a sight's: the share of the way through its region, and z
};
DW_FIELDS(Miniature, model, size, afloat, at)
void check(const Miniature& miniature, core::Check& that);

// The part of the map that holds a run of stages in one zone.
struct RegionLook {
  std::array<Color, 2> ground;
  Color shore;
  Color road;
  float hills = 1;
  Vec2 coasts{-15, 7};  // z of the far one and the near one
  std::vector<Miniature> sights;
  std::vector<Miniature> scatter;  // name one twice to see more of it
};
DW_FIELDS(RegionLook, ground, shore, road, hills, coasts, sights, scatter)
void check(const RegionLook& region, core::Check& that);

struct CampLook {
  Color deeps;
  Color shallows;
  Color surf;
  core::ModelId pin;
  core::ModelId castle;                                    // where the road ends
  RegionLook wilds;                                        // for a zone that has no region
  std::map<std::string, RegionLook, std::less<>> regions;  // by the zone's id
};
DW_FIELDS(CampLook, deeps, shallows, surf, pin, castle, wilds, regions)

}  // namespace dash
