// Performs the match on the board: the pawns, the visitors, the camera, and each moment with its sounds and
// words.
#pragma once

#include "games/party/view/town/town.hpp"

namespace party {

// `look.view.staging` in content.
struct StagingLook {
  float distance = 26;
};
DW_FIELDS(StagingLook, distance)

// What the interface wants to see, in place of what the moment would show.
struct Gaze {
  Vec2 at{};
  float reach = 10;  // metres about it that must be in the picture
};

class Staging {
 public:
  Staging(const Setting& setting, const StagingLook& look, const Town& town, gfx::Particles& particles,
          const State& state)
      : setting_(setting), look_(look), town_(town) {
    (void)particles;
    (void)state;
  }

  void witness(const State& state, const Event& event);
  void update(const Instant& instant, float seconds, const std::optional<Gaze>& gaze);
  const gfx::Camera& camera() const { return camera_; }
  void draw(const Instant& instant, gfx::Scene& scene) const;
  // Under the HUD: numbers over heads, captions, banners, wheels and fades.
  void label(const Instant& instant, const gfx::Viewpoint& viewpoint) const;

 private:
  const Setting& setting_;
  const StagingLook& look_;
  const Town& town_;
  gfx::Camera camera_;
};

}  // namespace party
