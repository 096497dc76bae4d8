#include "gfx/gl/scene_pass.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "gfx/gl/shaders.hpp"
#include "gfx/tone.hpp"

namespace gfx::gl {
namespace {

constexpr std::size_t joint_line_texels = std::size_t{256} * 3;
constexpr GLint joints_unit = 1;
constexpr GLint shadow_unit = 2;
// A software renderer fills pixels on other threads, but only of what has been flushed. Handing the work over
// in portions lets them run beside the vertex stage.
constexpr std::size_t triangles_per_flush = 12'000;
constexpr float wave_height = 0.04F;

Vec3 lamplight_at(Vec3 point, const std::vector<PointLight>& lights) {
  Vec3 sum{};
  for (const PointLight& light : lights) {
    sum += light.color * core::square(core::saturate(1 - glm::distance(point, light.at) / light.radius));
  }
  return sum;
}

struct Patch {
  Vec3 centre;
  float reach;
};

// The ground in view, or for a camera that looks along the ground, what lies just in front of it.
Patch shadowed_patch(const Viewpoint& view) {
  const Camera& camera = view.camera;
  if (camera.shadow_range > 0)
    return {view.eye + view.forward * (camera.shadow_range * 0.4F), camera.shadow_range * 0.7F};
  const float far_corner = glm::distance(view.to_plane({0, 0}, camera.target.y), camera.target);
  return {camera.target, std::ceil(std::min(far_corner, camera.distance * 2) / 4) * 4};
}

// Moves in whole texels, so that the edges of shadows hold still.
Mat4 shadow_projection(const Scene& scene, int side) {
  const auto [target, reach] = shadowed_patch(scene.viewpoint());
  const Mat4 turn = glm::lookAt(Vec3(0), -scene.lighting().towards_sun, Vec3(0, 0, -1));
  const float texel = 2 * reach / core::to_float(side);
  const Vec3 centre = glm::floor(apply(turn, target) / texel) * texel;
  return glm::ortho(centre.x - reach, centre.x + reach, centre.y - reach, centre.y + reach,
                    -centre.z - reach * 2, -centre.z + reach * 2) *
         turn;
}

}  // namespace

ScenePass::ScenePass(bool software) : software_(software), paint_program_("", paint_shader) {
  glBindVertexArray(paint_layout_);
  glBindBuffer(GL_ARRAY_BUFFER, paint_points_);
  attribute(0, 3, GL_FLOAT, false, sizeof(Paint::Point), offsetof(Paint::Point, position));
  attribute(1, 4, GL_UNSIGNED_BYTE, true, sizeof(Paint::Point), offsetof(Paint::Point, color));
}

void ScenePass::draw(const Scene& scene, const Target& target, int shadow_side, bool backdrop) {
  upload_frame(scene);
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (shadow_side > 0) draw_shadows(scene, shadow_side);

  target.bind();
  const Vec3 fog = backdrop ? scene.lighting().fog : Vec3(0);
  const Color behind = displayed(fog);
  glClearColor(behind.r, behind.g, behind.b, backdrop ? 1 : 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const Shading shading = shadow_side > 0 ? Shading::per_pixel : Shading::per_vertex;
  const Mat4& camera = scene.viewpoint().view_projection;
  draw_layer(scene, Layer::ground, shading, camera);
  draw_layer(scene, Layer::water, shading, camera);

  // Marks ignore depth, so that they drape over uneven ground.
  glDisable(GL_DEPTH_TEST);
  draw_paint(scene.marks, camera);
  glEnable(GL_DEPTH_TEST);
  draw_layer(scene, Layer::solid, shading, camera);

  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  draw_layer(scene, Layer::hero, Shading::flat, camera);
  glDepthFunc(GL_LESS);
  glDepthMask(GL_TRUE);
  draw_layer(scene, Layer::hero, shading, camera);

  glDepthMask(GL_FALSE);
  draw_paint(scene.sparks, camera);
  glDisable(GL_DEPTH_TEST);
  draw_paint(scene.signs, camera);
  glDepthMask(GL_TRUE);
}

void ScenePass::upload_frame(const Scene& scene) {
  std::erase_if(meshes_, [](const auto& entry) { return entry.second.source.expired(); });
  lights_ = scene.lights();

  std::vector<Instance> all;
  first_instance_.clear();
  for (const Batch& batch : scene.batches()) {
    first_instance_.push_back(all.size());
    const glm::vec4 middle(batch.mesh->centre(), 1);
    for (Instance instance : batch.instances) {
      const auto& [x, y, z] = instance.rows;
      instance.lamps = lamplight_at({glm::dot(x, middle), glm::dot(y, middle), glm::dot(z, middle)}, lights_);
      all.push_back(instance);
    }
  }
  upload<Instance>(GL_ARRAY_BUFFER, instances_, all, GL_STREAM_DRAW);

  std::vector<glm::vec4> rows = scene.joint_rows();
  const auto lines = static_cast<int>(rows.size() / joint_line_texels + 1);
  rows.resize(lines * joint_line_texels);
  glActiveTexture(GL_TEXTURE0 + joints_unit);
  if (lines > joint_lines_) {
    joint_lines_ = lines * 2;
    joints_ = make_texture(GL_RGBA32F, joint_line_texels, joint_lines_, GL_NEAREST);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, joint_line_texels, lines, GL_RGBA, GL_FLOAT, rows.data());
}

void ScenePass::draw_shadows(const Scene& scene, int side) {
  glActiveTexture(GL_TEXTURE0 + shadow_unit);
  if (!shadow_ || shadow_->side != side) {
    shadow_ = ShadowMap{side, make_texture(GL_DEPTH_COMPONENT24, side, side, GL_LINEAR), {}};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_->depth, 0);
  }
  to_shadow_ = shadow_projection(scene, side);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_->framebuffer);
  glViewport(0, 0, side, side);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(2, 4);
  draw_layer(scene, Layer::solid, Shading::flat, to_shadow_);
  draw_layer(scene, Layer::hero, Shading::flat, to_shadow_);
  glDisable(GL_POLYGON_OFFSET_FILL);
}

