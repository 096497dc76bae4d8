// What one frame shows of the world. Views fill it; it knows nothing of OpenGL.
#pragma once

#include "gfx/animation.hpp"
#include "gfx/camera.hpp"
#include "gfx/lighting.hpp"
#include "gfx/paint.hpp"

namespace gfx {

DW_ENUM(Preset, automatic, low, medium, high)

// In the order drawn. Ground markers lie over the first two and under the rest.
enum class Layer : std::uint8_t {
  ground,
  water,
  solid,
  hero,  // shows through whatever hides it
};

struct Style {
  Layer layer = Layer::solid;
  Color flash{1, 1, 1, 0};  // laid over the lit colour by its alpha
  float brightness = 1;
  float rim = 0;
  float blob = 0;  // the radius of the shadow that it gets where there is no shadow map
};

// One drawn copy of a mesh, as the shaders read it.
struct Instance {
  std::array<glm::vec4, 3> rows;
  glm::vec4 flash;
  float first_joint;
  float rim;
  float brightness;
  Vec3 lamps{};  // the renderer's to fill
};

struct Batch {
  SharedMesh mesh;
  Layer layer = Layer::solid;
  bool jointed = false;
  std::vector<Instance> instances;
};

class Scene {
 public:
  // Empties the scene for a new frame. Only what `viewpoint` can see is kept.
  void begin(const Viewpoint& viewpoint, const Lighting& lighting, float seconds);

  void add(const SharedMesh& mesh, const Mat4& where, const Style& style = {});
  void add(const Model& model, const Mat4& where, const Style& style = {}, const Pose& pose = {});
  // The model's lamps, as strong as the hour makes them, each with a halo.
  void add_lamps(const Model& model, const Mat4& where);
  void add_light(const PointLight& light);
  void add_blob(Vec3 centre, float radius);
  // A plane through `centre` that faces the camera.
  Plane facing(Vec3 centre) const { return {centre, viewpoint_.right, viewpoint_.up}; }

  const Viewpoint& viewpoint() const { return viewpoint_; }
  const Lighting& lighting() const { return lighting_; }
  float seconds() const { return seconds_; }
  const std::vector<Batch>& batches() const { return batches_; }
  // Three rows for each joint of each posed instance.
  const std::vector<glm::vec4>& joint_rows() const { return joint_rows_; }
  // The most telling ones, if there are too many.
  std::vector<PointLight> lights() const;

  Preset preset = Preset::high;
  Paint marks;   // on the ground
  Paint sparks;  // in the air
  Paint signs;   // over everything, for what scenery must never hide

 private:
  Instance* place(const SharedMesh& mesh, const Mat4& where, const Style& style, bool jointed);

  Viewpoint viewpoint_;
  Lighting lighting_;
  float seconds_ = 0;
  std::vector<Batch> batches_;
  std::size_t last_batch_ = 0;
  std::vector<glm::vec4> joint_rows_;
  std::vector<PointLight> lights_;
};

}  // namespace gfx
