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
    float peeking = 0;  // 1 to look up, or -1 down
    // For a close-up, the side of the picture to stand in: -1 or 1.
    float posing = 0;
  };

  // Both must outlive it.
  SideCamera(const SideCameraLook& look, const Layout& layout) : look_(look), layout_(layout) {}

  // The size on the screen of the two bottom corners that Pip is to stay out of. It looks past the edges of
  // the stage if it must.
  void keep_clear(Vec2 corner) { corner_ = corner; }
  void follow(const Subject& subject, Vec2 screen, float seconds);
  gfx::Viewpoint viewpoint(Vec2 shake = {}) const;

 private:
  bool shows_whole() const;
  float arena_floor() const { return foot_of(layout_.things[layout_.start]).y; }
  Vec2 half() const;
  Vec2 hidden() const;
  Vec2 kept_inside(Vec2 centre, Vec2 beyond = {}) const;
  Vec2 clear_of_corners(Vec2 centre, float pip_x) const;
  void start_afresh(Vec2 at);

  const SideCameraLook& look_;
  const Layout& layout_;
  Vec2 screen_{16, 9};
  Vec2 corner_{};
  std::optional<Vec2> last_;  // where Pip was
  Vec2 centre_{};
  float lead_ = 0;
  float level_ = 0;  // of the ground that it keeps to
  float dip_ = 0;
  float peeked_for_ = 0;  // seconds
  float peek_ = 0;        // from -1 to 1
  float zoom_ = 1;
  float swooping_ = 0;  // seconds left
};

}  // namespace trails
