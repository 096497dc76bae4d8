#include "games/quest/view/land/figures.hpp"

namespace quest::land {
namespace {

constexpr float tree_range = 52;  // within which a tree is itself on `low`
constexpr float lamp_range = 42;
constexpr float smoke_range = 60;

// A fan of a mesh's triangles.
struct Polygon {
  std::size_t first = 0;
  std::size_t count = 0;  // of indices
  float area = 0;
  Vec3 middle{};
  Color color;
  bool shines = false;
};

std::vector<Polygon> polygons_of(const gfx::Mesh& mesh) {
  std::vector<Polygon> polygons;
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[at + index]].position; };
    if (at == 0 || mesh.indices[at] != mesh.indices[at - 3]) {
      const gfx::Rgba stored = mesh.vertices[mesh.indices[at]].color;
      const auto channel = [&](int index) { return std::pow(core::to_float(stored[index]) / 255, 2 / 2.2F); };
      polygons.push_back({.first = at,
                          .middle = (corner(0) + corner(1) + corner(2)) / 3.0F,
                          .color = {channel(0), channel(1), channel(2)},
                          .shines = stored[3] > 150});
    }
    polygons.back().count += 3;
    polygons.back().area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
  }
  return polygons;
}

// Without its faces under `least` square metres, as long as they make up no more than a `share` of it.
gfx::SharedMesh pared(const gfx::Mesh& mesh, std::vector<Polygon> polygons, float least, float share) {
  std::ranges::stable_sort(polygons, {}, &Polygon::area);
  float spare = 0;
  for (const Polygon& polygon : polygons) spare += polygon.area * share;
  gfx::Mesh kept{.low = mesh.low, .high = mesh.high};
  for (const Polygon& polygon : polygons) {
    spare -= polygon.area;
    if (spare > 0 && polygon.area < (polygon.shines ? 0.15F : least)) continue;
    const auto indices = std::span(mesh.indices).subspan(polygon.first, polygon.count);
    const auto [low, high] = std::ranges::minmax(indices);
    const auto first = static_cast<std::uint32_t>(kept.vertices.size());
    kept.vertices.insert(kept.vertices.end(), mesh.vertices.begin() + low, mesh.vertices.begin() + high + 1);
    for (const std::uint32_t index : indices) kept.indices.push_back(first + index - low);
  }
  return std::make_shared<const gfx::Mesh>(std::move(kept));
}

struct Girth {
  float radius = 0;
  Color color;
};

// Of the part of a model between two heights.
Girth girth_of(const std::vector<Polygon>& polygons, float low, float high) {
  Girth girth;
  float area = 1e-6F;
  for (const Polygon& polygon : polygons) {
    if (polygon.middle.y < low || polygon.middle.y > high) continue;
    area += polygon.area;
    girth.radius = core::mix(girth.radius, core::length(flat(polygon.middle)), polygon.area / area);
    girth.color = gfx::blend(girth.color, polygon.color, polygon.area / area);
  }
  return girth;
}

float boughs_of(const gfx::Mesh& mesh) {
  const float widest = std::max(mesh.high.x, mesh.high.z);
  float lowest = mesh.high.y / 2;
  for (const gfx::Vertex& vertex : mesh.vertices) {
    if (core::length(flat(vertex.position)) > widest * 0.55F) lowest = std::min(lowest, vertex.position.y);
  }
  return lowest;
}

