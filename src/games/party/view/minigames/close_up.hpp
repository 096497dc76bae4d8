#pragma once

#include "games/party/view/minigames/troupe.hpp"

namespace party {

// Eases the camera in on a winner at the whistle, which keeps them clear of the banner.
class CloseUp {
 public:
  // `spot_of` gives where a seat stands.
  void aim(gfx::Camera& camera, const Round& round, float seconds, const auto& spot_of) {
    const auto winner = std::ranges::find_if(all_seats, [&](Seat seat) { return wins(round, seat); });
    since_ = round.over && winner != all_seats.end() ? since_ + seconds : 0;
    if (since_ <= 0) return;
    const float share = core::smoothstep(0, 0.7F, since_);
    camera.target = core::mix(camera.target, spot_of(*winner) + Vec3(0, 1.5F, 0), 0.8F * share);
    camera.distance *= core::mix(1.0F, 0.62F, share);
  }

 private:
  float since_ = 0;
};

}  // namespace party
