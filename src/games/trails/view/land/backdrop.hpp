// The hills, trees, walls and wheels behind the play, tier by tier.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

// How much larger than life all that is behind the play is drawn, so that a view of a whole stage has little
// more in it than any other.
float enlargement(const gfx::Viewpoint& view);

class Backdrop {
 public:
  explicit Backdrop(const PlaceLook& look);

  void draw(gfx::Scene& scene, const Site& site) const;

 private:
  std::vector<gfx::SharedMesh> hills_;  // for each tier, a stretch that repeats
};

}  // namespace trails::scenery
