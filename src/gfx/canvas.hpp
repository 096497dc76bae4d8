// What one frame shows over the world, in layout units that are scaled to pixels.
#pragma once

#include <span>

#include "gfx/atlas.hpp"
#include "gfx/rect.hpp"

namespace gfx {

class Canvas {
 public:
  struct Point {
    Vec2 position;  // pixels
    Vec2 texel;
    Rgba color;
  };
  // Triangles from `first` on are cut to `clip`, and then moved by `origin`, in pixels.
  struct Run {
    Rect clip;
    std::size_t first = 0;
    Vec2 origin{};
  };

  explicit Canvas(const Font& font) : font_(&font) {}

  void begin(Vec2 pixels, float scale);
  // From now on the canvas is that `area` of pixels, with its own origin and scale. It may lie beside the
  // area that the frame began with.
  void move_to(const Rect& area, float scale);
  // Call between frames, before one that needs most of the atlas.
  void forget_pictures() { atlas_.reset(); }
  Rect bounds() const { return {0, 0, pixels_.x / scale_, pixels_.y / scale_}; }
  float scale() const { return scale_; }
  Vec2 pixels() const { return pixels_; }
  const Font& font() const { return *font_; }

  void clip(const Rect& rect);
  void unclip() { clip(bounds()); }

  void fill(const Rect& rect, Color color, float radius = 0);
  void outline(const Rect& rect, Color color, float radius, float thickness);
  // Colours at the top left, top right, bottom right and bottom left.
  void gradient(const Rect& rect, const std::array<Color, 4>& corners);
  void disc(Vec2 centre, float radius, Color color);
  // Convex and clockwise.
  void polygon(std::span<const Vec2> corners, Color color);
  void line(Vec2 from, Vec2 to, float thickness, Color color);
  // One line of text, with the pen on its baseline.
  void text(Vec2 pen, std::string_view line, float size, Color color);
  void portrait(const Rect& rect, const Portrait& portrait, Color tint = white);
  void picture(const Rect& rect, const std::shared_ptr<const Image>& image, Color tint = white);

  // Moves down all that was drawn from point number `first` on.
  void slide(std::size_t first, float down);

  const Atlas& atlas() const { return atlas_; }
  const std::vector<Point>& triangles() const { return triangles_; }
  const std::vector<Run>& runs() const { return runs_; }

  // Multiplies the alpha of all that is drawn.
  float opacity = 1;

 private:
  Rect to_pixels(const Rect& rect) const;
  Rgba ink(Color color) const { return premultiplied(color.faded(opacity)); }
  void stamp(const Rect& pixels, const Atlas::Tile& tile, Rgba color, bool flipped);
  void round(const Rect& rect, Color color, float radius, int thickness);

  const Font* font_;
  Atlas atlas_;
  Vec2 origin_{};
  Vec2 pixels_{1, 1};
  float scale_ = 1;
  std::vector<Point> triangles_;
  std::vector<Run> runs_;
};

// All that is drawn while it lives has that share of its opacity.
class Faded {
 public:
  Faded(Canvas& canvas, float share) : canvas_(canvas), before_(canvas.opacity) { canvas.opacity *= share; }
  Faded(const Faded&) = delete;
  Faded& operator=(const Faded&) = delete;
  ~Faded() { canvas_.opacity = before_; }

 private:
  Canvas& canvas_;
  float before_;
};

}  // namespace gfx
