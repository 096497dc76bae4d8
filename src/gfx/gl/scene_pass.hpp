#pragma once

#include <map>
#include <optional>

#include "gfx/gl/objects.hpp"
#include "gfx/scene.hpp"

namespace gfx::gl {

// Draws a Scene.
class ScenePass {
 public:
  explicit ScenePass(bool software);

  // With no shadow map (a side of 0) it lights per vertex. A `backdrop` is the fog's colour; without one
  // the rest stays transparent.
  void draw(const Scene& scene, const Target& target, int shadow_side, bool backdrop);

  // Running totals.
  int draw_calls = 0;
  std::size_t triangles = 0;

 private:
  enum class Shading : std::uint8_t { flat, per_vertex, per_pixel };

  struct Uploaded {
    std::weak_ptr<const Mesh> source;
    VertexArray layout;
    Buffer vertices;
    Buffer indices;
  };

  struct ShadowMap {
    int side = 0;
    Texture depth;
    Framebuffer framebuffer;
  };

  void upload_frame(const Scene& scene);
  void draw_shadows(const Scene& scene, int side);
  void draw_layer(const Scene& scene, Layer layer, Shading shading, const Mat4& view_projection);
  void draw_paint(const Paint& paint, const Mat4& view_projection);
  const Program& program(Shading shading, bool jointed, Layer layer);
  void set_uniforms(const Program& program, const Scene& scene, const Mat4& view_projection) const;
  const Uploaded& uploaded(const SharedMesh& mesh);

  bool software_;
  std::map<std::string, Program> programs_;
  std::map<const Mesh*, Uploaded> meshes_;
  std::optional<ShadowMap> shadow_;
  Mat4 to_shadow_{1};
  std::vector<PointLight> lights_;

  Buffer instances_;
  std::vector<std::size_t> first_instance_;  // by batch
  Texture joints_;
  int joint_lines_ = 0;

  Program paint_program_;
  VertexArray paint_layout_;
  Buffer paint_points_;
};

}  // namespace gfx::gl