// A crown of two rings, as wide as the model is there, on a trunk that reaches down to coarse ground.
gfx::SharedMesh likeness(const gfx::Mesh& mesh, const std::vector<Polygon>& polygons, int sides) {
  constexpr float fullness = 1.55F;  // from the middles of faces out to the corners of so few
  const float top = mesh.high.y;
  const float base = boughs_of(mesh);
  const auto level = [&](float share) { return core::mix(base, top, share); };
  const Girth lower = girth_of(polygons, base, level(0.45F));
  const Girth upper = girth_of(polygons, level(0.45F), top);
  const auto ring = [&](float radius, float y, float step) {
    return lifted(core::direction(-step * core::tau / core::to_float(sides)) * radius, y);
  };
  gfx::MeshBuilder built;
  for (int side = 0; side < sides; ++side) {
    const float step = core::to_float(side);
    const auto low = [&](float on) { return ring(lower.radius * fullness, level(0.16F), step + on); };
    const auto high = [&](float on) { return ring(upper.radius * fullness, level(0.66F), step + on); };
    built.face(std::array{high(0.5F), high(1.5F), Vec3(0, top, 0)}, {upper.color, 0.08F});
    built.face(std::array{low(1), high(1.5F), high(0.5F)}, {upper.color, 0.08F});
    built.face(std::array{low(0), low(1), high(0.5F)}, {lower.color, 0.08F});
    built.face(std::array{low(1), low(0), Vec3(0, base < 1 ? -3 : level(-0.1F), 0)}, {lower.color, 0.08F});
  }
  const Color bark = polygons.front().color;
  for (int side = 0; side < 3 && base >= 1; ++side) {
    const auto root = [&](int step) {
      return lifted(core::direction(-core::to_float(step) * core::tau / 3) * top * 0.07F, -3);
    };
    built.face(std::array{root(side), root(side + 1), Vec3(0, level(0.6F), 0)}, {bark});
  }
  return built.finish();
}

Figure figure_of(const gfx::Model& model, bool is_wild) {
  const gfx::Mesh& mesh = *model.mesh;
  Figure figure{.model = &model, .radius = mesh.radius(), .is_tree = is_wild && model.height() > 4.8F};
  for (const gfx::Vertex& vertex : mesh.vertices) {
    const float out = core::length(flat(vertex.position));
    figure.spread = std::max(figure.spread, out);
    if (vertex.position.y < 0.6F) figure.foot = std::max(figure.foot, out);
  }
  figure.boughs = boughs_of(mesh);
  constexpr std::size_t few_indices = 3 * std::size_t{40};
  const std::vector<Polygon> polygons = polygons_of(mesh);
  float area = 0;
  for (const Polygon& polygon : polygons) area += polygon.area;
  const bool is_bare = area < 2 * figure.spread * model.height();
  if (mesh.indices.size() <= few_indices) {
    figure.farther.fill(model.mesh);
  } else if (figure.is_tree && !is_bare) {
    figure.farther = {likeness(mesh, polygons, 4), likeness(mesh, polygons, 3)};
  } else {
    figure.farther = {pared(mesh, polygons, 0.35F, 0.08F), pared(mesh, polygons, 2, 0.17F)};
  }
  return figure;
}

Mat4 moved(Mat4 where, Vec3 origin) {
  where[3] -= glm::vec4(origin, 0);
  return where;
}

// From 1, down to 0 at the end of a reach.
float growth(float distance, float reach) {
  return core::saturate((reach - distance) / (reach * 0.15F));
}

// The share of its width that keeps a crown off the camera's line of sight. Only the trunk is solid, so
// nothing else keeps the eye out of the leaves.
float slimness(const Standing& standing, Vec3 root, const gfx::Viewpoint& view) {
  constexpr float longest_look = 4;
  constexpr float elbow_room = 0.5F;
  constexpr float slimmest = 0.25F;
  const Figure& figure = *standing.figure;
  const float spread = figure.spread * standing.scale;
  const bool has_a_crown = spread > 1.3F && figure.boughs > 0.6F && figure.foot < figure.spread / 2;
  if (!has_a_crown || !core::within(flat(root), flat(view.eye), spread + longest_look + elbow_room)) return 1;
  const Vec3 ahead = view.eye + view.forward * std::min(view.camera.distance * 0.6F, longest_look);
  const float gap =
      core::distance(flat(root), core::nearest_on_segment(flat(root), flat(view.eye), flat(ahead)));
  const float level = (view.eye.y - root.y) / standing.scale;
  const float among_leaves = core::smoothstep(figure.boughs - 0.5F, figure.boughs + 0.2F, level) *
                             core::smoothstep(figure.model->height() + 2, figure.model->height(), level);
  return core::mix(1.0F, std::clamp((gap - elbow_room) / spread, slimmest, 1.0F), among_leaves);
}

}  // namespace

