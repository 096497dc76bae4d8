// Draws what stands on the ground, and keeps its chimneys smoking and its landmarks on time.
#pragma once

#include "games/party/view/town/layout.hpp"
#include "games/party/view/town/terrain.hpp"

namespace party::townscape {

// Where the great dial's hand points, in turns clockwise from dawn. Day is the first half.
float dial_turns(const Clock& clock);

class Scenery {
 public:
  Scenery(Site& site, Kit& kit, const TownLook& look, const Clock& clock);

  void update(const Clock& clock, float darkness, gfx::Particles& particles, float seconds);
  void draw(gfx::Scene& scene, float darkness) const;

 private:
  Piece tower_at(const gfx::Mat4& where, float darkness) const;

  const Site& site_;
  Layout layout_;
  Terrain terrain_;
  std::vector<Piece> standing_;
  std::array<const Prop*, 2> towers_;  // by hour
  const Prop& dial_;
  const Prop& hand_;
  const Prop& gull_;
  float hand_turns_;
};

}  // namespace party::townscape
