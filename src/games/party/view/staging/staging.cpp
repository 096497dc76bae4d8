#include "games/party/view/staging/staging.hpp"

namespace party {

void Staging::witness(const State& /*state*/, const Event& /*event*/) {}

void Staging::update(const Instant& instant, float /*seconds*/, const std::optional<Gaze>& gaze) {
  camera_ = {.target = gaze ? town_.ground(gaze->at) : town_.spot(instant.now.mover().place),
             .distance = gaze ? gaze->reach * 3.5F : look_.distance};
}

void Staging::draw(const Instant& instant, gfx::Scene& scene) const {
  for (const Seat seat : all_seats) {
    scene.add(setting_.model(setting_.character(instant.now, seat).model),
              gfx::placed(town_.spot(instant.now.players[seat].place)));
  }
}

void Staging::label(const Instant& /*instant*/, const gfx::Viewpoint& /*viewpoint*/) const {}

}  // namespace party
