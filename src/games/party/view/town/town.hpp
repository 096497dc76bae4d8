// The board as a place: ground, sea, buildings, paths, spaces, gates and gears. Its people are the staging's.
#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

// `look.view.town` in content.
struct TownLook {
  float dusk_seconds = 2;
};
DW_FIELDS(TownLook, dusk_seconds)

class Town {
 public:
  Town(const Setting& setting, const TownLook& look, gfx::Particles& particles, const State& state)
      : setting_(setting), look_(look), board_(state.board) {
    (void)particles;
  }

  void update(const Instant& instant, float seconds);
  // To begin the scene with.
  gfx::Lighting lighting() const;
  void draw(const Instant& instant, gfx::Scene& scene) const;

  // Where feet stand at a point of the board, and on a place.
  Vec3 ground(Vec2 point) const { return lifted(point); }
  Vec3 spot(Place place) const { return ground(board_[place].at); }
  // From 0 by day to 1 by night, as the light shows it.
  float darkness() const { return darkness_; }

 private:
  const Setting& setting_;
  const TownLook& look_;
  Board board_;
  float darkness_ = 0;
};

}  // namespace party
