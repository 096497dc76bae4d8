// The false ground over a hidden room. It breaks into shards and vanishes while Pip is behind it.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

class Veil {
 public:
  Veil(const Site& site, std::vector<Cell> cells);

  void advance(float seconds, Vec2 pip);
  void draw(gfx::Scene& scene) const;

 private:
  std::vector<Cell> cells_;
  std::vector<Cell> mouths_;  // the cells that touch open air
  gfx::SharedMesh whole_;
  gfx::SharedMesh shown_;
  Vec2 breach_{};  // where it opens from
  float open_ = 0;
};

}  // namespace trails::scenery
