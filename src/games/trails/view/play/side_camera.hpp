// Follows Pip from the side. It leads the way that Pip has been running, and keeps level through a jump.
#pragma once

#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

// Shows `height` metres of Pip's plane around `centre`.
gfx::Viewpoint side_view(const SideCameraLook& look, Vec2 centre, float height, Vec2 screen);

class SideCamera {
 public:
  // What it follows in one frame.
  struct Subject {
    Vec2 at{};           // Pip's feet
    bool footed = true;  // on the ground or a wall
    bool sliding = false;
    bool plunging = false;
    // For a close-up, the side of the picture to stand in: -1 or 1.
    float posing = 0;
  };

  // Both must outlive it.
  SideCamera(const SideCameraLook& look, const Layout& layout) : look_(look), layout_(layout) {}

  void follow(const Subject& subject, Vec2 screen, float seconds);
  gfx::Viewpoint viewpoint(Vec2 shake = {}) const;

 private:
  Vec2 half() const;
  Vec2 kept_inside(Vec2 centre) const;
  void start_afresh(Vec2 at);

  const SideCameraLook& look_;
  const Layout& layout_;
  Vec2 screen_{16, 9};
  std::optional<Vec2> last_;  // where Pip was
  Vec2 centre_{};
  float lead_ = 0;
  float level_ = 0;  // of the ground that it keeps to
  float dip_ = 0;
  float zoom_ = 1;
  float swooping_ = 0;  // seconds left
};

}  // namespace trails
