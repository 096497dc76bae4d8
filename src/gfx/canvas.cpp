#include "gfx/canvas.hpp"

#include "core/text.hpp"

namespace gfx {
namespace {

// A polygon's edges are smoothed by a fringe one pixel wide that fades out, which costs a software renderer
// far less than multisampling.
constexpr float half_fringe = 0.5F;

constexpr std::array<std::pair<int, int>, 6> quad_corners{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};

std::vector<Vec2> grown_loop(std::span<const Vec2> corners, float scale, float grow) {
  std::vector<Vec2> loop;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Vec2 before = core::unit(corners[at] - corners[(at + corners.size() - 1) % corners.size()]);
    const Vec2 after = core::unit(corners[(at + 1) % corners.size()] - corners[at]);
    const Vec2 outwards = -core::perpendicular(before + after) * 0.5F;
    loop.push_back(corners[at] * scale + outwards * (grow / std::max(core::length_squared(outwards), 0.25F)));
  }
  return loop;
}

}  // namespace

void Canvas::begin(Vec2 pixels, float scale) {
  opacity = 1;
  triangles_.clear();
  runs_.clear();
  atlas_.tidy();
  move_to({0, 0, pixels.x, pixels.y}, scale);
}

void Canvas::move_to(const Rect& area, float scale) {
  origin_ = {area.x, area.y};
  pixels_ = area.size();
  scale_ = scale;
  unclip();
}

Rect Canvas::to_pixels(const Rect& rect) const {
  const auto snap = [&](float units) { return std::round(units * scale_); };
  return {snap(rect.x), snap(rect.y), snap(rect.right()) - snap(rect.x), snap(rect.bottom()) - snap(rect.y)};
}

void Canvas::clip(const Rect& rect) {
  runs_.push_back({to_pixels(rect).overlap({0, 0, pixels_.x, pixels_.y}), triangles_.size(), origin_});
}

void Canvas::slide(std::size_t first, float down) {
  for (; first < triangles_.size(); ++first) triangles_[first].position.y += std::round(down * scale_);
}

void Canvas::round(const Rect& rect, Color color, float radius, int thickness) {
  const Rect area = to_pixels(rect);
  if (area.w <= 0 || area.h <= 0) return;
  const int corner = core::floor_to_int(
      std::min({std::max(radius * scale_ + 0.5F, core::to_float(thickness)), area.w / 2, area.h / 2}));
  const Atlas::Tile tile = atlas_.rounded(corner, thickness);
  if (tile.width == 0) return;
  // Three strips each way: a corner's width of the tile, its middle stretched, and the other corner's.
  struct Strip {
    Vec2 pixels;
    Vec2 texels;
  };
  const auto strips = [size = core::to_float(corner)](float start, float end, int first_texel) {
    const float texel = core::to_float(first_texel);
    return std::array{Strip{{start, start + size}, {texel, texel + size}},
                      Strip{{start + size, end - size}, Vec2(texel + size + 1)},
                      Strip{{end - size, end}, {texel + size + 2, texel + 2 * size + 2}}};
  };
  const auto across = strips(area.x, area.right(), tile.x);
  const auto down = strips(area.y, area.bottom(), tile.y);
  for (int cell = 0; cell < 9; ++cell) {
    if (cell == 4 && thickness > 0) continue;
    const Strip& x = across[cell % 3];
    const Strip& y = down[cell / 3];
    for (const auto& [i, j] : quad_corners)
      triangles_.push_back({{x.pixels[i], y.pixels[j]}, {x.texels[i], y.texels[j]}, ink(color)});
  }
}

void Canvas::fill(const Rect& rect, Color color, float radius) {
  if (radius <= 0) return gradient(rect, {color, color, color, color});
  round(rect, color, radius, 0);
}

void Canvas::outline(const Rect& rect, Color color, float radius, float thickness) {
  round(rect, color, radius, std::max(1, core::round_to_int(thickness * scale_)));
}

