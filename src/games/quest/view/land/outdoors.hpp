// Draws the country in parcels, which are coarser the farther off they lie, whatever map they are of.
#pragma once

#include "games/quest/view/land/parcel.hpp"
#include "games/quest/view/land/shelf.hpp"
#include "games/quest/view/land/sight.hpp"

namespace quest::land {

class Outdoors {
 public:
  Outdoors(const Content& content, const Country& country, Figures& figures);

  // Keeps all that a camera near `at` may soon see within `range`. With `may_build` it builds the most urgent
  // of the parcels that it lacks, and returns whether there was one.
  bool prepare(Vec2 at, float richness, float range, bool may_build);
  void draw(const Easel& easel);

  Shelf<Plot, Parcel> shelf;

 private:
  const Parcel& parcel(const Plot& plot);
  void draw_parcel(const Plot& plot, const Easel& easel, const Sight& sight);
  void draw_landmarks(const Easel& easel, const Sight& sight) const;

  const Country& country_;
  Figures& figures_;
  std::vector<Standing> landmarks_;
};

}  // namespace quest::land
