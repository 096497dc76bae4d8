#pragma once

#include <vector>

#include "gfx/color.hpp"

namespace gfx {

// Premultiplied pixels, from the top row down.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba> pixels;

  Image() = default;
  Image(int across, int down)
      : width(across), height(down), pixels(static_cast<std::size_t>(across) * down) {}

  Rgba& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  const Rgba& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

// The bytes of an opaque PNG file.
core::Bytes to_png(const Image& image);

}  // namespace gfx
