// The one texture behind the whole interface: glyphs, pictures and renders of models. It is a list of what
// belongs where, which a renderer catches up with when it draws.
#pragma once

#include <map>

#include "gfx/font.hpp"
#include "gfx/scene.hpp"

namespace gfx {

// A model as an icon shows it.
struct Portrait {
  const Model* model = nullptr;
  Pose pose;
  std::optional<Vec3> turn;  // the model's own `icon_turn` unless given
  float zoom = 1;
};

class Atlas {
 public:
  static constexpr int side = 2048;

  struct Tile {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    Vec2 offset{};  // a glyph's, from the pen
  };

  struct Entry {
    Tile tile;
    std::shared_ptr<const Image> image;
    std::shared_ptr<const Scene> scene;  // to be rendered, where there is no image
  };

  Atlas() { reset(); }

  Tile glyph(const Font& font, char32_t character, int pixels);
  Tile portrait(const Portrait& portrait, int pixels);
  // A square of side 2 * radius + 2 with round corners, to be stretched in its middle. It is solid, or with a
  // `thickness` only a rim.
  Tile rounded(int radius, int thickness);
  Tile picture(const std::shared_ptr<const Image>& image);
  // The middle of a white patch, for shapes that have no texture.
  static Vec2 blank() { return {2, 2}; }

  // Call between frames: starts afresh once it is nearly full.
  void tidy();
  void reset();

  const std::vector<Entry>& entries() const { return entries_; }
  // Changes whenever the entries start afresh.
  int generation() const { return generation_; }

 private:
  using Key = std::tuple<const void*, const void*, int, int>;

  Tile allocate(int width, int height);
  Tile add(const Key& key, Entry entry);

  std::vector<Entry> entries_;
  std::map<Key, Tile> tiles_;
  std::vector<Tile> shelves_;  // the free end of each row
  int used_height_ = 0;
  int generation_ = 0;
};

}  // namespace gfx
