// Where everything on one world's map lies, in metres, worked out from its tiles. North is -z.
#pragma once

#include "games/trails/view/map/map_look.hpp"

namespace trails {

class MapChart {
 public:
  // The models of pads, terraces and bridges are made to these.
  static constexpr float spacing = 4.6F;
  static constexpr float pad_radius = 1.3F;
  static constexpr float pad_height = 0.3F;

  struct Spot {
    Ref<Stage> stage;
    Cell cell{};
    Vec3 at{};
    const MapPlace* place = nullptr;
    float size = 1;  // a boss's is larger
  };

  struct Path {
    std::size_t from = 0;  // among the spots
    std::size_t to = 0;
    core::ModelId bridge;
  };

  // Edges are signed distances, negative inside.
  struct Site {
    const MapPlace* place = nullptr;
    Color color;
    float height = 0;
    float earth_edge = 0;
    float water_edge = 0;
  };

  // `map` must outlive this.
  MapChart(const Content& content, const MapLook& map, Ref<World> which);

  // The world's first, for a stage that has no tile here.
  const Spot& spot(Ref<Stage> stage) const;
  bool has_tile(Cell cell) const;
  // The slope that the tiles stand on, which is level beyond them.
  float level(Vec2 at) const;
  Site site(Vec2 at) const;
  // To the nearest pad or path, bridges included.
  float trail_edge(Vec2 at) const { return edge(at, true); }
  float landmark_edge(Vec2 at) const;
  // `share` of the way from one tile's top to the next one's.
  static Vec3 along(const Spot& from, const Spot& to, float share);

  Ref<World> world;
  const MapWorld& look;
  std::vector<Spot> spots;
  std::vector<Path> paths;
  std::vector<MapLandmark> landmarks;
  Vec2 low{};  // the bounds of the tiles' centres
  Vec2 high{};

 private:
  float edge(Vec2 at, bool bridges) const;
  void join(std::size_t from, std::size_t to);

  Ref<Stage> first_;
};

}  // namespace trails
