#include "gfx/shapes.hpp"

#include "core/random.hpp"

namespace gfx {
namespace {

// Joins rings of equal length from the bottom up, and closes both ends. A ring may shrink to a point.
std::vector<Polygon> skin(const std::vector<Polygon>& rings) {
  std::vector<Polygon> faces{{rings.front().rbegin(), rings.front().rend()}, rings.back()};
  for (std::size_t level = 1; level < rings.size(); ++level) {
    const Polygon& lower = rings[level - 1];
    const Polygon& upper = rings[level];
    for (std::size_t at = 0; at < lower.size(); ++at) {
      const std::size_t next = (at + 1) % lower.size();
      Polygon face{lower[at], lower[next], upper[next], upper[at]};
      face.erase(std::unique(face.begin(), face.end()), face.end());
      faces.push_back(std::move(face));
    }
  }
  return faces;
}

// A flat side faces +z, which is where faces and doors go.
std::vector<Polygon> lathe(const std::vector<Vec2>& profile, int sides, Vec3 size) {
  std::vector<Polygon> rings;
  for (const Vec2 point : profile) {
    Polygon& ring = rings.emplace_back();
    for (int side = 0; side < sides; ++side) {
      const float angle = core::tau * (core::to_float(side) + 0.5F) / core::to_float(sides);
      ring.push_back(Vec3(point.x * std::sin(angle), point.y, point.x * std::cos(angle)) * size);
    }
  }
  if (profile.front().y > profile.back().y) std::ranges::reverse(rings);
  std::vector<Polygon> faces = skin(rings);
  const bool hoop = profile.size() > 3 && profile.front() == profile.back();
  if (hoop) faces.erase(faces.begin(), faces.begin() + 2);
  return faces;
}

std::vector<Vec2> ball_profile(int sides) {
  const int bands = std::max(2, (sides + 1) / 2);
  std::vector<Vec2> profile{{0, -0.5F}};
  for (int band = 1; band < bands; ++band) {
    const float angle = core::pi * core::to_float(band) / core::to_float(bands);
    profile.emplace_back(0.5F * std::sin(angle), -0.5F * std::cos(angle));
  }
  profile.emplace_back(0, 0.5F);
  return profile;
}

Polygon rectangle(float half_x, float y, float half_z) {
  return {{half_x, y, half_z}, {half_x, y, -half_z}, {-half_x, y, -half_z}, {-half_x, y, half_z}};
}

// Only the top edge is bevelled: it is the one that catches the light.
std::vector<Polygon> box(const Part& part) {
  const Vec3 half = part.size * 0.5F;
  const Vec2 top = Vec2(half.x, half.z) * part.taper;
  const float bevel = std::min({part.bevel, top.x, top.y, half.y});
  std::vector<Polygon> rings{rectangle(half.x, -half.y, half.z), rectangle(top.x, half.y - bevel, top.y)};
  if (bevel > 0) rings.push_back(rectangle(top.x - bevel, half.y, top.y - bevel));
  return skin(rings);
}

float turn_of(Vec2 a, Vec2 b, Vec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Cuts an anticlockwise outline into triangles by clipping ears.
std::vector<std::array<Vec2, 3>> triangulate(std::vector<Vec2> outline) {
  std::vector<std::array<Vec2, 3>> triangles;
  for (std::size_t at = 0, misses = 0; outline.size() >= 3 && misses < outline.size();) {
    const std::size_t count = outline.size();
    at %= count;
    const Vec2 a = outline[(at + count - 1) % count];
    const Vec2 b = outline[at];
    const Vec2 c = outline[(at + 1) % count];
    const auto inside = [&](Vec2 p) {
      return p != a && p != b && p != c && turn_of(a, b, p) >= 0 && turn_of(b, c, p) >= 0 &&
             turn_of(c, a, p) >= 0;
    };
    if (turn_of(a, b, c) >= 0 && std::ranges::none_of(outline, inside)) {
      triangles.push_back({a, b, c});
      outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(at));
      misses = 0;
    } else {
      ++at;
      ++misses;
    }
  }
  return triangles;
}

std::vector<Polygon> extrude(std::vector<Vec2> outline, Vec3 size) {
  float area = 0;
  for (std::size_t at = 2; at < outline.size(); ++at)
    area += turn_of(outline[0], outline[at - 1], outline[at]);
  if (area < 0) std::ranges::reverse(outline);
  const auto front = [&](Vec2 point) { return Vec3(point, 0.5F) * size; };
  const auto back = [&](Vec2 point) { return Vec3(point, -0.5F) * size; };
  std::vector<Polygon> faces;
  for (const auto& [a, b, c] : triangulate(outline)) {
    faces.push_back({front(a), front(b), front(c)});
    faces.push_back({back(c), back(b), back(a)});
  }
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const Vec2 next = outline[(at + 1) % outline.size()];
    faces.push_back({back(outline[at]), back(next), front(next), front(outline[at])});
  }
  return faces;
}

std::vector<Polygon> smooth_faces(const Part& part) {
  switch (part.shape) {
    case Shape::none: return {};
    case Shape::box: return box(part);
    case Shape::ball: return lathe(ball_profile(part.sides), part.sides, part.size);
    case Shape::cylinder: return lathe({{0.5F, -0.5F}, {0.5F * part.taper, 0.5F}}, part.sides, part.size);
    case Shape::cone: return lathe({{0.5F, -0.5F}, {0, 0.5F}}, part.sides, part.size);
    case Shape::lathe: return lathe(part.points, part.sides, part.size);
    case Shape::extrude: return extrude(part.points, part.size);
    case Shape::wedge: {
      const Vec3 half = part.size * 0.5F;
      return skin({rectangle(half.x, -half.y, half.z), rectangle(half.x * part.taper, half.y, 0)});
    }
  }
  return {};
}

// The push depends only on the place, so faces that shared a corner still do.
Vec3 roughened(Vec3 corner, const Part& part) {
  const Vec3 cell = (corner + part.at) * 211.0F;
  core::Random random = core::Random::from(core::round_to_int(cell.x) + core::round_to_int(cell.y) * 7919LL,
                                           core::round_to_int(cell.z));
  for (int axis = 0; axis < 3; ++axis)
    corner[axis] += random.range(-0.5F, 0.5F) * part.rough * part.size[axis];
  return corner;
}

}  // namespace

std::vector<Polygon> faces_of(const Part& part) {
  std::vector<Polygon> faces = smooth_faces(part);
  if (part.rough == 0) return faces;
  for (Polygon& face : faces) {
    for (Vec3& corner : face) corner = roughened(corner, part);
  }
  return faces;
}

}  // namespace gfx