void ScenePass::draw_layer(const Scene& scene, Layer layer, Shading shading, const Mat4& view_projection) {
  for (const bool jointed : {false, true}) {
    bool prepared = false;
    for (std::size_t at = 0; at < scene.batches().size(); ++at) {
      const Batch& batch = scene.batches()[at];
      if (batch.layer != layer || batch.jointed != jointed || batch.instances.empty()) continue;
      if (!std::exchange(prepared, true)) {
        set_uniforms(program(shading, jointed, layer), scene, view_projection);
      }
      glBindVertexArray(uploaded(batch.mesh).layout);
      glBindBuffer(GL_ARRAY_BUFFER, instances_);
      for (GLuint slot = 0; slot < 5; ++slot) {
        const std::size_t offset = first_instance_[at] * sizeof(Instance) + slot * sizeof(glm::vec4);
        attribute(3 + slot, slot < 4 ? 4 : 3, GL_FLOAT, false, sizeof(Instance), offset, 1);
      }
      attribute(8, 3, GL_FLOAT, false, sizeof(Instance),
                first_instance_[at] * sizeof(Instance) + offsetof(Instance, lamps), 1);
      glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.mesh->indices.size()), GL_UNSIGNED_INT,
                              nullptr, static_cast<GLsizei>(batch.instances.size()));
      ++draw_calls;
      const std::size_t before =
          std::exchange(triangles, triangles + batch.mesh->indices.size() / 3 * batch.instances.size());
      if (software_ && triangles / triangles_per_flush != before / triangles_per_flush) glFlush();
    }
  }
}

