#pragma once

#include "gfx/camera.hpp"
#include "ui/widgets.hpp"

namespace ui {

// Numbers and words that pop up at a place in the world, rise and fade.
class Floaters {
 public:
  // A floater may be a `tally`, which the next of the same subject can take over while it is young.
  struct Tally {
    core::Id subject = 0;
    float amount = 0;
  };

  void add(core::Vec3 at, std::string text, Color color, float size, Tally tally);
  // Removes the subject's young floater, if any, and returns its amount, so that a flurry shows as one sum.
  float take_tally(core::Id subject);
  void advance(float seconds);
  void draw(Ui& ui, const gfx::Viewpoint& viewpoint) const;

 private:
  struct Floater {
    core::Vec3 at;
    std::string text;
    Color color;
    float size;
    Tally tally;
    float drift;
    float age;
  };

  std::vector<Floater> floaters_;
  core::Random random_;
};

}  // namespace ui
