// The ground of a town while it is built on: what is paved, what is taken, and what must stay in sight.
#pragma once

#include "games/party/view/town/field.hpp"
#include "games/party/view/town/kit.hpp"
#include "games/party/view/town/outline.hpp"

namespace party::townscape {

constexpr float space_radius = 1;
constexpr float space_height = 0.18F;
constexpr float street_half_width = 1.3F;
constexpr float kerb_width = 0.24F;
constexpr float tooth_depth = 0.55F;
constexpr float pit_clearance = 0.15F;
// Each metre of height hides this much ground behind it.
constexpr float hidden_per_metre = 1.25F;

struct Link {
  Place from = 0;
  Place to = 0;
  Vec2 start{};
  Vec2 end{};
  bool covered = false;  // part of the alley

  Vec2 at(float share) const { return core::mix(start, end, share); }
  Vec2 heading() const { return core::unit(end - start, {1, 0}); }
  float length() const { return core::distance(start, end); }
};

// One of the board's gears, or a pinion that it drives.
struct Wheel {
  Vec2 centre{};
  float radius = 1;  // to the tips of its teeth
  int teeth = 8;
  int gear = 0;
  bool pinion = false;
};
constexpr int pinion_teeth = 7;

// How much of the ground a place's keeper needs.
float keeper_radius(const Node& node);

struct Site {
  // Marks out the board's streets, gears and keepers.
  Site(const Board& played, const Theme& chosen);

  // Whether it stands on free ground.
  bool has_room(const Piece& piece) const;
  // Whether it would be between the camera and what must stay in sight.
  bool hides(const Piece& piece) const;
  void claim(const Piece& piece);
  // Turns what is not paved into lawns, with round corners and no slivers.
  void lay_turf();
  // Smooth noise, below 0 on about `share` of the ground in patches about `size` wide.
  float patches(int kind, Vec2 point, float size, float share) const;

  const Board& board;
  const Theme& theme;
  core::Seed seed;
  Outline outline;
  float grain;  // 1, or more where a huge board needs coarser grids
  std::vector<Link> links;
  std::vector<Wheel> wheels;
  Field streets;
  Field aprons;  // paved
  Field lawns;
  Field pits;
  Field taken;
  Field in_sight;
  Field yards;  // where no house may have its middle

 private:
  void add_links();
  void add_keepers();
  void dig(const Wheel& wheel);
  void add_gear(int index);
  void add_pinions(Wheel driver);
};

}  // namespace party::townscape
