#include "gfx/mesh.hpp"

#include <glm/common.hpp>
#include <utility>

namespace gfx {
namespace {

std::array<std::int8_t, 3> packed_normal(Vec3 normal) {
  const Vec3 scaled = glm::normalize(normal) * 127.0F;
  const auto byte = [](float x) { return static_cast<std::int8_t>(core::round_to_int(x)); };
  return {byte(scaled.x), byte(scaled.y), byte(scaled.z)};
}

void brighten(Vertex& vertex, float brightness) {
  for (int channel = 0; channel < 3; ++channel) {
    vertex.color[channel] = to_byte(core::to_float(vertex.color[channel]) / 255 * brightness);
  }
}

}  // namespace

void MeshBuilder::face(std::span<const Vec3> corners, const Surface& surface) {
  Vec3 normal{};
  for (std::size_t at = 2; at < corners.size(); ++at) {
    normal += glm::cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
  }
  if (glm::dot(normal, normal) < 1e-14F) return;
  const Vec3 linear = surface.color.linear();
  const Rgba color{to_byte(std::sqrt(linear.x)), to_byte(std::sqrt(linear.y)), to_byte(std::sqrt(linear.z)),
                   to_byte(surface.glow)};
  const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
  for (const Vec3& corner : corners)
    mesh_.vertices.push_back({corner, packed_normal(normal), surface.bone, color});
  for (std::uint32_t at = 2; at < corners.size(); ++at) {
    mesh_.indices.insert(mesh_.indices.end(), {first, first + at - 1, first + at});
  }
}

void MeshBuilder::append(const Mesh& mesh, const Mat4& where, float brightness) {
  const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
  for (Vertex vertex : mesh.vertices) {
    vertex.position = apply(where, vertex.position);
    vertex.normal =
        packed_normal(glm::mat3(where) * Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
    vertex.bone = 0;
    brighten(vertex, brightness);
    mesh_.vertices.push_back(vertex);
  }
  for (const std::uint32_t index : mesh.indices) mesh_.indices.push_back(first + index);
}

void MeshBuilder::darken_base(float height, float darkest) {
  for (Vertex& vertex : mesh_.vertices) {
    const float lit = core::mix(darkest, 1.0F, core::saturate(vertex.position.y / height));
    if (vertex.color[3] == 0) brighten(vertex, std::sqrt(lit));
  }
}

SharedMesh MeshBuilder::finish() {
  if (!mesh_.vertices.empty()) mesh_.low = mesh_.high = mesh_.vertices.front().position;
  for (const Vertex& vertex : mesh_.vertices) {
    mesh_.low = glm::min(mesh_.low, vertex.position);
    mesh_.high = glm::max(mesh_.high, vertex.position);
  }
  return std::make_shared<const Mesh>(std::exchange(mesh_, {}));
}

}  // namespace gfx
