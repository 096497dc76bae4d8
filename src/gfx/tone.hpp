// The shaders' tone curve and gamma.
#pragma once

#include "gfx/color.hpp"

namespace gfx {

// How that much light looks on the screen, for paint that has to match lit meshes or the fog.
inline Color displayed(core::Vec3 light) {
  const core::Vec3 shown =
      glm::pow(light * (1.0F + light / 9.0F) / (1.0F + 0.55F * light), core::Vec3(1 / 2.2F));
  return {shown.x, shown.y, shown.z};
}

}  // namespace gfx
