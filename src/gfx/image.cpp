#include "gfx/image.hpp"

#include "core/pack.hpp"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace gfx {

core::Bytes to_png(const Image& image) {
  std::vector<std::uint8_t> rgb;
  rgb.reserve(image.pixels.size() * 3);
  for (const Rgba& pixel : image.pixels) rgb.insert(rgb.end(), pixel.begin(), pixel.begin() + 3);
  core::Bytes file;
  const auto append = [](void* context, void* data, int size) {
    core::append_bytes(*static_cast<core::Bytes*>(context), data, static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &file, image.width, image.height, 3, rgb.data(), image.width * 3);
  return file;
}

}  // namespace gfx
