// What is too far away to come nearer, and the weather.
#pragma once

#include "games/dash/view/land/zone_look.hpp"

namespace dash {

// The land curves away, so the horizon lies below the eye, by `dip` metres in each metre.
struct Horizon {
  float dip = 0;
  float scale = 1;  // of all that stands on it or hangs over it
};

// For an eye `height` above land that falls by `curve` times the square of the metres beyond `brow`.
inline float dip_over(float brow, float curve, float height) {
  return 2 * curve * (std::sqrt(brow * brow + std::max(height, 0.0F) / curve) - brow);
}

// The gradient, the sun and the stars, `share` of the way from one zone's to another's.
void draw_sky(gfx::Scene& scene, const SkyLook& from, const SkyLook& to, float share, Horizon horizon,
              float brightness = 1);
// `travelled` is in metres towards -z, and may wrap at any multiple of `weather_period`.
void draw_weather(gfx::Scene& scene, const Weather& weather, float strength, float travelled = 0);
constexpr float weather_period = 36;

// A zone's ridge, landmarks and clouds.
class Skyline {
 public:
  // Both must outlive this.
  Skyline(const gfx::Models& models, const SkyLook& look);

  // With less `presence` than 1, it is sinking below the horizon.
  void draw(gfx::Scene& scene, Horizon horizon, float presence = 1, float brightness = 1) const;

 private:
  const gfx::Models* models_;
  const SkyLook* look_;
  gfx::SharedMesh ridge_;
};

}  // namespace dash
