// The board as a place: ground, sea, buildings, paths, spaces, gates and gears. Its people are the staging's.
#pragma once

#include "games/party/view/town/town_look.hpp"

namespace party {

class Town {
 public:
  Town(const Setting& setting, const TownLook& look, gfx::Particles& particles, const State& state);
  Town(const Town&) = delete;
  Town& operator=(const Town&) = delete;
  ~Town();

  void update(const Instant& instant, float seconds);
  // To begin the scene with.
  gfx::Lighting lighting() const;
  void draw(gfx::Scene& scene) const;

  // Where feet stand at a point of the board, and on a place.
  Vec3 ground(Vec2 point) const;
  Vec3 spot(Place place) const { return ground(board_[place].at); }
  // From 0 by day to 1 by night, as the light shows it.
  float darkness() const { return darkness_; }

 private:
  struct Parts;

  void play_ambience(const State& state) const;

  const Setting& setting_;
  const TownLook& look_;
  gfx::Particles& particles_;
  Board board_;
  float darkness_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace party
