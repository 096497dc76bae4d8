// Models made ready to be scenery: repainted, with their windows lit and dark, and measured.
#pragma once

#include "games/party/view/town/town_look.hpp"

namespace party::townscape {

struct Prop {
  gfx::Model lit;
  gfx::Model dark;
  // Its highest point over each small square of the ground that it covers.
  const std::vector<Vec3>* skyline = nullptr;
  const gfx::Clip* idle = nullptr;
};

// A prop where it stands.
struct Piece {
  const Prop* prop = nullptr;
  gfx::Mat4 where{1};

  Vec2 at() const { return {where[3].x, where[3].z}; }
  float height() const { return prop->lit.height() * where[1].y; }
};

class Kit {
 public:
  explicit Kit(const gfx::Models& models) : models_(models) {}

  // Lasts as long as the kit. `livery` must too.
  const Prop& operator()(std::string_view id, const Livery* livery = nullptr);

 private:
  const gfx::Models& models_;
  std::map<std::pair<const gfx::Model*, const Livery*>, Prop> props_;
  std::map<const gfx::Model*, std::vector<Vec3>> skylines_;
};

}  // namespace party::townscape