void Canvas::gradient(const Rect& rect, const std::array<Color, 4>& corners) {
  const Rect area = to_pixels(rect);
  const std::array<Vec2, 4> places{Vec2{area.x, area.y}, Vec2{area.right(), area.y},
                                   Vec2{area.right(), area.bottom()}, Vec2{area.x, area.bottom()}};
  for (const int at : {0, 1, 2, 0, 2, 3})
    triangles_.push_back({places[at], Atlas::blank(), ink(corners[at])});
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
  const float side = 2 * radius * scale_;
  stamp(Rect::around(centre * scale_, side, side), atlas_.rounded(core::ceil_to_int(radius * scale_), 0),
        ink(color), false);
}

void Canvas::polygon(std::span<const Vec2> corners, Color color) {
  const std::vector<Vec2> inner = grown_loop(corners, scale_, -half_fringe);
  const std::vector<Vec2> outer = grown_loop(corners, scale_, half_fringe);
  const auto solid = [&](Vec2 place) { return Point{place, Atlas::blank(), ink(color)}; };
  const auto clear = [&](Vec2 place) { return Point{place, Atlas::blank(), {}}; };
  for (std::size_t at = 0; at < inner.size(); ++at) {
    const std::size_t next = (at + 1) % inner.size();
    if (at > 0 && next > 0)
      triangles_.insert(triangles_.end(), {solid(inner[0]), solid(inner[at]), solid(inner[next])});
    triangles_.insert(triangles_.end(), {solid(inner[at]), clear(outer[at]), clear(outer[next]),
                                         solid(inner[at]), clear(outer[next]), solid(inner[next])});
  }
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Color color) {
  const Vec2 side = core::perpendicular(core::unit(to - from)) * (thickness / 2);
  polygon(std::array{from - side, to - side, to + side, from + side}, color);
}

void Canvas::stamp(const Rect& pixels, const Atlas::Tile& tile, Rgba color, bool flipped) {
  if (tile.width == 0) return;
  for (const auto& [i, j] : quad_corners) {
    const Vec2 corner(i, j);
    const Vec2 within{corner.x, flipped ? 1 - corner.y : corner.y};
    triangles_.push_back({Vec2(pixels.x, pixels.y) + corner * Vec2(pixels.w, pixels.h),
                          Vec2(tile.x, tile.y) + within * Vec2(tile.width, tile.height), color});
  }
}

void Canvas::text(Vec2 pen, std::string_view line, float size, Color color) {
  const int pixels = std::max(1, core::round_to_int(size * scale_));
  pen *= scale_;
  while (!line.empty()) {
    const char32_t character = core::take_character(line);
    const Atlas::Tile tile = atlas_.glyph(*font_, character, pixels);
    // Small letters keep their fractional place, or the gaps between them would be visibly uneven.
    const float left = pixels < 14 ? pen.x : std::round(pen.x);
    stamp({left + tile.offset.x, std::round(pen.y) + tile.offset.y, core::to_float(tile.width),
           core::to_float(tile.height)},
          tile, ink(color), false);
    pen.x += font_->advance(character) * size * scale_;
  }
}

void Canvas::portrait(const Rect& rect, const Portrait& portrait, Color tint) {
  constexpr int largest = 512;
  const float units = std::min(rect.w, rect.h);
  const int pixels = std::clamp(core::round_to_int(units * scale_), 1, largest);
  Rect area = to_pixels(rect.centred(units, units));
  area.w = area.h = std::round(units * scale_);
  // OpenGL renders the bottom row first.
  stamp(area, atlas_.portrait(portrait, pixels), ink(tint), true);
}

void Canvas::picture(const Rect& rect, const std::shared_ptr<const Image>& image, Color tint) {
  stamp(to_pixels(rect), atlas_.picture(image), ink(tint), false);
}

}  // namespace gfx
