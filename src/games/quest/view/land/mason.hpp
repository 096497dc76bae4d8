// Builds the stonework of a dungeon, a cell at a time.
#pragma once

#include "games/quest/view/land/plan.hpp"

namespace quest::land {

class Mason {
 public:
  // Plain work has no joints, which from afar would only shimmer.
  Mason(const Plan& plan, const Landscape& landscape, bool plain)
      : plan_(plan), hall_(landscape.hall), liquid_(landscape.water), plain_(plain) {}

  void build(Cell cell);
  // Once every cell is built.
  gfx::SharedMesh stonework();
  gfx::SharedMesh pools() { return pools_.finish(); }

 private:
  // floors.cpp
  void add_flags(Cell cell, float y);
  void add_cave_floor(Cell cell, float y);
  void add_pool(Cell cell);
  void add_vault(Cell cell);
  void add_step(const Face& face, float low, float high);

  // walls.cpp
  void add_wall(const Face& face, float low, float high);
  void add_courses(const Face& face, float low, float high, float brightness);
  void add_strata(const Face& face, float low, float high, float brightness);
  void add_crag(const Face& face, float low, float high);
  void add_pilaster(const Face& face, float low);
  void add_arch(const Face& face, float low, float high);
  // A moulding along a whole face, which turns the corners that jut out.
  void add_band(const Face& face, float low, float high, float out, Color color);
  void add_block(const Face& face, Vec2 low, Vec2 high, float out, Color color);

  // One of a pair, stained in patches, and dimmer the farther it is above or below the floors.
  Color stone(const std::array<Color, 2>& pair, Vec3 at, float pick) const;
  float dimming(float y) const;

  const Plan& plan_;
  const Hall& hall_;
  const Liquid& liquid_;
  bool plain_;
  gfx::MeshBuilder mesh_;
  gfx::MeshBuilder joints_;  // drawn last, since little of them shows
  gfx::MeshBuilder pools_;
};

}  // namespace quest::land
