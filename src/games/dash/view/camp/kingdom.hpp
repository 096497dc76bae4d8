// The story's map: an island in miniature, laid out from the stages.
#pragma once

#include "games/dash/view/camp/camp_look.hpp"
#include "games/dash/view/land/scenery.hpp"

namespace dash {

// `along` counts stages from the first.
Vec3 road_point(float along);

class Kingdom {
 public:
  Kingdom(const Setting& setting, const ZoneLooks& zones, const CampLook& look,
          const std::vector<Ref<Stage>>& stages);

  // Begins the scene, in the light of the zone that lies `along` the road.
  void draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, float along, float clock) const;

 private:
  struct Stop {
    const RegionLook* region;
    gfx::Lighting light;
  };
  // Between two stops.
  struct Blend {
    const Stop& from;
    const Stop& to;
    float share;
  };
  struct Spot {
    float inland;  // metres from the coast; below 0 at sea
    float to_road;
    float height;
    Color color;
  };

  Blend blend_at(float along) const;
  float last() const { return core::to_float(stops_.size() - 1); }
  float distance_to_road(Vec2 place) const;
  Spot survey(Vec2 place) const;
  void lay_land();
  void lay_sea(const CampLook& look);
  void lay_road();
  void place(const gfx::Models& models, const Miniature& miniature, Vec2 at, float yaw);
  void raise_sights(const gfx::Models& models);
  void scatter(const gfx::Models& models);

  std::vector<Stop> stops_;
  std::vector<Vec2> road_;
  std::vector<gfx::SharedMesh> land_;
  std::vector<gfx::SharedMesh> sea_;
  std::vector<Fixture> fixtures_;
};

}  // namespace dash
