// Models and animations as content writes them. docs/models.md describes every key.
#pragma once

#include <glm/vec4.hpp>
#include <map>

#include "core/ref.hpp"
#include "gfx/color.hpp"

namespace gfx {

DW_ENUM(Shape, none, box, ball, cylinder, cone, lathe, wedge, extrude)

struct ModelRecipe;

// Places are in the model's own space, in metres and degrees, whatever the parent.
struct Part {
  std::string name;    // makes it a joint that animations can move
  std::string parent;  // the joint that carries it
  Shape shape = Shape::none;
  std::optional<core::Ref<ModelRecipe>> model;  // another model, in place of a shape
  std::map<std::string, Color> recolor;         // of that model
  Vec3 at{};
  Vec3 size{1, 1, 1};
  Vec3 turn{};
  std::optional<Vec3> pivot;
  Color color;
  float glow = 0;
  int sides = 6;
  float taper = 1;  // the top's width against the bottom's
  float bevel = 0;
  float rough = 0;
  std::vector<Vec2> points;  // a lathe's profile, or an extruded outline
  bool mirror = false;
  int count = 1;
  Vec3 step{};    // between copies
  Vec3 around{};  // degrees between copies, about the model's origin
};
DW_FIELDS(Part, name, parent, shape, model, recolor, at, size, turn, pivot, color, glow, sides, taper, bevel,
          rough, points, mirror, count, step, around)
void check(const Part& part, core::Check& that);

// Each key is [moment from 0 to 1, x, y, z].
using Keys = std::vector<glm::vec4>;

struct ClipRecipe {
  float seconds = 1;
  bool loop = false;
  std::map<std::string, Keys> turn;
  std::map<std::string, Keys> move;
  std::map<std::string, Keys> scale;
};
DW_FIELDS(ClipRecipe, seconds, loop, turn, move, scale)
void check(const ClipRecipe& clip, core::Check& that);

// Animations that several models share. A joint that a model lacks is passed over.
struct Rig {
  static constexpr std::string_view table = "rig";
  std::map<std::string, ClipRecipe> animation;
};
DW_FIELDS(Rig, animation)

struct Lamp {
  Vec3 at{};
  Color color;
  float radius = 6;
  float strength = 1;
};
DW_FIELDS(Lamp, at, color, radius, strength)
void check(const Lamp& lamp, core::Check& that);

struct EffectTable {
  static constexpr std::string_view table = "effect";
};

struct Emitter {
  core::Link<EffectTable> effect;
  Vec3 at{};
  float per_second = 1;
};
DW_FIELDS(Emitter, effect, at, per_second)
void check(const Emitter& emitter, core::Check& that);

struct ModelRecipe {
  static constexpr std::string_view table = core::ModelTable::table;
  std::vector<Part> parts;
  std::optional<core::Ref<Rig>> rig;
  std::map<std::string, ClipRecipe> animation;
  std::vector<Lamp> lamps;
  std::vector<Emitter> emitters;
  bool grounded = true;  // darker near y = 0
  bool piece = false;    // only ever a part of other models
  Vec3 icon_turn{20, 25, 0};
};
DW_FIELDS(ModelRecipe, parts, rig, animation, lamps, emitters, grounded, piece, icon_turn)

struct ModelRecipes {
  core::Table<ModelRecipe> model;
  core::Table<Rig> rig;
};
DW_FIELDS(ModelRecipes, model, rig)

}  // namespace gfx
