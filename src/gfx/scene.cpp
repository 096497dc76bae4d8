#include "gfx/scene.hpp"

namespace gfx {
namespace {

// Something this far outside the picture may still throw its shadow into it.
float shadow_reach(const Viewpoint& view, Vec3 place) {
  // Among the trees, those behind the eye shade much of what it sees.
  return glm::distance(place, view.eye) < view.camera.shadow_range ? 15 : 5;
}

std::array<glm::vec4, 3> rows_of(const Mat4& m) {
  return {glm::vec4{m[0].x, m[1].x, m[2].x, m[3].x}, glm::vec4{m[0].y, m[1].y, m[2].y, m[3].y},
          glm::vec4{m[0].z, m[1].z, m[2].z, m[3].z}};
}

}  // namespace

void Scene::begin(const Viewpoint& viewpoint, const Lighting& lighting, float seconds) {
  viewpoint_ = viewpoint;
  lighting_ = lighting;
  seconds_ = seconds;
  std::erase_if(batches_, [](const Batch& batch) { return batch.instances.empty(); });
  for (Batch& batch : batches_) batch.instances.clear();
  joint_rows_.clear();
  lights_.clear();
  marks.clear();
  sparks.clear();
  signs.clear();
}

Instance* Scene::place(const SharedMesh& mesh, const Mat4& where, const Style& style, bool jointed) {
  const float scale = std::max(glm::length(Vec3(where[0])), glm::length(Vec3(where[1])));
  const Vec3 centre = apply(where, mesh->centre());
  const bool casts = preset != Preset::low && style.layer >= Layer::solid;
  const float margin = casts ? shadow_reach(viewpoint_, centre) : 0;
  if (mesh->indices.empty() || !viewpoint_.sees(centre, mesh->radius() * scale + margin)) return nullptr;
  if (style.blob > 0) add_blob(where[3], style.blob);
  const auto fits = [&](const Batch& batch) {
    return batch.mesh == mesh && batch.layer == style.layer && batch.jointed == jointed;
  };
  if (last_batch_ >= batches_.size() || !fits(batches_[last_batch_])) {
    last_batch_ = static_cast<std::size_t>(std::ranges::find_if(batches_, fits) - batches_.begin());
    if (last_batch_ == batches_.size()) batches_.push_back({mesh, style.layer, jointed, {}});
  }
  const glm::vec4 flash{style.flash.r, style.flash.g, style.flash.b, core::saturate(style.flash.a)};
  auto& instances = batches_[last_batch_].instances;
  instances.push_back({rows_of(where), flash, 0, style.rim, style.brightness});
  return &instances.back();
}

void Scene::add(const SharedMesh& mesh, const Mat4& where, const Style& style) {
  place(mesh, where, style, false);
}

void Scene::add(const Model& model, const Mat4& where, const Style& style, const Pose& pose) {
  const bool jointed = pose.now.clip != nullptr;
  Instance* instance = place(model.mesh, where, style, jointed);
  if (instance == nullptr || !jointed) return;
  const std::size_t joints_before = joint_rows_.size() / 3;
  instance->first_joint = core::to_float(joints_before);
  JointMatrices matrices;
  solve(model, pose, matrices);
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    const auto rows = rows_of(where * matrices[joint]);
    joint_rows_.insert(joint_rows_.end(), rows.begin(), rows.end());
  }
}

void Scene::add_lamps(const Model& model, const Mat4& where) {
  for (const Lamp& lamp : model.lamps) {
    const Vec3 at = apply(where, lamp.at);
    if (!viewpoint_.sees(at, lamp.radius)) continue;
    const float beat = seconds_ * 9 + at.x * 3 + at.z;
    const float flicker = 1 + 0.05F * std::sin(beat) + 0.04F * std::sin(beat * 1.7F);
    const float strength = lamp.strength * lighting_.lamps * flicker;
    add_light({at, lamp.radius, lamp.color.linear() * strength});
    sparks.glow(facing(at - viewpoint_.forward * 0.6F), lamp.radius * 0.17F * flicker,
                lamp.color.faded(std::min(0.55F, strength * 0.3F)), 1);
  }
}

void Scene::add_light(const PointLight& light) {
  const bool shines = light.color.x + light.color.y + light.color.z > 0.02F;
  if (shines && viewpoint_.sees(light.at, light.radius * 0.7F)) lights_.push_back(light);
}

void Scene::add_blob(Vec3 centre, float radius) {
  if (preset != Preset::low) return;
  const Vec3 away = Vec3(-lighting_.towards_sun.x, 0, -lighting_.towards_sun.z) * (radius * 0.45F);
  const Rgba shade = premultiplied({0.04F, 0.05F, 0.14F, 0.3F});
  marks.band(level_plane(centre + away), 0, radius, shade, shade, radius > 1 ? 10 : 7);
}

std::vector<PointLight> Scene::lights() const {
  std::vector<PointLight> kept = lights_;
  if (std::ssize(kept) <= max_point_lights) return kept;
  std::ranges::sort(kept, {}, [&](const PointLight& light) {
    return glm::distance(light.at, viewpoint_.camera.target) / light.radius;
  });
  kept.resize(max_point_lights);
  return kept;
}

}  // namespace gfx
