// A small living scene, described in content, to stand behind a menu.
#pragma once

#include "ui/assets.hpp"

namespace ui {

// Places are [x, z] in metres, and angles in degrees.
struct Prop {
  core::ModelId model;
  Vec2 at{};
  float turn = 0;
  float scale = 1;
  std::string animation = "idle";
};
DW_FIELDS(Prop, model, at, turn, scale, animation)

// `count` copies strewn between two distances from the origin, off the paths.
struct Scatter {
  core::ModelId model;
  int count = 1;
  Vec2 distance{0, 30};
  Vec2 scale{0.8F, 1.3F};
  bool behind = false;  // never in front of the origin, where it would hide the scene
};
DW_FIELDS(Scatter, model, count, distance, scale, behind)

struct Hour {
  std::string light;
  Color sky;  // overhead; the horizon is the light's fog
  float stars = 0;
};
DW_FIELDS(Hour, light, sky, stars)

struct DioramaRecipe {
  core::Vec3 target{};
  float distance = 30;
  float pitch = 15;
  std::vector<Hour> hours;  // it goes round them
  float hour_seconds = 15;
  Color grass;
  Color light_grass;
  Color path;
  std::vector<core::Vec3> clearings;  // [x, z, radius] of each round patch of path
  float level_radius = 15;            // beyond which hills rise
  std::vector<Prop> props;
  std::vector<Scatter> scatter;
};
DW_FIELDS(DioramaRecipe, target, distance, pitch, hours, hour_seconds, grass, light_grass, path, clearings,
          level_radius, props, scatter)

void check(const Prop& prop, core::Check& that);
void check(const Scatter& scatter, core::Check& that);
void check(const Hour& hour, core::Check& that);
void check(const DioramaRecipe& recipe, core::Check& that);

class Diorama {
 public:
  // Both must outlive this.
  Diorama(const DioramaRecipe& recipe, const Assets& assets);

  // `look` turns the camera a little, from -1 to 1 each way.
  void advance(float seconds, Vec2 look = {});
  // Begins the scene, to which the caller may add.
  void draw(gfx::Scene& scene, Vec2 screen) const;
  gfx::Viewpoint viewpoint(Vec2 screen) const;

 private:
  float height_at(Vec2 place) const;
  float path_edge(Vec2 place) const;
  gfx::Mat4 stand(const Prop& prop) const;
  void draw_sky(gfx::Scene& scene, Color color, float stars) const;

  const DioramaRecipe& recipe_;
  const Assets& assets_;
  gfx::SharedMesh ground_;
  std::vector<std::pair<const gfx::Model*, gfx::Mat4>> strewn_;
  gfx::Particles particles_;
  float clock_ = 0;
  Vec2 look_{};
};

}  // namespace ui
