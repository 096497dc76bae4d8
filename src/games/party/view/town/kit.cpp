#include "games/party/view/town/kit.hpp"

namespace party::townscape {
namespace {

constexpr float skyline_cell = 0.34F;
constexpr Color unlit_glass{0.74F, 0.9F, 0.98F};

gfx::Rgba vertex_color(Color color, float brightness, std::uint8_t glow) {
  const Vec3 root = glm::sqrt(color.linear()) * brightness;
  return {gfx::to_byte(root.x), gfx::to_byte(root.y), gfx::to_byte(root.z), glow};
}

// The joint's brightest face takes the colour, and the others keep their share of it.
void repaint(gfx::Mesh& mesh, int joint, Color color) {
  const auto brightness = [](const gfx::Vertex& vertex) {
    return core::to_float(vertex.color[0] + vertex.color[1] + vertex.color[2]);
  };
  float brightest = 1;
  for (const gfx::Vertex& vertex : mesh.vertices) {
    if (vertex.bone == joint) brightest = std::max(brightest, brightness(vertex));
  }
  for (gfx::Vertex& vertex : mesh.vertices) {
    if (vertex.bone == joint)
      vertex.color = vertex_color(color, brightness(vertex) / brightest, vertex.color[3]);
  }
}

// The town is only ever seen from above, so a third of a still model's faces can go.
void drop_undersides(gfx::Mesh& mesh) {
  constexpr int facing_down = -110;
  std::vector<std::uint32_t> kept;
  for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3) {
    if (mesh.vertices[*corner].normal[1] > facing_down) kept.insert(kept.end(), corner, corner + 3);
  }
  mesh.indices = std::move(kept);
}

gfx::SharedMesh with_lights_out(const gfx::SharedMesh& lit) {
  const auto shines = [](const gfx::Vertex& vertex) { return vertex.color[3] == 255; };
  if (std::ranges::none_of(lit->vertices, shines)) return lit;
  gfx::Mesh mesh = *lit;
  const gfx::Rgba glass = vertex_color(unlit_glass, 1, 0);
  for (gfx::Vertex& vertex : mesh.vertices) {
    if (shines(vertex)) vertex.color = glass;
  }
  return std::make_shared<const gfx::Mesh>(std::move(mesh));
}

// Calls `visit` with points all over a triangle, no further apart than `gap` as seen from above.
void sprinkle(Vec3 corner, Vec3 first, Vec3 second, float gap, const auto& visit) {
  const auto steps = [&](Vec3 side) {
    return std::max(core::ceil_to_int(std::hypot(side.x, side.z) / gap), 1);
  };
  const int rows = steps(first);
  const int columns = steps(second);
  for (int row = 0; row <= rows; ++row) {
    const float down = core::to_float(row) / core::to_float(rows);
    for (int column = 0; column <= columns; ++column) {
      visit(corner + first * down + second * ((1 - down) * core::to_float(column) / core::to_float(columns)));
    }
  }
}

std::vector<Vec3> skyline_of(const gfx::Mesh& mesh) {
  constexpr float bare = -1000;
  const Vec3 size = glm::max(mesh.high - mesh.low, Vec3(0.01F));
  const float gap = std::max(skyline_cell, mesh.radius() / 20);
  const int columns = core::ceil_to_int(size.x / gap) + 1;
  const int rows = core::ceil_to_int(size.z / gap) + 1;
  const Vec2 cell{size.x / core::to_float(columns - 1), size.z / core::to_float(rows - 1)};
  std::vector<Vec3> tops(static_cast<std::size_t>(columns) * rows, Vec3(bare));
  const auto raise = [&](Vec3 point) {
    const int column = std::clamp(core::round_to_int((point.x - mesh.low.x) / cell.x), 0, columns - 1);
    const int row = std::clamp(core::round_to_int((point.z - mesh.low.z) / cell.y), 0, rows - 1);
    Vec3& top = tops[row * columns + column];
    top = {mesh.low.x + core::to_float(column) * cell.x, std::max(top.y, point.y),
           mesh.low.z + core::to_float(row) * cell.y};
  };
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[at + which]].position; };
    sprinkle(corner(0), corner(1) - corner(0), corner(2) - corner(0), gap, raise);
  }
  std::erase_if(tops, [](Vec3 top) { return top.y == bare; });
  // Mixed up, a spot that does not fit is found out sooner.
  core::Random().shuffle(tops);
  return tops;
}

}  // namespace

const Prop& Kit::operator()(std::string_view id, const Livery* livery) {
  const gfx::Model& model = models_[id];
  const auto has_joint = [&](const auto& entry) { return model.joint(entry.first) >= 0; };
  if (livery != nullptr && std::ranges::none_of(*livery, has_joint)) livery = nullptr;
  const auto [entry, added] = props_.try_emplace({&model, livery});
  Prop& prop = entry->second;
  if (!added) return prop;

  gfx::Mesh mesh = *model.mesh;
  if (livery != nullptr) {
    for (const auto& [joint, color] : *livery) repaint(mesh, model.joint(joint), color);
  }
  drop_undersides(mesh);
  if (!skylines_.contains(&model)) skylines_[&model] = skyline_of(mesh);
  prop = {model, model, &skylines_[&model], model.clip("idle")};
  prop.lit.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
  prop.dark.mesh = with_lights_out(prop.lit.mesh);
  return prop;
}

}  // namespace party::townscape
