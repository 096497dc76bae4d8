#include "gfx/canvas.hpp"

#include "core/text.hpp"

namespace gfx {
namespace {

// Edges are smoothed by a fringe one pixel wide that fades out, which costs a software renderer far less
// than multisampling.
constexpr float half_fringe = 0.5F;

// Clockwise round a rounded rectangle grown by `grow`. The number of points depends on `radius` alone.
std::vector<Vec2> rounded_loop(const Rect& rect, float radius, float grow) {
  const int steps = std::clamp(core::ceil_to_int(std::sqrt(radius) * 1.2F), 1, 10);
  const Rect centres = rect.inset(std::max(radius, -grow));
  const std::array<Vec2, 4> corners{Vec2{centres.right(), centres.bottom()},
                                    Vec2{centres.x, centres.bottom()}, Vec2{centres.x, centres.y},
                                    Vec2{centres.right(), centres.y}};
  std::vector<Vec2> loop;
  loop.reserve(4 * static_cast<std::size_t>(steps + 1));
  for (int corner = 0; corner < 4; ++corner) {
    for (int step = 0; step <= steps; ++step) {
      const float quarters = core::to_float(corner) + core::to_float(step) / core::to_float(steps);
      loop.push_back(corners[corner] +
                     core::direction(quarters * core::pi / 2) * std::max(radius + grow, 0.0F));
    }
  }
  return loop;
}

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
  pixels_ = pixels;
  scale_ = scale;
  opacity = 1;
  triangles_.clear();
  runs_.clear();
  atlas_.tidy();
  unclip();
}

Rect Canvas::to_pixels(const Rect& rect) const {
  const auto snap = [&](float units) { return std::round(units * scale_); };
  return {snap(rect.x), snap(rect.y), snap(rect.right()) - snap(rect.x), snap(rect.bottom()) - snap(rect.y)};
}

void Canvas::clip(const Rect& rect) {
  runs_.push_back({to_pixels(rect), triangles_.size()});
}

void Canvas::slide(std::size_t first, float down) {
  for (; first < triangles_.size(); ++first) triangles_[first].position.y += std::round(down * scale_);
}

void Canvas::join(const Loop& inner, const Loop& outer, Rgba inner_color, Rgba outer_color) {
  for (std::size_t at = 0; at < inner.size(); ++at) {
    const std::size_t next = (at + 1) % inner.size();
    const Point first{inner[at], Atlas::blank(), inner_color};
    const Point across{outer[next], Atlas::blank(), outer_color};
    triangles_.insert(triangles_.end(), {first,
                                         {outer[at], Atlas::blank(), outer_color},
                                         across,
                                         first,
                                         across,
                                         {inner[next], Atlas::blank(), inner_color}});
  }
}

void Canvas::fill_soft(const Loop& inner, const Loop& outer, Rgba color) {
  Vec2 middle{};
  for (const Vec2 point : inner) middle += point / core::to_float(inner.size());
  for (std::size_t at = 0; at < inner.size(); ++at) {
    for (const Vec2 point : {middle, inner[at], inner[(at + 1) % inner.size()]}) {
      triangles_.push_back({point, Atlas::blank(), color});
    }
  }
  join(inner, outer, color, {});
}

void Canvas::fill(const Rect& rect, Color color, float radius) {
  if (radius <= 0) return gradient(rect, {color, color, color, color});
  const Rect area = to_pixels(rect);
  if (area.w <= 0 || area.h <= 0) return;
  radius = std::min({radius * scale_, area.w / 2, area.h / 2});
  fill_soft(rounded_loop(area, radius, -half_fringe), rounded_loop(area, radius, half_fringe), ink(color));
}

void Canvas::outline(const Rect& rect, Color color, float radius, float thickness) {
  const Rect area = to_pixels(rect);
  radius = std::max(0.0F, std::min({radius * scale_, area.w / 2, area.h / 2}));
  const float width = std::max(1.0F, std::round(thickness * scale_));
  const Loop inner = rounded_loop(area, radius, half_fringe - width);
  const Loop outer = rounded_loop(area, radius, -half_fringe);
  join(rounded_loop(area, radius, -half_fringe - width), inner, {}, ink(color));
  join(inner, outer, ink(color), ink(color));
  join(outer, rounded_loop(area, radius, half_fringe), ink(color), {});
}

void Canvas::gradient(const Rect& rect, const std::array<Color, 4>& corners) {
  const Rect area = to_pixels(rect);
  const std::array<Vec2, 4> places{Vec2{area.x, area.y}, Vec2{area.right(), area.y},
                                   Vec2{area.right(), area.bottom()}, Vec2{area.x, area.bottom()}};
  for (const int at : {0, 1, 2, 0, 2, 3})
    triangles_.push_back({places[at], Atlas::blank(), ink(corners[at])});
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
  const float pixels = radius * scale_;
  const Rect area = Rect::around(centre * scale_, 2 * pixels, 2 * pixels);
  fill_soft(rounded_loop(area, pixels, -half_fringe), rounded_loop(area, pixels, half_fringe), ink(color));
}

void Canvas::polygon(std::span<const Vec2> corners, Color color) {
  fill_soft(grown_loop(corners, scale_, -half_fringe), grown_loop(corners, scale_, half_fringe), ink(color));
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Color color) {
  const Vec2 side = core::perpendicular(core::unit(to - from)) * (thickness / 2);
  polygon(std::array{from - side, to - side, to + side, from + side}, color);
}

void Canvas::stamp(const Rect& pixels, const Atlas::Tile& tile, Rgba color, bool flipped) {
  if (tile.width == 0) return;
  for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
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
