// All of the world that never changes: sky, ground, water, scenery and dungeon halls, and how each sounds.
#pragma once

#include "games/quest/rules/state.hpp"
#include "ui/assets.hpp"

namespace quest {

struct LandLook {};
LandLook read_land_look(const Content& content, const ui::Assets& assets, core::Problems& problems);

// One for a match, shared by its panes. All three arguments must outlive it.
class Lands {
 public:
  // What a camera needs as its `farthest` and `shadow_range`. The sky and distant landmarks lie beyond the
  // fog.
  static constexpr float horizon = 700;
  static constexpr float shadow_range = 45;

  Lands(const Content& /*content*/, const ui::Assets& /*assets*/, const LandLook& /*look*/) {}

  // Once a frame: builds a slice of what will be needed soon, and drops what is far.
  void prepare(const State& /*state*/) {}
  // The fog is nearer on `low`, so pass the scene's preset.
  gfx::Lighting lighting(const State& /*state*/, Who /*viewer*/, gfx::Preset /*preset*/) const { return {}; }
  // Into a scene that has begun. Scenery brings its own lamps, smoke and weather.
  void draw(const State& /*state*/, Who /*viewer*/, gfx::Scene& /*scene*/) {}

  // The ids of a track, a loop and a sound.
  std::string_view music(const State& /*state*/, Who /*viewer*/) const { return "road_west"; }
  std::string_view ambience(const State& /*state*/, Who /*viewer*/) const { return "amb_birds"; }
  std::string_view footstep(Ref<Map> /*map*/, Vec2 /*at*/) const { return "step_grass"; }
};

}  // namespace quest
