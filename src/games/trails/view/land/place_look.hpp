// How a place looks: `[scene.ID]`, for each `[place.ID]` of the rules.
#pragma once

#include "games/trails/rules/content.hpp"
#include "ui/assets.hpp"

namespace trails {

struct PlaceLook {
  std::string dress = "forest";  // what its parts' models begin with
  std::string music;
  std::string light;
};
DW_FIELDS(PlaceLook, dress, music, light)

using PlaceLooks = std::map<std::string, PlaceLook, std::less<>>;

// The first place's, for a stage that names none.
const PlaceLook& look_of(const Content& content, const PlaceLooks& looks, const Stage& stage);

}  // namespace trails