void ScenePass::draw_paint(const Paint& paint, const Mat4& view_projection) {
  if (paint.triangles().empty()) return;
  glEnable(GL_BLEND);
  glDisable(GL_CULL_FACE);
  paint_program_.use();
  glUniformMatrix4fv(paint_program_["u_view_projection"], 1, GL_FALSE, &view_projection[0].x);
  glBindVertexArray(paint_layout_);
  upload<Paint::Point>(GL_ARRAY_BUFFER, paint_points_, paint.triangles(), GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(paint.triangles().size()));
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  ++draw_calls;
  triangles += paint.triangles().size() / 3;
}

const Program& ScenePass::program(Shading shading, bool jointed, Layer layer) {
  std::string defines;
  if (shading == Shading::flat) defines += "#define FLAT\n";
  if (shading == Shading::per_pixel) defines += "#define PER_PIXEL\n";
  if (jointed) defines += "#define JOINTED\n";
  if (layer == Layer::water) defines += "#define WATER\n";
  if (layer <= Layer::water && shading == Shading::per_vertex) defines += "#define GROUND\n";
  return programs_.try_emplace(defines, defines, mesh_shader).first->second;
}

void ScenePass::set_uniforms(const Program& program, const Scene& scene, const Mat4& view_projection) const {
  const auto set = [&](const char* name, Vec3 value) {
    glUniform3f(program[name], value.x, value.y, value.z);
  };
  const Lighting& light = scene.lighting();
  program.use();
  glUniformMatrix4fv(program["u_view_projection"], 1, GL_FALSE, &view_projection[0].x);
  glUniformMatrix4fv(program["u_to_shadow"], 1, GL_FALSE, &to_shadow_[0].x);
  set("u_eye", scene.viewpoint().eye);
  set("u_towards_sun", glm::normalize(light.towards_sun));
  set("u_sun", light.sun);
  set("u_sky", light.sky);
  set("u_ground", light.ground);
  set("u_fog", light.fog);
  set("u_rim", light.rim);
  glUniform2f(program["u_fog_range"], scene.viewpoint().camera.distance + light.fog_start,
              1 / light.fog_depth);
  glUniform2f(program["u_wave"], scene.seconds(), wave_height);
  glUniform4f(program["u_flat"], 0.62F, 0.82F, 0.98F, 1);
  glUniform1i(program["u_joints"], joints_unit);
  glUniform1i(program["u_shadow"], shadow_unit);
  glUniform1f(program["u_shadow_texel"], shadow_ ? 1 / core::to_float(shadow_->side) : 0);
  glUniform1f(program["u_shadow_fade"], scene.viewpoint().camera.shadow_range > 0 ? 0.08F : 0);

  std::array<glm::vec4, max_point_lights> places{};
  std::array<Vec3, max_point_lights> colors{};
  for (std::size_t at = 0; at < lights_.size(); ++at) {
    places[at] = glm::vec4(lights_[at].at, 1 / lights_[at].radius);
    colors[at] = lights_[at].color;
  }
  glUniform4fv(program["u_lights"], max_point_lights, &places[0].x);
  glUniform3fv(program["u_light_colors"], max_point_lights, &colors[0].x);
  glUniform1i(program["u_light_count"], static_cast<GLint>(lights_.size()));
}

const ScenePass::Uploaded& ScenePass::uploaded(const SharedMesh& mesh) {
  const auto [entry, added] = meshes_.try_emplace(mesh.get());
  Uploaded& copy = entry->second;
  if (!added) return copy;
  copy.source = mesh;
  glBindVertexArray(copy.layout);
  upload<Vertex>(GL_ARRAY_BUFFER, copy.vertices, mesh->vertices, GL_STATIC_DRAW);
  upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, copy.indices, mesh->indices, GL_STATIC_DRAW);
  attribute(0, 3, GL_FLOAT, false, sizeof(Vertex), offsetof(Vertex, position));
  attribute(1, 4, GL_BYTE, false, sizeof(Vertex), offsetof(Vertex, normal));
  attribute(2, 4, GL_UNSIGNED_BYTE, true, sizeof(Vertex), offsetof(Vertex, color));
  return copy;
}

}  // namespace gfx::gl
