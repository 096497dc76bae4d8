#pragma once

#include "gfx/camera.hpp"
#include "ui/widgets.hpp"

namespace ui {

// Numbers and words that pop up at a place in the world, rise and fade.
class Floaters {
 public:
  void add(core::Vec3 at, std::string text, Color color, float size = 18, float seconds = 0.8F);
  void advance(float seconds);
  void draw(Ui& ui, const gfx::Viewpoint& viewpoint) const;

 private:
  struct Floater {
    core::Vec3 at;
    std::string text;
    Color color;
    float size;
    float life;
    float drift;
    float age;
  };

  std::vector<Floater> floaters_;
  core::Random random_;
};

}  // namespace ui
