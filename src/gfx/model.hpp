// A model ready to draw: one mesh, whose vertices ride on rigid joints.
#pragma once

#include "content/library.hpp"
#include "gfx/mesh.hpp"
#include "gfx/model_recipe.hpp"

namespace gfx {

constexpr int max_joints = 48;

struct Joint {
  std::string name;
  int parent = -1;  // always an earlier joint
  Vec3 pivot{};
  Mat4 socket{1};  // where something held in it goes, at rest
};

struct Clip {
  struct Track {
    Keys turn;
    Keys move;
    Keys scale;
  };
  std::string name;
  float seconds = 1;
  bool loop = false;
  std::vector<Track> tracks;  // by joint
};

struct Model {
  std::string id;
  SharedMesh mesh;
  std::vector<Joint> joints;  // the first is "root"
  std::vector<Clip> clips;
  std::vector<Lamp> lamps;
  std::vector<Emitter> emitters;
  Vec3 icon_turn{};
  bool piece = false;

  // Null, or -1, if there is none of that name.
  const Clip* clip(std::string_view name) const;
  int joint(std::string_view name) const;
  float height() const { return mesh->high.y; }
};

// When a model is put together. Some mistakes show only then, and on first use they are thrown as an Error.
enum class Assembly : std::uint8_t { at_once, on_first_use };

// Every model that one game can see: the common ones and its own.
class Models {
 public:
  Models();
  Models(const content::Library& library, std::string_view game, core::Problems& problems,
         Assembly assembly = Assembly::at_once);

  // An id that does not exist gives a model with nothing in it.
  const Model& operator[](std::string_view id) const;
  const Model& operator[](const core::ModelId& link) const { return (*this)[link.id]; }
  bool has(std::string_view id) const;
  const std::vector<Model>& all() const;

 private:
  struct Workshop;
  std::shared_ptr<Workshop> workshop_;
};

}  // namespace gfx
