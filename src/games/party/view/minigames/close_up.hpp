#pragma once

#include "games/party/view/minigames/troupe.hpp"

namespace party {

// Eases the camera in on the winners at the whistle, and keeps them clear of the banner that names them.
class CloseUp {
 public:
  CloseUp() = default;
  // For a wide arena, where more of the surroundings should stay in the picture.
  static CloseUp loose() { return {3, 0.75F}; }

  // `spot_of` gives where a seat stands.
  void aim(gfx::Camera& camera, const Round& round, float seconds, const auto& spot_of) {
    Vec3 sum{};
    float winners = 0;
    for (const Seat seat : all_seats) {
      if (!round.over || !wins(round, seat)) continue;
      sum += spot_of(seat);
      ++winners;
    }
    since_ = winners > 0 ? since_ + seconds : 0;
    if (since_ <= 0) return;
    const float share = core::smoothstep(0, 0.7F, since_);
    camera.target = core::mix(camera.target, sum / winners + Vec3(0, lift_, 0), 0.8F * share);
    camera.distance *= core::mix(1.0F, nearness_, share);
  }

 private:
  CloseUp(float lift, float nearness) : lift_(lift), nearness_(nearness) {}

  float lift_ = 1.5F;       // metres above their feet
  float nearness_ = 0.62F;  // the share of its distance that the camera keeps
  float since_ = 0;
};

}  // namespace party
