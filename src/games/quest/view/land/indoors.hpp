// Draws the parts of a dungeon that no wall hides from the camera.
#pragma once

#include "games/quest/view/land/figures.hpp"
#include "games/quest/view/land/plan.hpp"
#include "games/quest/view/land/shelf.hpp"

namespace quest::land {

// A few cells of a room each way.
struct Bay {
  std::vector<Cell> cells;
  gfx::SharedMesh stonework;
  gfx::SharedMesh plain_stonework;
  gfx::SharedMesh pools;
  std::vector<Standing> scenery;
};

struct Interior {
  std::map<std::pair<int, int>, Bay> bays;
  std::vector<gfx::PointLight> glows;  // of its pools
  std::optional<Vec3> shaft;           // where light falls from the vault
};

class Indoors {
 public:
  Indoors(const Content& content, const LandLook& look, Figures& figures);

  const Plan& plan(Ref<Map> map) const { return plans_.at(map); }
  // Keeps the rooms within two doors of `at`. With `may_build` it builds the nearest that it lacks, and
  // returns whether there was one.
  bool prepare(Ref<Map> map, Vec2 at, bool may_build);
  void draw(Ref<Map> map, const Easel& easel);

  Shelf<std::pair<Ref<Map>, int>, Interior> shelf;

 private:
  const Interior& interior(Ref<Map> map, int room);

  const LandLook& look_;
  Figures& figures_;
  std::map<Ref<Map>, Plan> plans_;
};

}  // namespace quest::land
