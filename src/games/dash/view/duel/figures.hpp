// The painted light of a move: slashes, beams, rays and their kin.
#pragma once

#include "games/dash/view/duel/show.hpp"

namespace dash {

struct Stroke {
  Figure figure = Figure::none;
  Vec3 at{};
  Vec3 tail{};  // the other end of a beam or of lightning
  float size = 1;
  float angle = 0;  // radians anticlockwise, for one who faces right
  float way = 1;
  float age = 0;  // from 0 to 1
  Color color;
  core::Seed seed = 0;
};

void paint(gfx::Scene& scene, const Stroke& stroke);

}  // namespace dash
