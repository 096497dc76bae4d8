// The tiles of a map and the ways between them, as the player's progress leaves them.
#pragma once

#include "games/trails/view/map/chart.hpp"

namespace trails {

// A tile's pad, and the lamp beside it, which has been `lit` for that many seconds. `jolt` swells the pad.
void draw_map_pad(const Setting& setting, gfx::Scene& scene, const MapChart::Spot& spot, std::string_view pad,
                  float lit, float jolt = 0);
// The model of a stage's boss, which is empty if it has none.
const gfx::Model& map_boss(const Setting& setting, const Stage& stage, bool beaten);

class Waymarks {
 public:
  // Seconds until a newly cleared tile turns green.
  static constexpr float clearing_delay = 0.5F;

  // `chart` must outlive this. Tiles start as they were `before`, and change in turn to what they are `now`.
  Waymarks(const Setting& setting, const MapChart& chart, const Progress& before, const State& now);

  void advance(gfx::Particles& particles, float seconds);
  // `occupied` is the tile that Pip is on.
  void draw(gfx::Scene& scene, Ref<Stage> occupied) const;

 private:
  struct Face {
    bool open = false;
    bool cleared = false;
    int stars = 0;
    bool gilded = false;
    bool hinted = false;
  };

  struct Marker {
    Face shown;
    Face due;
    float since_change = 10;  // seconds
    float since_star = 10;
  };

  std::vector<Face> faces(const Progress& progress) const;
  void reveal(Marker& marker, Vec3 at, gfx::Particles& particles) const;
  void draw_stars(gfx::Scene& scene, const MapChart::Spot& spot, const Marker& marker) const;
  void draw_boss(gfx::Scene& scene, const MapChart::Spot& spot, const Face& face) const;
  void draw_signs(gfx::Scene& scene, const MapChart::Spot& spot, const Face& face, bool occupied) const;
  void draw_path(gfx::Scene& scene, const MapChart::Path& path) const;

  Setting setting_;
  const MapChart& chart_;
  std::vector<Marker> markers_;  // by spot
  float age_ = 0;
};

}  // namespace trails
