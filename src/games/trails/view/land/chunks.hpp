// The terrain, merged into a few meshes that are each built when they first come into view.
#pragma once

#include "games/trails/view/land/dressing.hpp"

namespace trails::scenery {

class Chunks {
 public:
  // The site must be the same each time.
  void draw(gfx::Scene& scene, const Site& site);

 private:
  struct Chunk {
    Chunk(const Site& site, Cell first);

    gfx::SharedMesh ground;
    gfx::SharedMesh bog;
    std::vector<Cell> bog_surface;
    std::vector<Lit> lamps;
  };

  std::map<std::pair<int, int>, Chunk> built_;
};

}  // namespace trails::scenery
