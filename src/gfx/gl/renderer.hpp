// The only part that talks to OpenGL. Everything it holds can be rebuilt from a Scene and a Canvas, so it may
// be made late, or again after a lost context.
#pragma once

#include <memory>

#include "gfx/frame.hpp"

namespace gfx::gl {

struct FrameCost {
  int draw_calls = 0;
  std::size_t triangles = 0;
};

class Renderer {
 public:
  // Needs a current OpenGL ES 3 context for as long as it lives.
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  // What `automatic` means here: `low` on a software renderer.
  Preset best_playable_preset() const;

  // Both draw the world and then the interface, at the frame's size in pixels.
  FrameCost draw_to_window(const Frame& frame);
  Image draw_to_image(const Frame& frame);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gfx::gl
