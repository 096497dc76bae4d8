// What one window shows: a part of the canvas, over a scene for each pane that lies in it.
#pragma once

#include "gfx/canvas.hpp"
#include "gfx/scene.hpp"

namespace gfx {

// Areas are in the canvas's pixels.
struct Frame {
  struct Pane {
    int number = 0;
    const Scene* scene = nullptr;
    Rect area;
  };

  const Canvas& canvas;
  Rect area;
  std::vector<Pane> panes;
  int panes_in_all = 1;  // of every window, which share the work that a preset allows
};

// One scene under all of the canvas.
inline Frame whole_frame(const Scene& scene, const Canvas& canvas) {
  const Rect area{0, 0, canvas.pixels().x, canvas.pixels().y};
  return {canvas, area, {{0, &scene, area}}};
}

}  // namespace gfx