Figures::Figures(const gfx::Models& models, const LandLook& look) : models_(models) {
  for (const auto& landscape : look.by_map) {
    for (const Planting& planting : landscape->plants) {
      if (planting.on != Habitat::hillside) continue;
      for (const core::ModelId& model : planting.models) wild_.push_back(model.id);
    }
  }
}

const Figure& Figures::operator[](const core::ModelId& id) {
  const auto [entry, is_new] = made_.try_emplace(id.id);
  if (is_new) entry->second = figure_of(models_[id], std::ranges::count(wild_, id.id) > 0);
  return entry->second;
}

Standing stand(const Figure& figure, Vec3 at, float turn, float scale) {
  const float least = figure.model->lamps.empty() ? 16 : lamp_range;
  return {&figure, gfx::placed(at, turn, scale), scale, least + 22 * figure.radius * scale};
}

void Easel::show(const Standing& standing, gfx::Style style) const {
  const Figure& figure = *standing.figure;
  const gfx::Model& model = *figure.model;
  const float distance = glm::distance(standing.at(), focus) / richness;
  const float size = growth(distance, standing.reach);
  if (size <= 0) return;
  Mat4 where = moved(standing.where, origin);
  const float width = size * slimness(standing, where[3], scene.viewpoint());
  for (int axis = 0; axis < 3; ++axis) where[axis] *= axis == 1 ? size : width;
  style.brightness = standing.brightness;
  const float near = figure.is_tree ? tree_range : 10 + 2.4F * figure.radius * standing.scale;
  const gfx::Clip* clip = model.clip("idle");
  if (clip != nullptr && distance < 3 * near) {
    scene.add(model, where, style,
              gfx::pose_at(model, clip->name, scene.seconds() + standing.at().x * 0.37F));
  } else {
    scene.add(distance < near ? model.mesh : figure.farther[distance < 2 * near ? 0 : 1], where, style);
  }
  if (distance > smoke_range) return;
  for (const gfx::Emitter& emitter : model.emitters) {
    // What rises from a roof has to be seen from the street.
    if (random.chance(emitter.per_second * elapsed))
      smoke.play(emitter.effect.id, gfx::apply(where, emitter.at), {}, emitter.at.y > 5 ? 2.2F : 1);
  }
}

void Easel::show_cover(const Standing& standing) const {
  constexpr float richest = 2.2F;
  const Vec3 at = standing.at();
  const float distance = glm::distance(at, focus);
  const float clear_of_eye = core::smoothstep(0.7F, 1.3F, distance);
  const float size = growth(distance, standing.reach * std::min(richness, richest)) * clear_of_eye;
  if (size <= 0) return;
  Mat4 where = moved(standing.where, origin);
  where[1].x += 0.1F * std::sin(scene.seconds() * 1.9F - at.x * 0.45F - at.z * 0.3F);
  for (int axis = 0; axis < 3; ++axis) where[axis] *= size;
  scene.add(standing.figure->model->mesh, where,
            {.layer = gfx::Layer::ground, .brightness = standing.brightness});
}

void Easel::light(const Standing& standing) const {
  const gfx::Model& model = *standing.figure->model;
  if (model.lamps.empty() || scene.lighting().lamps < 0.02F) return;
  if (glm::distance(standing.at(), focus) < lamp_range * richness + 4 * (model.lamps.front().radius - 8))
    scene.add_lamps(model, moved(standing.where, origin));
}

void Easel::add(const gfx::SharedMesh& mesh, gfx::Layer layer) const {
  scene.add(mesh, gfx::placed(-origin), {.layer = layer});
}

}  // namespace quest::land
