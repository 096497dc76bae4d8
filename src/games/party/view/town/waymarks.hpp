// What changes along the paths: the chevrons, the gears' plates and the gates.
#pragma once

#include "games/party/view/town/site.hpp"

namespace party::townscape {

class Waymarks {
 public:
  Waymarks(const Site& site, Kit& kit);

  void update(const State& state, float seconds);
  void draw(gfx::Scene& scene, float darkness) const;

 private:
  struct Chevron {
    Vec2 at{};
    float yaw = 0;
    std::array<int, 2> way{};  // by hour: 1 along `yaw`, -1 against it, or 0 if nobody walks here
  };
  struct Gate {
    Place place = 0;
    gfx::Mat4 where{1};
    float open = 0;
  };

  void add_chevrons(const Link& link);
  void draw_chevron(const Chevron& chevron, gfx::Scene& scene, float darkness) const;
  void draw_plate(Place place, gfx::Scene& scene, float darkness) const;

  const Board& board_;
  const Prop& chevron_;
  const Prop& night_sign_;
  const Prop& plate_;
  const Prop& gate_;
  std::vector<Chevron> chevrons_;
  std::vector<Gate> gates_;
};

}  // namespace party::townscape
