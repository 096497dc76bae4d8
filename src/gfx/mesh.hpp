// Flat-shaded, vertex-coloured triangles.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "gfx/color.hpp"
#include "gfx/transform.hpp"

namespace gfx {

struct Vertex {
  Vec3 position;
  std::array<std::int8_t, 3> normal;
  std::uint8_t bone;
  // The square root of the linear colour, which keeps dark shades apart in a byte; then the glow.
  Rgba color;
};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  Vec3 low{};
  Vec3 high{};

  Vec3 centre() const { return (low + high) * 0.5F; }
  float radius() const { return glm::length(high - low) * 0.5F; }
};

// A finished mesh never changes, so a renderer keeps its own copy for as long as the pointer lives.
using SharedMesh = std::shared_ptr<const Mesh>;

struct Surface {
  Color color;
  float glow = 0;  // 1 shows the colour at full strength whatever the light
  std::uint8_t bone = 0;
};

class MeshBuilder {
 public:
  // A flat convex polygon, anticlockwise seen from outside.
  void face(std::span<const Vec3> corners, const Surface& surface);
  // Copies a mesh in, for merging scenery.
  void append(const Mesh& mesh, const Mat4& where, float brightness = 1);
  // Darkens what lies within `height` of y = 0, down to `darkest` there.
  void darken_base(float height, float darkest);

  std::size_t triangles() const { return mesh_.indices.size() / 3; }
  SharedMesh finish();

 private:
  Mesh mesh_;
};

}  // namespace gfx
