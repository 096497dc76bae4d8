#pragma once

#include "gfx/scene.hpp"

namespace party {

// Open water, which ripples by itself.
struct Waters {
  float level = 0;
  gfx::Color deeps{0.16F, 0.48F, 0.66F};
  gfx::Color shallows{0.3F, 0.68F, 0.78F};
};
DW_FIELDS(Waters, level, deeps, shallows)

inline void check(const Waters& waters, core::Check& that) {
  that.within(waters.level, -100, 10);
}

// A square of it about the origin, for `gfx::Layer::water`.
gfx::SharedMesh sea_mesh(const Waters& waters, float width);

}  // namespace party
